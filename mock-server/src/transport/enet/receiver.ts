import { MAX_MESSAGE_BYTES } from '../../protocol/limits.js';
import { endsMessage } from './commands.js';
import { type Command, SEQUENCE_MASK } from './datagram.js';

/** How far ahead of a lost command others are kept. The rest go unacknowledged, so the client sends them again. */
const WINDOW_COMMANDS = 1024;
const WINDOW_BYTES = 128 * 1024;
const HALF_SEQUENCE_SPACE = 0x8000;

interface Piece {
  bytes: Uint8Array;
  isLast: boolean;
}

/** Turns the reliable channel's commands, however they arrive, into whole messages, once each and in order. */
export class Receiver {
  private expected = 1;
  private readonly early = new Map<number, Piece>();
  private earlyBytes = 0;
  private pieces: Uint8Array[] = [];
  private messageBytes = 0;

  constructor(private readonly deliver: (message: Uint8Array) => void) {}

  /** Returns whether to acknowledge the command. */
  take(command: Command, payload: Uint8Array): boolean {
    const ahead = (command.sequence - this.expected) & SEQUENCE_MASK;
    if (ahead >= HALF_SEQUENCE_SPACE || this.early.has(command.sequence)) return true;
    if (ahead > 0 && (ahead >= WINDOW_COMMANDS || this.earlyBytes + payload.length > WINDOW_BYTES)) return false;
    // A copy, since a view would keep its whole datagram in memory.
    this.early.set(command.sequence, { bytes: new Uint8Array(payload), isLast: endsMessage(command) });
    this.earlyBytes += payload.length;
    for (let piece = this.early.get(this.expected); piece; piece = this.early.get(this.expected)) {
      this.early.delete(this.expected);
      this.earlyBytes -= piece.bytes.length;
      this.expected = (this.expected + 1) & SEQUENCE_MASK;
      this.assemble(piece);
    }
    return true;
  }

  /** A message past the limit is handed over unfinished, for the room to refuse. No length that it claims is trusted. */
  private assemble({ bytes, isLast }: Piece): void {
    if (bytes.length > 0) this.pieces.push(bytes);
    this.messageBytes += bytes.length;
    if (!isLast && this.messageBytes <= MAX_MESSAGE_BYTES) return;
    const message = Buffer.concat(this.pieces);
    this.pieces = [];
    this.messageBytes = 0;
    this.deliver(message);
  }
}
