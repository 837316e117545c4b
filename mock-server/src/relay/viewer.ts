import type { Seat } from '../seats/seat.js';

/** What the relay needs to know of a room's member. */
export interface Viewer {
  readonly seat: Seat;
  readonly world: number;
  readonly entered: boolean;
  readonly isSpectator: boolean;
}
