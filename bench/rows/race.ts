import { execFileSync } from 'node:child_process';
import type { RaceLines } from '../../mock-server/src/simulation/report.js';
import { COMMAND } from '../../scripts/bundle.js';
import { type Figure, quantile, sum } from '../support/figure.js';

const LEAST_SPEED = 300;
const TRIES = 5;

/** The whole command, from before Node starts. A race counts up to its last finish only. */
function timeRaces(repeat: number): { speed: number; seconds: number } {
  const beganAtMs = performance.now();
  const output = execFileSync(process.execPath, [COMMAND, 'race', '--json', '--repeat', String(repeat)]);
  const seconds = (performance.now() - beganAtMs) / 1000;
  const { races }: { races: RaceLines[] } = JSON.parse(output.toString());
  const raced = sum(races.map(({ racers }) => Math.max(...racers.map(({ time }) => time ?? 0))));
  return { speed: raced / seconds, seconds };
}

export async function measureRace(): Promise<Figure[]> {
  return [1, 100].map((repeat) => {
    const tries = Array.from({ length: repeat === 1 ? TRIES : 1 }, () => timeRaces(repeat));
    const median = (key: 'speed' | 'seconds'): number =>
      quantile(
        tries.map((result) => result[key]),
        0.5,
      );
    return {
      what: repeat === 1 ? 'One race of eight bots, with start-up' : `${repeat} races of eight bots`,
      ours: `${median('speed').toFixed(0)}× (${median('seconds').toFixed(2)} s)`,
      beside: 'real time',
      target: { text: `≥ ${LEAST_SPEED}×`, isMet: median('speed') >= LEAST_SPEED },
    };
  });
}
