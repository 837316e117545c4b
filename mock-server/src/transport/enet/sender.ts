import { reliable } from './commands.js';
import { commandBytes, HEADER_BYTES, Kind, SEQUENCE_MASK, sentTimeAt } from './datagram.js';

/** How much may follow the oldest command that is not acknowledged. */
const WINDOW_COMMANDS = 512;
const WINDOW_BYTES = 32 * 1024;
const FIRST_ROUND_TRIP_SECONDS = 0.15;
/** A game answers once a frame, so a steady round trip still needs a margin. */
const LEAST_MARGIN_SECONDS = 0.03;
/** The back-off stops here, so that a link that comes back is used again at once. */
const LONGEST_BACKOFF_SECONDS = 1;
/** A frozen game acknowledges late, which says nothing of the path. */
const LONGEST_ROUND_TRIP_SECONDS = 2;

interface Outgoing {
  command: Buffer;
  attempts: number;
  dueAt: number;
  isAcknowledged: boolean;
}

/** Sends each message of the reliable channel until the client acknowledges it. */
export class Sender {
  /** Not yet sent at all. */
  waitingBytes = 0;
  /** When a command last had to be sent again. */
  lostAt = Number.NEGATIVE_INFINITY;
  /** In order, from the oldest command that is not acknowledged. */
  private readonly queue: Outgoing[] = [];
  private oldestSequence = 1;
  private roundTripSeconds = FIRST_ROUND_TRIP_SECONDS;
  private jitterSeconds = FIRST_ROUND_TRIP_SECONDS / 4;

  constructor(private readonly mtu: number) {}

  get isIdle(): boolean {
    return this.queue.length === 0;
  }

  /** How long an acknowledgement may take before its command counts as lost. */
  get patienceSeconds(): number {
    return this.roundTripSeconds + Math.max(4 * this.jitterSeconds, LEAST_MARGIN_SECONDS);
  }

  push(message: Uint8Array): void {
    const pieceBytes = this.mtu - HEADER_BYTES - commandBytes(Kind.fragment);
    for (const command of reliable(this.oldestSequence + this.queue.length, message, pieceBytes)) {
      this.queue.push({ command, attempts: 0, dueAt: Number.NEGATIVE_INFINITY, isAcknowledged: false });
      this.waitingBytes += command.length;
    }
  }

  acknowledge(sequence: number, sentTime: number, now: number): void {
    const outgoing = this.queue[(sequence - this.oldestSequence) & SEQUENCE_MASK];
    if (!outgoing || outgoing.attempts === 0 || outgoing.isAcknowledged) return;
    outgoing.isAcknowledged = true;
    this.measure(((sentTimeAt(now) - sentTime) & SEQUENCE_MASK) / 1000);
    while (this.queue[0]?.isAcknowledged) {
      this.queue.shift();
      this.oldestSequence = (this.oldestSequence + 1) & SEQUENCE_MASK;
    }
  }

  /** Appends the commands to send now, for the first time or again. */
  collectDue(commands: Buffer[], now: number): void {
    const patience = this.patienceSeconds;
    let spanBytes = 0;
    for (const [index, outgoing] of this.queue.entries()) {
      spanBytes += outgoing.command.length;
      if (index >= WINDOW_COMMANDS || spanBytes > WINDOW_BYTES) return;
      if (outgoing.isAcknowledged || now < outgoing.dueAt) continue;
      if (outgoing.attempts === 0) this.waitingBytes -= outgoing.command.length;
      else this.lostAt = now;
      outgoing.dueAt = now + Math.max(patience, Math.min(patience * 1.5 ** outgoing.attempts, LONGEST_BACKOFF_SECONDS));
      outgoing.attempts++;
      commands.push(outgoing.command);
    }
  }

  private measure(seconds: number): void {
    if (seconds > LONGEST_ROUND_TRIP_SECONDS) return;
    const error = seconds - this.roundTripSeconds;
    this.jitterSeconds += (Math.abs(error) - this.jitterSeconds) / 4;
    this.roundTripSeconds += error / 8;
  }
}
