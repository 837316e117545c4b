import { BEAT_PATIENCE_SECONDS } from '../protocol/limits.js';
import { serverCodec } from '../protocol/server-messages.js';
import type { Connection } from './connection.js';

/** Past this much unsent, only messages that must arrive are added. */
const CONGESTED_BYTES = 16 * 1024;
/** One datagram. */
export const MAX_BEAT_BYTES = 1200;

/**
 * Writes a seat's messages to its connection. Every write costs the server a system call and wakes a phone's radio, so
 * while ghosts come on a beat, what can wait leaves with them.
 */
export class Outlet {
  connection: Connection | null = null;
  bytesWritten = 0;
  private waiting: Uint8Array[] = [];
  /** Until then another beat is expected. */
  private beatingUntil = Number.NEGATIVE_INFINITY;

  constructor(private readonly canBundle: boolean) {}

  get hasRoom(): boolean {
    return this.connection !== null && this.connection.bufferedBytes < CONGESTED_BYTES;
  }

  isBeating(now: number): boolean {
    return now < this.beatingUntil;
  }

  /** Null while no ghosts come. */
  secondsSinceBeat(now: number): number | null {
    return this.isBeating(now) ? now - this.beatingUntil + BEAT_PATIENCE_SECONDS : null;
  }

  open(connection: Connection): void {
    this.connection = connection;
    this.waiting = [];
    this.beatingUntil = Number.NEGATIVE_INFINITY;
  }

  /** The message leaves ahead of the next one that is written, so the order holds. */
  hold(message: Uint8Array): void {
    if (this.canBundle && message.length <= MAX_BEAT_BYTES) this.waiting.push(message);
    else this.write(message);
  }

  write(message: Uint8Array): void {
    if (message.length > MAX_BEAT_BYTES || this.waiting.length === 0) {
      this.release();
      this.put(message);
    } else {
      this.waiting.push(message);
      this.release();
    }
  }

  writeBeat(ghosts: Uint8Array, reliable: boolean, now: number): void {
    if (this.canBundle) this.beatingUntil = now + BEAT_PATIENCE_SECONDS;
    if (reliable || !this.connection?.isDatagram) {
      this.write(ghosts);
      return;
    }
    // What waited must arrive and the ghosts need not, so they are two messages. They still share a datagram.
    this.release();
    this.bytesWritten += ghosts.length;
    this.connection.sendUnreliable(ghosts);
  }

  /** Writes what waits. */
  release(): void {
    const [first, second] = this.waiting;
    if (!first) return;
    this.put(second ? serverCodec.encode({ type: 'bundle', messages: this.waiting }) : first);
    this.waiting = [];
  }

  private put(message: Uint8Array): void {
    if (!this.connection) return;
    this.bytesWritten += message.length;
    this.connection.send(message);
  }
}
