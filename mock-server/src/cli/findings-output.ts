import type { Findings } from '../simulation/cheats/best/search.js';
import type { RaceLines } from '../simulation/report.js';
import { formatTable } from '../text/terminal.js';

function verdictOn(time: number | null, { straightSeconds, blockedGate }: Findings): string {
  const line = `The straight line through the gates at the tuning's speed takes ${straightSeconds.toFixed(2)} s`;
  if (blockedGate !== null) return `It found no way through gate ${blockedGate + 1}. ${line}.`;
  if (time === null) return `It did not finish the race. ${line}.`;
  const gain = straightSeconds - time;
  const share = `${Math.abs((100 * gain) / straightSeconds).toFixed(1)}%`;
  return `It took ${time.toFixed(2)} s. ${line}, so it ${gain < 0 ? 'lost' : 'gained'} ${Math.abs(gain).toFixed(2)} s (${share}).`;
}

/** What the fastest run of the cheat `best` gained, and where. Empty if it did not race. */
export function formatFindings(races: RaceLines[]): string {
  const runs = races.flatMap(({ seed, racers }) =>
    racers.flatMap(({ findings, time }) => (findings ? [{ seed, time, findings }] : [])),
  );
  const [fastest] = runs.sort((a, b) => (a.time ?? Number.MAX_VALUE) - (b.time ?? Number.MAX_VALUE));
  if (!fastest) return '';
  const table = formatTable(
    ['Lap', 'To gate', 'Seconds', 'Straight line', 'Gain', 'Top speed', 'Tricks'],
    fastest.findings.legs.map(({ lap, gate, seconds, straightSeconds, topSpeed, tricks }) => [
      lap,
      gate,
      ...[seconds, straightSeconds, Math.round(100 * (straightSeconds - seconds)) / 100].map((each) => each.toFixed(2)),
      `${topSpeed.toFixed(1)} m/s`,
      tricks.join(', '),
    ]),
  );
  const title = `The fastest run that "best" got past the referee (seed ${fastest.seed}):`;
  return [title, table, verdictOn(fastest.time, fastest.findings)].join('\n\n');
}
