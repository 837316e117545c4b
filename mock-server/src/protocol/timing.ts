import { TIME_STEPS_PER_SECOND } from './state.js';

/** How long a stamp was held. It is rounded down, since too long a hold would make the path seem quicker than it is. */
export function heldSince(since: number, now: number): number {
  return Math.floor(Math.max(0, now - since) * TIME_STEPS_PER_SECOND) / TIME_STEPS_PER_SECOND;
}
