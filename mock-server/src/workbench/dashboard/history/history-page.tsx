import { useEffect, useState } from 'preact/hooks';
import type { StoredRace, StoredResult } from '../../../storage/result-types.js';
import type { RecordingSummary } from '../../api/types.js';
import { dateTime } from '../format.js';
import { Card, Hint, OnlyOne, Waiting } from '../parts/parts.js';
import { SpanChoice } from '../parts/span-choice.js';
import { downloadLink, usePolled } from '../requests.js';
import { linkTo, queryText, type Route, replayLink } from '../route.js';
import { StoredRaceView } from './stored-race.js';

const POLL_MS = 5000;
const TYPING_MS = 250;
const RACES_IN_PAGE = 20;
const MAX_SEARCH_LENGTH = 256;

function SearchField({ search, onSearch }: { search: string; onSearch(text: string): void }) {
  const [typed, setTyped] = useState(search);
  useEffect(() => setTyped((text) => (text.trim() === search ? text : search)), [search]);
  useEffect(() => {
    if (typed.trim() === search) return;
    const timer = setTimeout(() => onSearch(typed.trim()), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <input
      type="search"
      aria-label="Search"
      placeholder="Racer, room, course or race id"
      maxLength={MAX_SEARCH_LENGTH}
      value={typed}
      onInput={(event) => setTyped(event.currentTarget.value)}
    />
  );
}

/** Recordings as recent as `races` that have no results among them. */
function UnstoredRaces({ races }: { races: StoredRace[] }) {
  const { data: recordings } = usePolled<RecordingSummary[]>(`recordings?limit=${RACES_IN_PAGE}`, POLL_MS);
  const oldest = races[RACES_IN_PAGE - 1]?.storedAt ?? '';
  const unstored = recordings?.filter(
    ({ id, startedAt }) => startedAt > oldest && !races.some((race) => race.id === id),
  );
  if (!unstored?.length) return null;
  return (
    <Card title="Under way, or without results">
      <ol class="events">
        {unstored.map(({ id, room, course, startedAt }) => (
          <li key={id}>
            <time>{dateTime(startedAt)}</time>
            <a href={replayLink(id)}>
              <bdi>{course}</bdi>, room <bdi>{room}</bdi>
            </a>
          </li>
        ))}
      </ol>
    </Card>
  );
}

export function HistoryPage({ route }: { route: Route }) {
  const { search = '', player, since, until, before } = route.query;
  const filter = { search, player, since, until };
  const isFiltered = queryText(filter) !== '';
  const isLatest = !isFiltered && !before;
  // One more than is shown tells whether there are older ones. A search may read every race, so it is asked once.
  const path = `history${queryText({ ...filter, before, limit: RACES_IN_PAGE + 1 })}`;
  const { data: races, error } = usePolled<StoredRace[]>(path, isLatest ? POLL_MS : undefined);
  useEffect(() => void scrollTo(0, 0), [before]);
  const narrow = (change: object): void => route.rewrite(linkTo(['history'], { ...filter, ...change }));
  const isPlayer = ({ playerTag }: StoredResult): boolean => playerTag === player;
  const isSought = (racer: StoredResult): boolean =>
    isPlayer(racer) || (search !== '' && racer.name.toLowerCase().includes(search.toLowerCase()));
  const shown = races?.slice(0, RACES_IN_PAGE) ?? [];
  return (
    <div class="column">
      <div class="bar">
        <SearchField search={search} onSearch={(text) => narrow({ search: text })} />
        <SpanChoice span={{ since, until }} onChange={narrow} />
        {player && (
          <OnlyOne
            name={shown[0]?.racers.find(isPlayer)?.name ?? player}
            everyone={linkTo(['history'], { since, until })}
          />
        )}
      </div>
      {races && isLatest && <UnstoredRaces races={races} />}
      <Card title="Races" extra={<a href={downloadLink('history.csv', filter)}>History as CSV</a>}>
        {(error || !races) && <Waiting error={error} />}
        {races?.length === 0 && <Hint>{isLatest ? 'No race has ended yet.' : 'No stored race matches.'}</Hint>}
        {shown.map((race) => (
          <StoredRaceView key={race.id} race={race} isSought={isSought} />
        ))}
        <p class="controls">
          {before && <a href={linkTo(['history'], filter)}>Newest races</a>}
          {races && races.length > RACES_IN_PAGE && (
            <a href={linkTo(['history'], { ...filter, before: shown.at(-1)?.number })}>Older races</a>
          )}
        </p>
      </Card>
    </div>
  );
}
