import { test } from 'vitest';

/**
 * Gives a `test` for cases that are computed in Godot and checked here. Starting Godot takes longer than any case, so
 * the first test of a file computes those of all its tests in one run.
 */
export function batchedTests<Plan, Result>(compute: (plans: Plan[]) => Promise<Result[]>) {
  const all: Plan[] = [];
  let results: Promise<Result[]> | undefined;
  return (name: string, plans: Plan[], check: (result: Result) => void): void => {
    const first = all.push(...plans) - plans.length;
    test(name, async () => {
      results ??= compute(all);
      for (const result of (await results).slice(first, first + plans.length)) check(result);
    });
  };
}
