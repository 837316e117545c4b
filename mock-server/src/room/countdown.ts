import type { Member } from './member.js';

const SHORTEST_SECONDS = 3;
/** A start is put back this long before it is due, so that those who already know it hear in time. */
const DECISION_SECONDS = 1.5;
const MAX_POSTPONEMENT_SECONDS = 15;
const MAX_COUNTED_ROUND_TRIP_SECONDS = 1.5;

/** Announces a start, and puts it back until every racer has acknowledged it. */
export class Countdown {
  startsAt = 0;
  private readonly giveUpAt: number;

  /** `number` is the last start that the room announced. */
  constructor(
    private readonly members: ReadonlyMap<unknown, Member>,
    public number: number,
    now: number,
  ) {
    this.giveUpAt = now + MAX_POSTPONEMENT_SECONDS;
    this.announce(now);
  }

  tell({ seat, entered }: Member): void {
    seat.send({ type: 'countdown', start: this.number, time: this.startsAt, racing: entered });
  }

  /** Returns true once the start will not move again. */
  advance(now: number): boolean {
    if (this.entrants().every((member) => member.acknowledged === this.number)) return true;
    if (now < this.startsAt - DECISION_SECONDS) return false;
    if (now >= this.giveUpAt) return true;
    this.announce(now);
    return false;
  }

  private entrants(): Member[] {
    return [...this.members.values()].filter((member) => member.entered);
  }

  private announce(now: number): void {
    const slowest = Math.max(0, ...this.entrants().map(({ seat }) => seat.probes.roundTripSeconds ?? 0));
    const answerSeconds = 3 * Math.min(slowest, MAX_COUNTED_ROUND_TRIP_SECONDS);
    this.startsAt = now + Math.max(SHORTEST_SECONDS, DECISION_SECONDS + answerSeconds);
    this.number++;
    for (const member of this.members.values()) this.tell(member);
  }
}
