import type { ErrorCode } from '../protocol/errors.js';

/** One client's end of a transport. */
export interface Connection {
  /** Ordered and reliable. */
  send(bytes: Uint8Array): void;
  /** May be lost, doubled or reordered, where the transport can do that. */
  sendUnreliable(bytes: Uint8Array): void;
  /** Delivers what was sent, then ends. The listener hears nothing more. */
  close(code: ErrorCode | null, reason: string): void;
  /** Ends at once with no word to the client, as a dead link does. */
  drop(): void;
  /** Sent, and not yet taken by the network. */
  readonly bufferedBytes: number;
  /** Over UDP, where `sendUnreliable` differs from `send`, and a game that is killed closes nothing. */
  readonly isDatagram?: boolean;
  /** When it was opened, if something in between has held it up on its way to `accept`. */
  readonly openedAt?: number;
}

/** What a transport calls. `now` is the server clock, in seconds. */
export interface ConnectionListener {
  receive(bytes: Uint8Array, now: number): void;
  closed(now: number): void;
}

/** A `pacer` is a bot that glides along the gates for company, so its movement is only watched. */
export type Role = 'person' | 'bot' | 'pacer';

/** Takes connections from any transport. Only a caller inside the server can seat a bot. */
export interface Acceptor {
  accept(connection: Connection, now: number, role?: Role): ConnectionListener;
}
