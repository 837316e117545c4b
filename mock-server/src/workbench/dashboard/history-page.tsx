import { useState } from 'preact/hooks';
import type { BestTimes, RaceRecord, RecordingSummary } from '../api/types.js';
import { dateTime, seconds, statusOf } from './format.js';
import { Badge, Card, Hint, Name, Table, Waiting } from './parts.js';
import { downloadLink, usePolled } from './requests.js';

const POLL_MS = 5000;

function Race({ race, hasRecording }: { race: RaceRecord; hasRecording: boolean }) {
  return (
    <article>
      <header>
        <h3>
          <bdi>{race.course}</bdi>, room <bdi>{race.room}</bdi>
        </h3>
        <time>{dateTime(race.storedAt)}</time>
        {!race.final && <Badge text="not ended" tone="warn" />}
        {hasRecording && <a href={`#/replay/${race.id}`}>Replay</a>}
      </header>
      <Table columns={['#', 'Racer', 'Outcome', 'Time', 'Strikes', 'Why']}>
        {race.racers.map((racer) => (
          <tr key={racer.id}>
            <td>{racer.place ?? '–'}</td>
            <td>
              <Name name={racer.name} />
            </td>
            <td>
              <Badge {...statusOf(racer)} />
            </td>
            <td>{seconds(racer.time)}</td>
            <td>{racer.strikes}</td>
            <td class="prose">{racer.reason}</td>
          </tr>
        ))}
      </Table>
    </article>
  );
}

function Leaderboards() {
  const { data: boards } = usePolled<BestTimes[]>('best-times', POLL_MS);
  return (
    <Card title="Best times" extra={<a href={downloadLink('best-times.csv')}>Best times as CSV</a>}>
      {boards?.length === 0 && <Hint>None yet. Only people in enforced races count.</Hint>}
      {boards?.map(({ course, revision, times }) => (
        <article key={`${course} ${revision}`}>
          <h3>
            <bdi>{course}</bdi>, revision {revision}
          </h3>
          <Table columns={['#', 'Player', 'Time']}>
            {times.map(({ name, time }, index) => (
              <tr key={index}>
                <td>{index + 1}</td>
                <td>
                  <Name name={name} />
                </td>
                <td>{seconds(time)}</td>
              </tr>
            ))}
          </Table>
        </article>
      ))}
    </Card>
  );
}

export function HistoryPage() {
  const { data: races, error } = usePolled<RaceRecord[]>('history', POLL_MS);
  const { data: recordings } = usePolled<RecordingSummary[]>('recordings?limit=100', POLL_MS);
  const [sought, setSought] = useState('');
  if (!races) return <Waiting error={error} />;
  const matches = (name: string): boolean => name.toLocaleLowerCase().includes(sought.trim().toLocaleLowerCase());
  const shown = races.filter(({ racers }) => racers.some(({ name }) => matches(name)));
  const unstored = recordings?.filter(({ id, names }) => !races.some((race) => race.id === id) && names.some(matches));
  return (
    <div class="stage">
      <div class="wide">
        <Card title="Races" extra={<a href={downloadLink('history.csv')}>History as CSV</a>}>
          <label>
            Find a racer
            <input type="search" value={sought} onInput={(event) => setSought(event.currentTarget.value)} />
          </label>
          {shown.length === 0 && (
            <Hint>{races.length === 0 ? 'No race has ended yet.' : 'No recent race had such a racer.'}</Hint>
          )}
          {shown.map((race) => (
            <Race key={race.id} race={race} hasRecording={recordings?.some(({ id }) => id === race.id) ?? false} />
          ))}
        </Card>
      </div>
      <div class="side">
        <Leaderboards />
        {unstored && unstored.length > 0 && (
          <Card title="Other recordings">
            <ol class="events">
              {unstored.map(({ id, room, course, startedAt }) => (
                <li key={id}>
                  <time>{dateTime(startedAt)}</time>
                  <a href={`#/replay/${id}`}>
                    <bdi>{course}</bdi>, room <bdi>{room}</bdi>
                  </a>
                </li>
              ))}
            </ol>
          </Card>
        )}
      </div>
    </div>
  );
}
