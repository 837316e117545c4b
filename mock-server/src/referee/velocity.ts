import type { Move } from './move.js';
import type { Fault } from './violation.js';

/** In m/s. A velocity may overstate the movement by this much for ever. */
const ROOM = 1.5;
/** One stair shows as a huge velocity, so no excess counts for more than this. */
const MOST_EXCESS = 6;
const SLACK_METERS = 4;
/** In m/s. Two states this different and one step apart are both sides of a jolt. */
const JOLT = 1;

/** What two velocities both claim along one axis. */
function common(a: number, b: number): number {
  if (a * b <= 0) return 0;
  return a > 0 ? Math.min(a, b) : Math.max(a, b);
}

/**
 * A racer's velocities agree with its positions. A velocity is that of one physics step, and a game that moves in
 * every other step reports twice its mean, so that much passes.
 */
export class VelocityCheck {
  private unmovedMeters = 0;

  constructor(private readonly tickSeconds: number) {}

  judge({ previous, next, seconds, horizontalMeters, riseMeters }: Move): Fault | null {
    const before = previous.velocity;
    const after = next.velocity;
    const x = common(before.x, after.x) * seconds - (next.position.x - previous.position.x);
    const y = common(before.y, after.y) * seconds - riseMeters;
    const z = common(before.z, after.z) * seconds - (next.position.z - previous.position.z);
    const excess = Math.max(Math.sqrt(x * x + z * z) - horizontalMeters, Math.abs(y) - Math.abs(riseMeters)) / seconds;
    this.unmovedMeters = Math.max(0, this.unmovedMeters + (Math.min(MOST_EXCESS, excess) - ROOM) * seconds);
    if (this.unmovedMeters === 0) return null;

    // A racer that shakes may be caught in the same phase on every beat, and now and then sends a true step.
    const jolt = Math.hypot(after.x - before.x, after.y - before.y, after.z - before.z);
    if (jolt > JOLT && Math.abs(seconds / this.tickSeconds - 1) < 0.5 && excess < ROOM) this.unmovedMeters = 0;
    if (this.unmovedMeters <= SLACK_METERS) return null;
    const measured = this.unmovedMeters;
    const reason = `Reported velocities for ${measured.toFixed(1)} m of movement that never took place, where the limit is ${SLACK_METERS} m.`;
    return { check: 'speed', measured, limit: SLACK_METERS, reason };
  }
}
