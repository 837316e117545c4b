import { ERROR_CODES, type ErrorCode, malformed } from '../../protocol/errors.js';
import type { Connection, ConnectionListener } from '../../seats/connection.js';
import { sendBye } from '../../seats/seat.js';
import {
  acknowledge,
  type ConnectRequest,
  DISCONNECT_SEQUENCE,
  disconnect,
  readAcknowledge,
  unsequenced,
} from './commands.js';
import {
  CONTROL_CHANNEL,
  type Command,
  commandBytes,
  type Datagram,
  encodeDatagrams,
  HEADER_BYTES,
  Kind,
  RELIABLE_CHANNEL,
} from './datagram.js';
import { Receiver } from './receiver.js';
import { Sender } from './sender.js';

/** Longer than a seat is kept. Liveness is the protocol's business, and this only frees what it left behind. */
const SILENCE_SECONDS = 130;
/** A closing connection is given up after this much silence, or at the latest after this long. */
const CLOSING_SILENCE_SECONDS = 3;
const CLOSING_SECONDS = 20;
const DISCONNECT_ATTEMPTS = 5;
/** For this long after a loss, ghosts are sent twice. One datagram holds a whole beat of every racer. */
const LOSSY_SECONDS = 5;

export interface PeerWire {
  transmit(datagram: Buffer): void;
  /** Asks for a call of `flush` soon. */
  wake(): void;
}

/** One ENet client. open → closing → ended. */
export class Peer implements Connection {
  readonly isDatagram = true;
  listener: ConnectionListener | null = null;
  private state: 'open' | 'closing' | 'ended' = 'open';
  private readonly sender: Sender;
  private readonly receiver = new Receiver((message) => this.deliver(message));
  /** Acknowledgements and ghosts, which nobody acknowledges. */
  private outgoing: Buffer[] = [];
  /** Ghosts since the last flush, and those of the flush before that are to go again. */
  private ghosts: Buffer[] = [];
  private repeats: Buffer[] = [];
  private ghostGroup = 0;
  private closeCode = 0;
  private closingSince: number | null = null;
  private disconnectsSent = 0;
  private disconnectDueAt = 0;

  constructor(
    private readonly request: Pick<ConnectRequest, 'peerNumber' | 'mtu'>,
    private readonly wire: PeerWire,
    private heardAt: number,
  ) {
    this.sender = new Sender(request.mtu);
  }

  get hasEnded(): boolean {
    return this.state === 'ended';
  }

  get bufferedBytes(): number {
    return this.sender.waitingBytes;
  }

  send(bytes: Uint8Array): void {
    if (this.state !== 'open') return;
    this.sender.push(bytes);
    this.wire.wake();
  }

  /** ENet's throttle is left out: the room already withholds ghosts from a client that falls behind. */
  sendUnreliable(bytes: Uint8Array): void {
    if (HEADER_BYTES + commandBytes(Kind.unsequenced) + bytes.length > this.request.mtu) this.send(bytes);
    else if (this.state === 'open') {
      const command = unsequenced(++this.ghostGroup, bytes);
      this.outgoing.push(command);
      this.ghosts.push(command);
      this.wire.wake();
    }
  }

  close(code: ErrorCode | null): void {
    if (this.state !== 'open') return;
    this.state = 'closing';
    this.closeCode = code ? ERROR_CODES[code] : 0;
    this.wire.wake();
  }

  drop(): void {
    this.state = 'ended';
    this.outgoing = [];
    this.wire.wake();
  }

  receive({ commands, sentTime }: Datagram, now: number): void {
    this.heardAt = now;
    for (const command of commands) {
      if (this.hasEnded) break;
      if (this.act(command, now) && command.wantsAcknowledgement) this.outgoing.push(acknowledge(command, sentTime));
    }
    this.wire.wake();
  }

  /** Sends what is new or overdue. */
  flush(now: number): void {
    if (now - this.heardAt > SILENCE_SECONDS) this.state = 'ended';
    if (this.state === 'closing') this.workTowardEnd(now);
    if (!this.hasEnded && !this.sender.isIdle) this.sender.collectDue(this.outgoing, now);
    if (this.state === 'open') this.outgoing.push(...this.repeats);
    const ghosts = this.ghosts.splice(0);
    this.repeats = now - this.sender.lostAt < LOSSY_SECONDS ? ghosts : [];
    if (this.outgoing.length === 0) return;
    const datagrams = encodeDatagrams(this.request.peerNumber, this.outgoing, this.request.mtu, now);
    this.outgoing = [];
    for (const datagram of datagrams) this.wire.transmit(datagram);
  }

  /** Returns whether the command was taken. */
  private act(command: Command, now: number): boolean {
    const { kind, channel, payload } = command;
    if (kind === Kind.acknowledge) {
      const { sequence, sentTime } = readAcknowledge(command);
      if (channel === RELIABLE_CHANNEL) this.sender.acknowledge(sequence, sentTime, now);
      if (channel === CONTROL_CHANNEL && sequence === DISCONNECT_SEQUENCE && this.disconnectsSent > 0) this.drop();
    } else if (kind === Kind.disconnect) this.state = 'ended';
    else if (payload) {
      const isReliable = kind === Kind.reliable || kind === Kind.fragment;
      if (isReliable && channel === RELIABLE_CHANNEL) return this.receiver.take(command, payload);
      const { code, message } = malformed('a client sends only reliably, on channel 0');
      sendBye(this, code, message);
    }
    return true;
  }

  private deliver(message: Uint8Array): void {
    if (this.state === 'open') this.listener?.receive(message, this.heardAt);
  }

  /**
   * ENet discards unread messages when a disconnect arrives, so that waits until all are acknowledged. A frozen game
   * gets none, and finds its `bye` when it wakes.
   */
  private workTowardEnd(now: number): void {
    this.closingSince ??= now;
    const isSilent = now - Math.max(this.heardAt, this.closingSince) > CLOSING_SILENCE_SECONDS;
    if (isSilent || now - this.closingSince > CLOSING_SECONDS) this.state = 'ended';
    if (this.hasEnded || !this.sender.isIdle || now < this.disconnectDueAt) return;
    this.outgoing.push(disconnect(this.closeCode));
    this.disconnectDueAt = now + this.sender.patienceSeconds;
    if (++this.disconnectsSent === DISCONNECT_ATTEMPTS) this.state = 'ended';
  }
}
