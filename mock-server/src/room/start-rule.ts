import type { Member } from './member.js';

const SETTLE_SECONDS = 5;
const STRAGGLER_SECONDS = 30;

/** Whether a lobby that opened at `openedAt` should count down. Only people are passed in: bots never start a race. */
export function shouldStart(people: Member[], racers: number | null, openedAt: number, now: number): boolean {
  const ready = people.filter((person) => person.isReady);
  if (ready.length === 0) return false;
  if (racers !== null && ready.length >= racers) return true;
  const waitingSince = Math.max(openedAt, Math.min(...ready.map((person) => person.readySince ?? now)));
  const isSettled = people.every((person) => now - person.joinedAt >= SETTLE_SECONDS);
  if (ready.length === people.length && isSettled) return true;
  // A late arrival still gets its moment, but a stream of them cannot hold the race for ever.
  return now - waitingSince >= STRAGGLER_SECONDS + (isSettled ? 0 : SETTLE_SECONDS);
}
