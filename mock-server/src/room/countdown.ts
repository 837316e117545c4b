import type { Rules } from '../referee/referee.js';
import type { Member } from './member.js';
import type { Roster } from './roster.js';

const SHORTEST_SECONDS = 3;
/** A start is put back this long before it is due, so that those who already know it hear in time. */
const DECISION_SECONDS = 1.5;
const MAX_POSTPONEMENT_SECONDS = 15;
const MAX_COUNTED_ROUND_TRIP_SECONDS = 1.5;

/** Announces a start, and puts it back until every racer has acknowledged it. */
export class Countdown {
  startsAt = 0;
  private readonly giveUpAt: number;

  /** `rules` are those of the race that it starts. `number` is the last start that the room announced. */
  constructor(
    readonly rules: Rules,
    private readonly roster: Roster,
    public number: number,
    now: number,
  ) {
    this.giveUpAt = now + MAX_POSTPONEMENT_SECONDS;
    this.announce(now);
  }

  tell({ seat, entered }: Member): void {
    seat.send({ type: 'countdown', start: this.number, time: this.startsAt, racing: entered });
  }

  /** Whether the member has acknowledged the start as it now stands. */
  isKnownTo(member: Member): boolean {
    return member.acknowledged === this.number;
  }

  /** Returns true once the start will not move again. */
  advance(now: number): boolean {
    if (this.roster.entered.every((member) => this.isKnownTo(member))) return true;
    if (now < this.startsAt - DECISION_SECONDS) return false;
    if (now >= this.giveUpAt) return true;
    this.announce(now);
    return false;
  }

  private announce(now: number): void {
    const slowest = Math.max(0, ...this.roster.entered.map(({ seat }) => seat.probes.roundTripSeconds ?? 0));
    const answerSeconds = 3 * Math.min(slowest, MAX_COUNTED_ROUND_TRIP_SECONDS);
    this.startsAt = now + Math.max(SHORTEST_SECONDS, DECISION_SECONDS + answerSeconds);
    this.number++;
    for (const member of this.roster.all) this.tell(member);
  }
}
