import type { Tuning } from '../../course/tuning.js';
import { faultsIn, type HonestRun } from '../../referee/learn-tuning.js';

const MOST_CARRY_SPEED = 100;
const PRECISION = 0.1;
/** Another run may meet the same belt or crate a little faster. */
const ROOM = 1.25;
const ROOM_SPEED = 1;

/**
 * The speed that solids which the referee cannot follow really added in these runs, with room for other runs, and 0 if
 * they added none. Measure it after the racer's own limits. Without geometry, only a claim to ride shows such a solid.
 */
export function measureCarrySpeed(runs: HonestRun[], tuning: Tuning): number {
  const faultsAt = (maxCarrySpeed: number): number =>
    runs.reduce((sum, run) => sum + faultsIn(run, { ...tuning, maxCarrySpeed }).length, 0);
  const unexplained = faultsAt(MOST_CARRY_SPEED);
  if (faultsAt(0) <= unexplained) return 0;
  let [low, high] = [0, MOST_CARRY_SPEED];
  while (high - low > PRECISION) {
    const middle = (low + high) / 2;
    if (faultsAt(middle) <= unexplained) high = middle;
    else low = middle;
  }
  return Math.ceil(10 * (ROOM * high + ROOM_SPEED)) / 10;
}
