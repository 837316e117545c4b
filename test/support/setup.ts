import { AsyncLocalStorage } from 'node:async_hooks';
import { afterAll, aroundEach, beforeEach, type TestContext } from 'vitest';
import type { GodotRun } from './godot-run.js';

/** Tells a helper which test has called it, also among concurrent ones. */
export const runningTest = new AsyncLocalStorage<TestContext>();

/** Every Godot that may still be running. */
export const liveRuns = new Set<GodotRun>();

async function stop(runs: GodotRun[]): Promise<void> {
  for (const run of runs) liveRuns.delete(run);
  for (const result of await Promise.allSettled(runs.map((run) => run.stop()))) {
    if (result.status === 'rejected') throw result.reason;
  }
}

aroundEach((run, context) => runningTest.run(context, run));

// A Godot that was started before the test, or that a concurrent test may own, lives until the file ends.
beforeEach(({ task, onTestFinished }) => {
  const earlier = new Set(liveRuns);
  if (!task.concurrent) onTestFinished(() => stop([...liveRuns].filter((run) => !earlier.has(run))));
});
afterAll(() => stop([...liveRuns]));
