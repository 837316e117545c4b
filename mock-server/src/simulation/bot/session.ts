import { ALL_CAPABILITIES } from '../../protocol/capabilities.js';
import { type ClientMessage, clientCodec } from '../../protocol/client-messages.js';
import { isSequenced } from '../../protocol/codec.js';
import { type ErrorCode, Refusal } from '../../protocol/errors.js';
import { OLDEST_PROTOCOL_VERSION, PROTOCOL_VERSION, SEAT_KEPT_SECONDS } from '../../protocol/limits.js';
import { type ServerMessage, serverCodec } from '../../protocol/server-messages.js';
import { type Choice, NO_CHOICE } from '../../room/choice.js';
import type { Scheduler } from '../scheduler.js';
import type { ClockEstimate } from './clock-estimate.js';
import type { Dial, Socket } from './dial.js';
import { Heartbeat } from './heartbeat.js';

const PING_SECONDS = 0.5;
const SYNCING_PING_SECONDS = 0.1;
const SILENCE_SECONDS = 4;
const JOIN_SECONDS = 60;

export interface SessionOptions {
  scheduler: Scheduler;
  dial: Dial;
  clock: ClockEstimate;
  room: string;
  name: string;
  password?: string;
  /** The name, if left out. */
  playerId?: string;
  choice?: Choice;
  outlineFor(version: number): Uint8Array;
  /** A bot draws nothing, so it reads `ghosts` only for someone who measures them. */
  readsGhosts?: boolean;
  onMessage(message: ServerMessage): void;
  onFailed(code: ErrorCode, reason: string): void;
}

/** Keeps a seat: hello, pings and echoes, counts of sequenced messages, and resume on a new connection. */
export class Session {
  version = PROTOCOL_VERSION;
  private phase: 'dialling' | 'greeting' | 'seated' | 'ended' = 'dialling';
  private socket: Socket | null = null;
  private token: Uint8Array = new Uint8Array();
  private received = 0;
  /** How many of ours the server has counted; `unconfirmed` holds those after them. */
  private confirmed = 0;
  private readonly unconfirmed: Uint8Array[] = [];
  private readonly heartbeat: Heartbeat;
  private hasBeat = false;
  private dials = 0;
  private dialledAt = 0;
  private answeredAt: number;

  constructor(private readonly options: SessionOptions) {
    this.heartbeat = new Heartbeat(options.clock);
    this.answeredAt = options.scheduler.now();
    options.scheduler.at(this.answeredAt, this.tick);
  }

  /** For sequenced messages, which arrive once and in order whatever the link does. */
  send(message: ClientMessage): void {
    if (this.phase === 'ended') return;
    const bytes = this.encode(message);
    this.unconfirmed.push(bytes);
    if (this.phase !== 'seated') return;
    const isBeat = this.hasBeat && message.type === 'states';
    const timing = isBeat ? this.heartbeat.takeForBeat(this.received, this.options.scheduler.now()) : [];
    if (timing.length === 0) this.socket?.send(bytes);
    else this.sendOnce({ type: 'bundle', messages: [...timing.map(this.encode), bytes] });
  }

  leave(): void {
    if (this.phase === 'greeting' || this.phase === 'seated') this.sendOnce({ type: 'leave' });
    this.hangUp('ended');
  }

  private sendOnce(message: ClientMessage): void {
    this.socket?.send(this.encode(message));
  }

  private readonly encode = (message: ClientMessage): Uint8Array => clientCodec.encode(message, this.version);

  private sendTiming(now: number): void {
    for (const message of this.heartbeat.takeWithoutBeat(this.received, now)) this.sendOnce(message);
  }

  private readonly tick = (): void => {
    if (this.phase === 'ended') return;
    const { scheduler, clock } = this.options;
    const now = scheduler.now();
    scheduler.at(now + (clock.isSynced ? PING_SECONDS : SYNCING_PING_SECONDS), this.tick);
    const hasSeat = this.token.length > 0;
    if (now - this.answeredAt > (hasSeat ? SEAT_KEPT_SECONDS : JOIN_SECONDS)) {
      if (hasSeat) this.fail('connection_lost', `The server did not answer for ${SEAT_KEPT_SECONDS} s.`);
      else this.fail('unreachable', `No server answered within ${JOIN_SECONDS} s.`);
      return;
    }
    // Without a token, a second hello would take a second seat.
    if (hasSeat && now - Math.max(this.answeredAt, this.dialledAt) > SILENCE_SECONDS) this.hangUp('dialling');
    if (this.phase === 'dialling') this.dial(now);
    else if (this.phase === 'seated') {
      this.heartbeat.owePing();
      this.sendTiming(now);
    }
  };

  private dial(now: number): void {
    const { dial, room, name, outlineFor } = this.options;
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
      version: this.version,
      kind: 'race',
      token: this.token,
      received: this.received,
      room,
      name,
      playerId: this.options.playerId ?? name,
      credentials: '',
      outline: this.token.length > 0 ? new Uint8Array() : outlineFor(this.version),
      capabilities: ALL_CAPABILITIES,
      dial: ++this.dials,
      password: this.options.password ?? '',
      queue: '',
      purpose: 'race',
      followsCourse: false,
      minPlayers: 1,
      hostStarts: false,
      layout: 0,
      ...(this.options.choice ?? NO_CHOICE),
    });
  }

  private receive(bytes: Uint8Array): void {
    if (!this.options.readsGhosts && serverCodec.typeOf(bytes) === 'ghosts') return;
    let message: ServerMessage | null;
    try {
      message = serverCodec.decode(bytes, this.version);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.fail(error.code, error.message);
      return;
    }
    if (isSequenced(bytes)) this.received++;
    if (message?.type === 'bundle') {
      for (const each of message.messages) if (this.phase === 'seated') this.receive(each);
    } else if (message) {
      this.keepSeat(message);
      if (this.phase === 'seated') this.options.onMessage(message);
    }
  }

  private keepSeat(message: ServerMessage): void {
    const now = this.options.scheduler.now();
    if (message.type === 'welcome') {
      this.phase = 'seated';
      this.token = message.token;
      this.version = message.version;
      this.hasBeat = message.capabilities.includes('beat');
      this.confirm(message.received, now);
      for (const bytes of this.unconfirmed) this.socket?.send(bytes);
    } else if (message.type === 'pong') {
      this.heartbeat.takePong(message, now);
      this.confirm(message.received, now);
    } else if (message.type === 'probe') {
      this.heartbeat.takeProbe(message, now);
      this.sendTiming(now);
    } else if (message.type === 'bye') {
      // A protocol 2 server refuses any other hello.
      const stepsDown = message.code === 'version_mismatch' && this.version > OLDEST_PROTOCOL_VERSION;
      if (stepsDown) this.version = OLDEST_PROTOCOL_VERSION;
      if (stepsDown || message.code === 'reconnect') this.hangUp('dialling');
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
    this.heartbeat.restart();
    socket?.close();
  }

  private fail(code: ErrorCode, reason: string): void {
    this.hangUp('ended');
    this.options.onFailed(code, reason);
  }
}
