import type { Rules } from '../referee/referee.js';
import type { Pauses } from '../seats/pauses.js';
import { Latecomers } from './latecomers.js';
import type { Member } from './member.js';
import type { Roster } from './roster.js';

/** A start is put back this long before it is due, so that those who already know it hear in time. */
const DECISION_SECONDS = 1.5;
const CLOCK_ERROR_SECONDS = 0.5;
const MAX_POSTPONEMENT_SECONDS = 15;
const MAX_COUNTED_ROUND_TRIP_SECONDS = 1.5;

/** Announces a start, and puts it back until every racer has acknowledged it. */
export class Countdown {
  startsAt = 0;
  readonly latecomers: Latecomers;
  private readonly beganAt: number;
  private announcedAt = 0;

  /** `rules` are those of the race that it starts. `number` is the last start that the room announced. */
  constructor(
    readonly rules: Rules,
    private readonly roster: Roster,
    public number: number,
    private readonly shortestSeconds: number,
    private readonly pauses: Pauses,
    /** The grid, by racer id. */
    readonly slots: ReadonlyMap<number, number>,
    now: number,
  ) {
    this.beganAt = now;
    this.latecomers = new Latecomers(
      roster.people.filter((person) => !person.entered),
      pauses,
    );
    this.announce(now);
  }

  tell({ seat, entered }: Member): void {
    if (this.slots.size > 0) seat.send({ type: 'grid', slots: [...this.slots].map(([id, slot]) => ({ id, slot })) });
    seat.send({ type: 'countdown', start: this.number, time: this.startsAt, racing: entered });
  }

  /** Whether the member has acknowledged the start as it now stands. */
  isKnownTo(member: Member): boolean {
    return member.acknowledged === this.number;
  }

  /** Returns true once the start will not move again. */
  advance(now: number): boolean {
    // Racers may have set off while the server was paused, and there was no race yet to take their states.
    const wasSleptThrough = now >= this.startsAt - CLOCK_ERROR_SECONDS && this.pauses.lastEndedAt > this.announcedAt;
    if (!wasSleptThrough) {
      if (this.roster.entered.every((member) => this.isKnownTo(member))) return true;
      if (now < this.startsAt - DECISION_SECONDS) return false;
      if (this.pauses.countedSeconds(this.beganAt, now) >= MAX_POSTPONEMENT_SECONDS) return true;
    }
    this.announce(now);
    return false;
  }

  private announce(now: number): void {
    const slowest = Math.max(0, ...this.roster.entered.map(({ seat }) => seat.probes.roundTripSeconds ?? 0));
    const answerSeconds = 3 * Math.min(slowest, MAX_COUNTED_ROUND_TRIP_SECONDS);
    this.startsAt = now + Math.max(this.shortestSeconds, DECISION_SECONDS + answerSeconds);
    this.announcedAt = now;
    this.number++;
    for (const member of this.roster.all) this.tell(member);
  }
}
