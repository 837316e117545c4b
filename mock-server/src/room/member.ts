import type { RacerRef } from '../seats/racer-ref.js';
import type { Seat } from '../seats/seat.js';

/** A seat, as a race room knows it. */
export class Member {
  readonly ref: RacerRef;
  readySince: number | null = null;
  /** Races the start under way; the others watch. */
  entered = false;
  /** The number of the last start that it acknowledged. */
  acknowledged = 0;
  away = false;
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
}
