import { malformed } from '../protocol/errors.js';

/** What may be on its way at once: it fits Godot's receive buffer, even after a resume. */
const WINDOW_BYTES = 32 * 1024;
const MAX_BYTES = 1024 * 1024;
/** Charged for each message, so that many small ones are bounded too. */
const OVERHEAD_BYTES = 16;

/** Sequenced messages that the client has not counted yet. */
export class Outbox {
  private readonly messages: Uint8Array[] = [];
  private acknowledged = 0;
  private written = 0;
  private writtenBytes = 0;
  private bytes = 0;

  get length(): number {
    return this.messages.length;
  }

  get isOverfull(): boolean {
    return this.bytes > MAX_BYTES;
  }

  get isHalfFull(): boolean {
    return this.bytes > MAX_BYTES / 2;
  }

  push(message: Uint8Array): void {
    if (this.isOverfull) return;
    this.messages.push(message);
    this.bytes += message.length + OVERHEAD_BYTES;
  }

  /** The next message to write, if the window has room for it. */
  next(windowBytes = WINDOW_BYTES): Uint8Array | undefined {
    const message = this.messages[this.written];
    if (!message || (this.written > 0 && this.writtenBytes + message.length > windowBytes)) return undefined;
    this.written++;
    this.writtenBytes += message.length + OVERHEAD_BYTES;
    return message;
  }

  acknowledge(received: number): void {
    const count = received - this.acknowledged;
    if (count < 0 || count > this.messages.length) throw malformed(`${received} is not a count of messages sent`);
    if (count === 0) return;
    for (const { length } of this.messages.splice(0, count)) {
      this.bytes -= length + OVERHEAD_BYTES;
      this.writtenBytes = Math.max(0, this.writtenBytes - length - OVERHEAD_BYTES);
    }
    this.written = Math.max(0, this.written - count);
    this.acknowledged = received;
  }

  /** A new link starts again from the first message not counted. */
  rewind(): void {
    this.written = 0;
    this.writtenBytes = 0;
  }
}
