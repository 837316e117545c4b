import { atMost, type Figure } from '../support/figure.js';
import { longestPauseMs, type PauseCase } from '../support/pause-case.js';
import { measureCsv, STORAGE_CASES } from './storage-pauses.js';
import { THREAD_CASES } from './thread-pauses.js';

const LONGEST_PAUSE_MS = 50;

const CASES: PauseCase[] = [...STORAGE_CASES, ...THREAD_CASES];

export async function measurePauses(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const each of CASES) {
    const milliseconds = await longestPauseMs(each);
    const target = atMost(milliseconds, LONGEST_PAUSE_MS, `${LONGEST_PAUSE_MS} ms`);
    figures.push({ what: `Longest pause: ${each.what}`, ours: `${milliseconds.toFixed(0)} ms`, target });
  }
  return [...figures, await measureCsv()];
}
