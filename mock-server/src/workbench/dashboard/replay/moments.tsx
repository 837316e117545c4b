import type { ReportHeading } from '../../../storage/result-types.js';
import type { Playback } from '../../api/types.js';
import { clock } from '../format.js';
import { Card } from '../parts/parts.js';
import { usePolled } from '../requests.js';
import { linkTo, queryText } from '../route.js';

/** The server's pauses and the testers' reports, each of which moves the replay to its time. */
export function Moments({ playback, onMove }: { playback: Playback; onMove(at: number): void }) {
  const { data: reports } = usePolled<ReportHeading[]>(`report-headings${queryText({ race: playback.id })}`);
  const moments = [
    ...playback.pauses.map(({ at, seconds }) => ({
      at,
      what: <span class="pause">The server paused for {seconds.toFixed(2)} s. No racer is charged for it.</span>,
    })),
    ...(reports ?? []).map(({ id, name, raceSeconds }) => ({
      at: raceSeconds ?? playback.seconds,
      what: (
        <a href={linkTo(['reports', id])}>
          <bdi>{name}</bdi> sent a report{raceSeconds === null && ' after the race'}.
        </a>
      ),
    })),
  ].sort((a, b) => a.at - b.at);
  if (moments.length === 0) return null;
  return (
    <Card title="Pauses and reports">
      <ol class="events">
        {moments.map(({ at, what }, index) => (
          <li key={index}>
            <button type="button" class="link time" title="Go to this moment" onClick={() => onMove(at)}>
              {clock(at)}
            </button>
            {what}
          </li>
        ))}
      </ol>
    </Card>
  );
}
