import type { State } from '../../protocol/state.js';
import type { HonestRun } from '../../referee/learn-tuning.js';

/** A controller has shed a mover's speed this long after it is back on firm ground. */
const SETTLE_SECONDS = 0.5;

/** The parts of a run in which no mover carried the racer. With geometry, the referee allows for that itself. */
export function apartFromRides(run: HonestRun): HonestRun[] {
  if (run.course.geometry) return [run];
  const parts: State[][] = [[]];
  let carriedUntil = -Infinity;
  for (const state of run.states) {
    if (state.mover) carriedUntil = Infinity;
    else if (state.grounded) carriedUntil = Math.min(carriedUntil, state.sim + SETTLE_SECONDS);
    if (state.sim >= carriedUntil) parts.at(-1)?.push(state);
    else if (parts.at(-1)?.length) parts.push([]);
  }
  return parts.map((states) => ({ course: run.course, states }));
}
