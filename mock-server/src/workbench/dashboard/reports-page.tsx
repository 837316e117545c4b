import { useMemo, useState } from 'preact/hooks';
import type { ReportView } from '../api/types.js';
import { clock, dateTime } from './format.js';
import { Card, Hint, Name, Table, Waiting } from './parts.js';
import { Plot } from './plot.js';
import { readReport } from './read-report.js';
import { usePolled } from './requests.js';

const POLL_MS = 5000;

function ReportCard({ report: { name, json } }: { report: ReportView }) {
  const { note, device, at, lines, events } = useMemo(() => readReport(json), [json]);
  return (
    <Card title="Report" extra={<Name name={name} />}>
      {note && <blockquote dir="auto">{note}</blockquote>}
      {device.length > 0 && <Hint>{device.join(' · ')}</Hint>}
      {at.length > 1 && <Plot at={at} lines={lines} />}
      <ol class="events">
        {events.toReversed().map((event, index) => (
          <li key={index}>
            <time>{event.at === null ? '' : clock(event.at)}</time>
            <bdi>{event.text}</bdi>
          </li>
        ))}
      </ol>
      <details>
        <summary>As the game sent it</summary>
        <pre>{json}</pre>
      </details>
    </Card>
  );
}

export function ReportsPage() {
  const { data: reports, error } = usePolled<ReportView[]>('reports', POLL_MS);
  const [chosenId, setChosenId] = useState<number | null>(null);
  if (!reports) return <Waiting error={error} />;
  const shown = reports.find(({ id }) => id === chosenId) ?? reports[0];
  return (
    <div class="stage">
      <div class="wide">
        {shown ? (
          <ReportCard key={shown.id} report={shown} />
        ) : (
          <Card title="Playtesters' reports">
            <Hint>
              None yet. A playtester sends one from the game's overlay, with a note and what its link was doing.
            </Hint>
          </Card>
        )}
      </div>
      <div class="side">
        {shown && (
          <Card title="Playtesters' reports">
            <Table columns={['From', 'Room', 'Received']}>
              {reports.map(({ id, name, room, receivedAt }) => (
                <tr key={id} class={id === shown.id ? 'chosen' : ''}>
                  <td>
                    <button type="button" class="link" aria-pressed={id === shown.id} onClick={() => setChosenId(id)}>
                      <Name name={name} />
                    </button>
                  </td>
                  <td>
                    <Name name={room} />
                  </td>
                  <td>{dateTime(receivedAt)}</td>
                </tr>
              ))}
            </Table>
          </Card>
        )}
      </div>
    </div>
  );
}
