import { execFileSync } from 'node:child_process';
import type { RaceLines } from '../../mock-server/src/simulation/report.js';
import { COMMAND } from '../../scripts/bundle.js';
import { type Figure, sum } from '../support/figure.js';

const LEAST_SPEED = 300;
const RACES = 100;

/** The whole command, from before Node starts. A race counts up to its last finish only. */
export async function measureRace(): Promise<Figure[]> {
  const beganAtMs = performance.now();
  const output = execFileSync(process.execPath, [COMMAND, 'race', '--json', '--repeat', String(RACES)]);
  const seconds = (performance.now() - beganAtMs) / 1000;
  const { races }: { races: RaceLines[] } = JSON.parse(output.toString());
  const speed = sum(races.map(({ racers }) => Math.max(...racers.map(({ time }) => time ?? 0)))) / seconds;
  return [
    {
      what: `${RACES} races of eight bots`,
      ours: `${speed.toFixed(0)}× (${seconds.toFixed(2)} s)`,
      beside: 'real time',
      target: { text: `≥ ${LEAST_SPEED}×`, isMet: speed >= LEAST_SPEED },
    },
  ];
}
