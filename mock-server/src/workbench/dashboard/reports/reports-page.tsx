import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { PlaytestReport, ReportHeading } from '../../../storage/result-types.js';
import { clock, dateTime } from '../format.js';
import { Card, Hint, Name, OnlyOne, Waiting } from '../parts/parts.js';
import { Plot } from '../parts/plot.js';
import { Table } from '../parts/table.js';
import { usePolled } from '../requests.js';
import { linkTo, queryText, type Route } from '../route.js';
import { readReport } from './read-report.js';

const POLL_MS = 5000;
const REPORTS_IN_PAGE = 50;

function RaceLink({ raceId, racerId, raceSeconds, name }: PlaytestReport) {
  if (!raceId) return <>before its first race</>;
  // A race that is under way has no results yet to say which racer this is.
  const link = linkTo(['replay', raceId, racerId], { at: raceSeconds ?? 'end', name: racerId === null ? name : null });
  return <a href={link}>{raceSeconds === null ? 'after this race' : `${clock(raceSeconds)} into this race`}</a>;
}

function ReportCard({ report }: { report: PlaytestReport }) {
  const { name, json, room, receivedAt } = report;
  const { note, device, at, lines, events } = useMemo(() => readReport(json), [json]);
  return (
    <Card title="Report" extra={<Name name={name} />}>
      <p>
        Received {dateTime(receivedAt)} in room <bdi>{room}</bdi>, <RaceLink {...report} />.
      </p>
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

/** It is asked for once, so it stays while newer reports come and older ones go. */
function OneReport({ id }: { id: string }) {
  const { data, error } = usePolled<PlaytestReport>(`reports/${encodeURIComponent(id)}`);
  return data ? <ReportCard key={id} report={data} /> : <Waiting error={error} />;
}

export function ReportsPage({ route }: { route: Route }) {
  const { player, until } = route.query;
  const path = `report-headings${queryText({ player, until, limit: REPORTS_IN_PAGE })}`;
  const { data: reports, error } = usePolled<ReportHeading[]>(path, POLL_MS);
  const top = useRef<HTMLDivElement>(null);
  const [chosen] = route.path;
  const show = (id: number | undefined): void => route.rewrite(linkTo(['reports', id], { player, until }));
  useEffect(() => void (chosen || show(reports?.[0]?.id)), [chosen, reports]);
  if (!reports) return <Waiting error={error} />;

  const sender = ({ id, name }: ReportHeading) => (
    <button
      type="button"
      class="link"
      aria-pressed={String(id) === chosen}
      onClick={() => {
        show(id);
        top.current?.scrollIntoView({ block: 'nearest' });
      }}
    >
      <Name name={name} />
    </button>
  );
  return (
    <>
      <div ref={top} />
      <div class="stage">
        <div class="wide">{chosen && <OneReport id={chosen} />}</div>
        <div class="side">
          <Card
            title="Playtesters' reports"
            extra={player && <OnlyOne name={reports[0]?.name ?? player} everyone="#/reports" />}
          >
            {reports.length === 0 ? (
              <Hint>
                None. A playtester sends one from the game's overlay, with a note and what its link was doing.
              </Hint>
            ) : (
              <Table
                needs="half"
                rows={reports}
                keyOf={({ id }) => id}
                isChosen={({ id }) => String(id) === chosen}
                columns={[
                  { title: 'From', kind: 'lead', cell: sender },
                  { title: 'Room', cell: ({ room }) => <Name name={room} /> },
                  { title: 'Received', cell: ({ receivedAt }) => dateTime(receivedAt) },
                ]}
              />
            )}
            <p class="controls">
              {until && <a href={linkTo(['reports'], { player })}>Newest reports</a>}
              {reports.length === REPORTS_IN_PAGE && (
                <a href={linkTo(['reports'], { player, until: reports.at(-1)?.receivedAt })}>Older reports</a>
              )}
            </p>
          </Card>
        </div>
      </div>
    </>
  );
}
