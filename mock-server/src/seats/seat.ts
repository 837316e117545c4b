import { type ErrorCode, Refusal } from '../protocol/errors.js';
import { isSequenced } from '../protocol/fields.js';
import { type ServerMessage, serverCodec } from '../protocol/server-messages.js';
import type { Racer } from '../race/racer.js';
import { Allowance } from './allowance.js';
import type { Connection, Role } from './connection.js';
import { type GhostEntry, ghostMessages } from './ghost-messages.js';
import { Outbox } from './outbox.js';
import { Probes } from './probes.js';

const AWAY_SECONDS = 4;
const KEPT_SECONDS = 125;
/** Past this much unsent, only messages that must arrive are added. */
const CONGESTED_BYTES = 16 * 1024;

// The bursts hold a resumed backlog and a course's geometry.
const ITEMS_PER_SECOND = 500;
const ITEM_BURST = 20_000;
const BYTES_PER_SECOND = 64 * 1024;
const BYTE_BURST = 8 * 1024 * 1024;

export interface Identity {
  id: number;
  token: Uint8Array;
  name: string;
  playerId: string;
  role: Role;
}

export function sendBye(connection: Connection, code: ErrorCode, reason: string): void {
  connection.send(serverCodec.encode({ type: 'bye', code, reason }));
  connection.close(code, reason);
}

/** One client's place in a room. It outlives its links, and delivers every sequenced message once. */
export class Seat {
  connection: Connection | null = null;
  heardAt = 0;
  /** False until the client shows that it got its token. */
  confirmed = false;
  /** Why the host is to remove it, when that came to light outside its own message. */
  refusal: Refusal | null = null;
  bytesUp = 0;
  bytesDown = 0;
  readonly probes = new Probes();
  readonly outbox = new Outbox();
  private received = 0;
  private readonly items = new Allowance(ITEMS_PER_SECOND, ITEM_BURST);
  private readonly bytes = new Allowance(BYTES_PER_SECOND, BYTE_BURST);

  constructor(readonly identity: Identity) {}

  get id(): number {
    return this.identity.id;
  }

  refIn(room: string): Racer {
    const { id, name, playerId, role } = this.identity;
    return Object.freeze({ room, id, name, playerId, bot: role !== 'person' });
  }

  isAway(now: number): boolean {
    return !this.connection || now - this.heardAt > AWAY_SECONDS;
  }

  isExpired(now: number): boolean {
    return now - this.heardAt > KEPT_SECONDS;
  }

  /** Whether news sent now would still be news when the client reads it. */
  isListening(now: number): boolean {
    return now - this.probes.echoedAt <= AWAY_SECONDS && this.hasRoom();
  }

  attach(connection: Connection, clientReceived: number, enforced: boolean, now: number): void {
    this.outbox.acknowledge(clientReceived);
    this.disconnect('replaced', 'This seat was resumed on another connection.');
    this.connection = connection;
    this.heardAt = now;
    this.probes.restart(now);
    this.outbox.rewind();
    this.send({ type: 'welcome', racerId: this.id, token: this.identity.token, received: this.received, enforced });
    this.flush();
  }

  /** Counts a message that holds `items` states, or one. */
  hear(message: Uint8Array, items: number, now: number): void {
    if (!this.items.take(items, now) || !this.bytes.take(message.length, now)) {
      const limits = `${ITEMS_PER_SECOND} messages or ${BYTES_PER_SECOND / 1024} KiB a second`;
      throw new Refusal('limit_exceeded', `The game sends more than ${limits}. Send less.`);
    }
    this.probes.heardAfter(now - this.heardAt);
    this.heardAt = now;
    this.confirmed = true;
    this.bytesUp += message.length;
    if (isSequenced(message)) this.received++;
  }

  answerPing(id: number, clientReceived: number, now: number): void {
    this.outbox.acknowledge(clientReceived);
    if (this.hasRoom()) this.send({ type: 'pong', id, time: now, received: this.received });
    this.flush();
  }

  probe(now: number): void {
    const id = this.isAway(now) ? null : this.probes.due(now);
    if (id !== null && this.hasRoom()) this.send({ type: 'probe', id, time: now });
  }

  send(message: ServerMessage): void {
    this.sendEncoded(serverCodec.encode(message));
  }

  sendEncoded(message: Uint8Array): void {
    if (isSequenced(message)) {
      this.outbox.push(message);
      this.flush();
    } else {
      this.write(message);
    }
  }

  /** Unless they are `reliable`, the transport may lose them. */
  sendGhosts(entries: GhostEntry[], reliable: boolean): void {
    if (!this.connection) return;
    for (const message of ghostMessages(entries)) {
      this.bytesDown += message.length;
      if (reliable) this.connection.send(message);
      else this.connection.sendUnreliable(message);
    }
  }

  /** Ends the link. A client that is not coming back first gets all that it is owed. */
  disconnect(code: ErrorCode, reason: string): void {
    if (!this.connection) return;
    if (code !== 'replaced' && code !== 'reconnect') this.flush(Number.POSITIVE_INFINITY);
    const { connection } = this;
    this.connection = null;
    sendBye(connection, code, reason);
  }

  private hasRoom(): boolean {
    return this.connection !== null && this.connection.bufferedBytes < CONGESTED_BYTES;
  }

  private flush(windowBytes?: number): void {
    if (!this.connection) return;
    for (let next = this.outbox.next(windowBytes); next; next = this.outbox.next(windowBytes)) this.write(next);
  }

  private write(message: Uint8Array): void {
    if (!this.connection) return;
    this.bytesDown += message.length;
    this.connection.send(message);
  }
}
