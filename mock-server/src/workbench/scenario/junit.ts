import { junitOf } from '../../text/junit.js';
import type { ScenarioResult } from './trial.js';

/** A suite for each scenario, and a case for each seed. */
export function junitXml(results: ScenarioResult[]): string {
  return junitOf(
    results.map(({ name, file, trials }) => ({
      name,
      cases: trials.map(({ seed, misses, reproduce, seconds }) => ({
        name: `seed ${seed}`,
        file,
        seconds,
        problem: misses.length > 0 ? { kind: 'failure', lines: [...misses, `Reproduce: ${reproduce}`] } : null,
      })),
    })),
  );
}
