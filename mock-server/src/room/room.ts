import type { ClientMessage, Hello } from '../protocol/client-messages.js';
import type { Role } from '../seats/connection.js';
import type { Seat } from '../seats/seat.js';

/** What the host needs of any kind of room. Its methods throw a `Refusal` to end the client's seat. */
export interface Room {
  readonly name: string;
  readonly kind: Hello['kind'];
  readonly enforced: boolean;
  readonly capacity: number;
  /** Whether closing it now would cut short a race, a match or its results. */
  readonly isBusy: boolean;
  /** Throws if this client cannot join, before anyone gives up a seat for it. */
  check(hello: Hello, role: Role, now: number): void;
  join(seat: Seat, now: number, hello: Hello): void;
  /** The seat has a new link, and knows nothing that is not sequenced. */
  resumed(seat: Seat, now: number): void;
  /** A sequenced message, once and in order. */
  receive(seat: Seat, message: ClientMessage, now: number): void;
  measured(seat: Seat, roundTripSeconds: number, now: number): void;
  leave(seat: Seat, reason: string, now: number): void;
  advance(now: number): void;
  /** Settles what is under way, because the room is closing. */
  stop(reason: string, now: number): void;
}
