import { type ClientMessage, clientCodec } from '../../protocol/client-messages.js';
import { type ErrorCode, Refusal } from '../../protocol/errors.js';
import { isSequenced } from '../../protocol/fields.js';
import { PROTOCOL_VERSION } from '../../protocol/limits.js';
import { type ServerMessage, serverCodec } from '../../protocol/server-messages.js';
import type { Scheduler } from '../scheduler.js';
import type { ClockEstimate } from './clock-estimate.js';
import type { Dial, Socket } from './dial.js';

const PING_SECONDS = 0.5;
const SYNCING_PING_SECONDS = 0.1;
const SILENCE_SECONDS = 4;
const JOIN_SECONDS = 60;
const SEAT_SECONDS = 125;
const GHOSTS_TYPE = serverCodec.encode({ type: 'ghosts', ghosts: [] })[0];

export interface SessionOptions {
  scheduler: Scheduler;
  dial: Dial;
  clock: ClockEstimate;
  room: string;
  name: string;
  outline: Uint8Array;
  /** A bot draws nothing, so it leaves `ghosts` undecoded, for someone who measures them. */
  onGhosts?(message: Uint8Array): void;
  onMessage(message: ServerMessage): void;
  onFailed(code: ErrorCode, reason: string): void;
}

/** Keeps a seat: hello, pings and echoes, counts of sequenced messages, and resume on a new connection. */
export class Session {
  private phase: 'dialling' | 'greeting' | 'seated' | 'ended' = 'dialling';
  private socket: Socket | null = null;
  private token: Uint8Array = new Uint8Array();
  private received = 0;
  /** How many of ours the server has counted; `unconfirmed` holds those after them. */
  private confirmed = 0;
  private readonly unconfirmed: Uint8Array[] = [];
  private readonly pingTimes = new Map<number, number>();
  private pings = 0;
  private dialledAt = 0;
  private answeredAt: number;

  constructor(private readonly options: SessionOptions) {
    this.answeredAt = options.scheduler.now();
    options.scheduler.at(this.answeredAt, this.beat);
  }

  /** For sequenced messages, which arrive once and in order whatever the link does. */
  send(message: ClientMessage): void {
    if (this.phase === 'ended') return;
    const bytes = clientCodec.encode(message);
    this.unconfirmed.push(bytes);
    if (this.phase === 'seated') this.socket?.send(bytes);
  }

  leave(): void {
    if (this.phase === 'greeting' || this.phase === 'seated') this.sendOnce({ type: 'leave' });
    this.hangUp('ended');
  }

  private sendOnce(message: ClientMessage): void {
    this.socket?.send(clientCodec.encode(message));
  }

  private readonly beat = (): void => {
    if (this.phase === 'ended') return;
    const { scheduler, clock } = this.options;
    const now = scheduler.now();
    scheduler.at(now + (clock.isSynced ? PING_SECONDS : SYNCING_PING_SECONDS), this.beat);
    const hasSeat = this.token.length > 0;
    if (now - this.answeredAt > (hasSeat ? SEAT_SECONDS : JOIN_SECONDS)) {
      if (hasSeat) this.fail('connection_lost', `The server did not answer for ${SEAT_SECONDS} s.`);
      else this.fail('unreachable', `No server answered within ${JOIN_SECONDS} s.`);
      return;
    }
    // Without a token, a second hello would take a second seat.
    if (hasSeat && now - Math.max(this.answeredAt, this.dialledAt) > SILENCE_SECONDS) this.hangUp('dialling');
    if (this.phase === 'dialling') this.dial(now);
    else if (this.phase === 'seated') {
      this.pingTimes.set(++this.pings, now);
      this.sendOnce({ type: 'ping', id: this.pings, received: this.received });
    }
  };

  private dial(now: number): void {
    const { dial, room, name, outline } = this.options;
    const socket: Socket = dial({
      receive: (bytes) => {
        if (this.socket === socket) this.receive(bytes);
      },
      closed: () => {
        if (this.socket !== socket) return;
        this.socket = null;
        this.hangUp('dialling');
      },
    });
    this.socket = socket;
    this.phase = 'greeting';
    this.dialledAt = now;
    this.sendOnce({
      type: 'hello',
      version: PROTOCOL_VERSION,
      kind: 'race',
      token: this.token,
      received: this.received,
      room,
      name,
      playerId: name,
      credentials: '',
      outline: this.token.length > 0 ? new Uint8Array() : outline,
    });
  }

  private receive(bytes: Uint8Array): void {
    let message: ServerMessage;
    try {
      if (bytes[0] === GHOSTS_TYPE) {
        this.options.onGhosts?.(bytes);
        return;
      }
      message = serverCodec.decode(bytes);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.fail(error.code, error.message);
      return;
    }
    if (isSequenced(bytes)) this.received++;
    this.keepSeat(message);
    if (this.phase === 'seated') this.options.onMessage(message);
  }

  private keepSeat(message: ServerMessage): void {
    const { scheduler, clock } = this.options;
    const now = scheduler.now();
    if (message.type === 'welcome') {
      this.phase = 'seated';
      this.token = message.token;
      this.confirm(message.received, now);
      for (const bytes of this.unconfirmed) this.socket?.send(bytes);
    } else if (message.type === 'pong') {
      const sentAt = this.pingTimes.get(message.id);
      this.pingTimes.delete(message.id);
      if (sentAt !== undefined) clock.addRoundTrip(sentAt, message.time, now);
      this.confirm(message.received, now);
    } else if (message.type === 'probe') {
      clock.addProbe(message.time, now);
      this.sendOnce({ type: 'echo', id: message.id });
    } else if (message.type === 'bye') {
      if (message.code === 'reconnect') this.hangUp('dialling');
      else this.fail(message.code, message.reason);
    }
  }

  private confirm(count: number, now: number): void {
    this.answeredAt = now;
    this.confirmed += this.unconfirmed.splice(0, count - this.confirmed).length;
  }

  private hangUp(next: 'dialling' | 'ended'): void {
    const { socket } = this;
    this.socket = null;
    this.phase = next;
    this.pingTimes.clear();
    socket?.close();
  }

  private fail(code: ErrorCode, reason: string): void {
    this.hangUp('ended');
    this.options.onFailed(code, reason);
  }
}
