import type { Registration } from '../race/race-report.js';
import type { Racer } from '../race/racer.js';
import type { Seat } from '../seats/seat.js';
import { type Choice, NO_CHOICE } from './choice.js';

/** Stands for a round trip not measured yet. It is finite, as a recording needs. */
const SLOW_ROUND_TRIP_SECONDS = 10;

/** A seat, as a race room knows it. */
export class Member {
  readonly ref: Racer;
  readySince: number | null = null;
  /** Races the start under way; the others watch. */
  entered = false;
  /** The number of the last start that it acknowledged. */
  acknowledged = 0;
  away = false;
  choice: Choice = NO_CHOICE;
  /** Racers see only those in their own world. */
  world = 0;
  noticedAt = Number.NEGATIVE_INFINITY;
  reportedAt = Number.NEGATIVE_INFINITY;
  /** The last snapshot of each type that it was sent. */
  readonly snapshots = new Map<string, Uint8Array>();

  constructor(
    readonly seat: Seat,
    room: string,
    readonly joinedAt: number,
  ) {
    this.ref = seat.refIn(room);
  }

  get isReady(): boolean {
    return this.readySince !== null && !this.away;
  }

  get registration(): Registration {
    const { id, name, playerId, bot } = this.ref;
    const roundTripSeconds = Math.min(this.seat.probes.bestRoundTripSeconds, SLOW_ROUND_TRIP_SECONDS);
    const className = this.choice.racerClass || undefined;
    return { id, name, playerId, bot, className, pacer: this.seat.identity.role === 'pacer', roundTripSeconds };
  }
}
