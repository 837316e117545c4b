import type { Demand, Lift } from './demand.js';

/** In m/s. Covers the rounding of a velocity on the wire. */
export const SPEED_ROUNDING = 0.1;
/** A hold that starts again within this time is the same use. */
export const SAME_HOLD_SECONDS = 0.5;
/** In m/s. A hold that starts by changing the racer's rise this much is also a push. */
const KICK_SPEED = 2;

/** The seconds of a move with this top speed that a step takes. One that was slower in part costs only the rest. */
export function secondsAtSpeed({ seconds, speed, steadySpeed }: Demand, baseSpeed: number, topSpeed: number): number {
  if (steadySpeed > baseSpeed) return seconds;
  return seconds * Math.min(1, (speed - baseSpeed) / (topSpeed - baseSpeed));
}

/** The seconds of a hold that a step takes. Catching a fall costs as long as it lasted, or flickering would hover for free. */
export function secondsHeld({ previous, seconds }: Demand, { kick, gravity }: Lift, usedUntil: number): number {
  const pause = previous.sim - usedUntil;
  return pause > SAME_HOLD_SECONDS ? seconds : Math.max(seconds, Math.min(pause + seconds, kick / gravity));
}

export function startsWithPush({ previous, seconds }: Demand, { kick, gravity }: Lift, usedUntil: number): boolean {
  return previous.sim - usedUntil > SAME_HOLD_SECONDS && kick - gravity * seconds > KICK_SPEED;
}
