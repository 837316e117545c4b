import type { Member } from './member.js';
import type { Roster } from './roster.js';

const SETTLE_SECONDS = 5;
const STRAGGLER_SECONDS = 30;

/** Whether a lobby that opened at `openedAt` should count down. Only people are passed in: bots never start a race. */
function shouldStart(people: Member[], racers: number | null, openedAt: number, now: number): boolean {
  const ready = people.filter((person) => person.isReady);
  if (ready.length === 0) return false;
  if (racers !== null && ready.length >= racers) return true;
  const waitingSince = Math.max(openedAt, Math.min(...ready.map((person) => person.readySince ?? now)));
  const isSettled = people.every((person) => now - person.joinedAt >= SETTLE_SECONDS);
  if (ready.length === people.length && isSettled) return true;
  // A late arrival still gets its moment, but a stream of them cannot hold the race for ever.
  return now - waitingSince >= STRAGGLER_SECONDS + (isSettled ? 0 : SETTLE_SECONDS);
}

/** Decides when a lobby counts down, and who races. */
export class Starter {
  private isOrdered = false;
  /** The racers of a restarted race, who need not say ready again. */
  private recalled: Member[] = [];

  /** A race starts at once when `racers` people are ready. */
  constructor(
    private readonly roster: Roster,
    private readonly racers: number | null,
  ) {}

  order(): void {
    this.isOrdered = true;
  }

  /** Orders a start with those who race now. */
  orderAgain(): void {
    this.recalled = this.roster.entered;
    this.order();
  }

  readyRecalled(now: number): void {
    for (const member of this.recalled.splice(0)) this.roster.setReady(member, true, now);
  }

  /** Enters the racers and returns true, if the lobby that opened at `openedAt` should count down. */
  enterRacers(openedAt: number, now: number): boolean {
    if (!this.isDue(openedAt, now)) return false;
    for (const member of this.roster.all) member.entered = member.isReady || member.ref.bot;
    this.isOrdered = false;
    return true;
  }

  private isDue(openedAt: number, now: number): boolean {
    const { people } = this.roster;
    if (people.length > 0) return shouldStart(people, this.isOrdered ? 1 : this.racers, openedAt, now);
    return this.isOrdered && this.roster.all.some((bot) => bot.isReady);
  }
}
