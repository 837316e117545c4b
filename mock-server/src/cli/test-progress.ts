import { printable } from '../text/terminal.js';
import type { ScenarioResult } from '../workbench/scenario/trial.js';

const BAR_WIDTH = 20;
const FAILURES_SHOWN = 3;

/** One line on a terminal that is drawn over and over. A log gets none. */
export class Progress {
  private done = 0;
  private shown = '';

  constructor(private readonly total: number) {}

  show(text: string): void {
    const bar = '#'.repeat(Math.floor((BAR_WIDTH * this.done) / this.total)).padEnd(BAR_WIDTH, '-');
    this.draw(`[${bar}] ${this.done + 1}/${this.total} ${printable(text)}`);
  }

  advance(): void {
    this.done++;
  }

  clear(): void {
    this.draw('');
  }

  private draw(line: string): void {
    if (!process.stderr.isTTY || line === this.shown) return;
    this.shown = line;
    // With wrapping off, so that a long line can still be erased.
    process.stderr.write(`\r\x1b[K\x1b[?7l${line}\x1b[?7h`);
  }
}

export function formatResult({ name, passed, trials }: ScenarioResult): string {
  const failed = trials.filter(({ misses }) => misses.length > 0);
  const seconds = trials.reduce((sum, trial) => sum + trial.seconds, 0).toFixed(1);
  const races = `${passed ? '' : `${failed.length} of `}${trials.length} race${trials.length === 1 ? '' : 's'}`;
  const others = failed.slice(FAILURES_SHOWN).map(({ seed }) => seed);
  return [
    `${passed ? 'PASS' : 'FAIL'}  ${name} (${races}, ${seconds} s)`,
    ...failed
      .slice(0, FAILURES_SHOWN)
      .flatMap(({ seed, misses, reproduce }) => [
        `  Seed ${seed}`,
        ...misses.flatMap((miss) => miss.split('\n')).map((line) => `    ${line}`),
        `    Reproduce: ${reproduce}`,
      ]),
    ...(others.length > 0 ? [`  Also seeds ${others.join(', ')}`] : []),
  ]
    .map(printable)
    .join('\n');
}
