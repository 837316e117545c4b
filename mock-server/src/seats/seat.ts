import { isSequenced } from '../protocol/codec.js';
import { type ErrorCode, Refusal } from '../protocol/errors.js';
import { SEAT_KEPT_SECONDS } from '../protocol/limits.js';
import { encodeGhosts } from '../protocol/relayed-ghosts.js';
import { type ServerMessage, serverCodec } from '../protocol/server-messages.js';
import { heldSince } from '../protocol/timing.js';
import type { Racer } from '../race/racer.js';
import type { Agreement } from './agreement.js';
import { Allowance } from './allowance.js';
import type { Connection, Role } from './connection.js';
import { Outbox } from './outbox.js';
import { MAX_BEAT_BYTES, Outlet } from './outlet.js';
import type { Pauses } from './pauses.js';
import { Probes } from './probes.js';

const AWAY_SECONDS = 4;
/** A client that has sent this much since its last pong may be waiting for the next to send more. */
const URGENT_PONG_BYTES = 2048;

// The bursts hold a resumed backlog and a course's geometry.
export const ITEMS_PER_SECOND = 500;
export const ITEM_BURST = 20_000;
const BYTES_PER_SECOND = 64 * 1024;
const BYTE_BURST = 8 * 1024 * 1024;

export interface Identity {
  id: number;
  token: Uint8Array;
  name: string;
  playerId: string;
  role: Role;
  /** It takes none of the room's seats, and never races. */
  isSpectator: boolean;
}

export function sendBye(connection: Connection, code: ErrorCode, reason: string): void {
  connection.send(serverCodec.encode({ type: 'bye', code, reason }));
  connection.close(code, reason);
}

/** One client's place in a room. It outlives its links, and delivers every sequenced message once. */
export class Seat {
  heardAt = 0;
  /** The place of its connection in the order that the client dialled them. */
  dial = Number.NEGATIVE_INFINITY;
  /** False until the client shows that it got its token. */
  confirmed = false;
  /** Why the host is to remove it, when that came to light outside its own message. */
  refusal: Refusal | null = null;
  bytesUp = 0;
  readonly probes: Probes;
  readonly outbox = new Outbox();
  private readonly outlet: Outlet;
  private received = 0;
  private unansweredPing: { id: number; heardAt: number } | null = null;
  private bytesUpAtPong = 0;
  private readonly items = new Allowance(ITEMS_PER_SECOND, ITEM_BURST);
  private readonly bytes = new Allowance(BYTES_PER_SECOND, BYTE_BURST);

  constructor(
    readonly identity: Identity,
    readonly agreement: Agreement,
    private readonly pauses: Pauses,
  ) {
    this.probes = new Probes(pauses);
    this.outlet = new Outlet(agreement.capabilities.includes('beat'));
  }

  get connection(): Connection | null {
    return this.outlet.connection;
  }

  get bytesDown(): number {
    return this.outlet.bytesWritten;
  }

  get id(): number {
    return this.identity.id;
  }

  refIn(room: string): Racer {
    const { id, name, playerId, role } = this.identity;
    return Object.freeze({ room, id, name, playerId, bot: role !== 'person' });
  }

  /** Not counting the time in which the server could not have heard it. */
  silentSeconds(now: number): number {
    return this.pauses.countedSeconds(this.heardAt, now);
  }

  isAway(now: number): boolean {
    return !this.connection || this.silentSeconds(now) > AWAY_SECONDS;
  }

  isExpired(now: number): boolean {
    return this.silentSeconds(now) > SEAT_KEPT_SECONDS;
  }

  /** Whether news sent now would still be news when the client reads it. */
  isListening(now: number): boolean {
    return now - this.probes.echoedAt <= AWAY_SECONDS && this.outlet.hasRoom;
  }

  secondsSinceBeat(now: number): number | null {
    return this.outlet.secondsSinceBeat(now);
  }

  attach(connection: Connection, clientReceived: number, enforced: boolean, now: number): void {
    this.outbox.acknowledge(clientReceived);
    this.disconnect('replaced', 'This seat was resumed on another connection.');
    this.outlet.open(connection);
    this.unansweredPing = null;
    this.heardAt = now;
    this.probes.restart(now);
    this.outbox.rewind();
    const { id: racerId, token } = this.identity;
    this.send({ type: 'welcome', racerId, token, received: this.received, enforced, ...this.agreement });
    this.flush();
  }

  /** The connection has ended by itself. */
  detach(): void {
    this.outlet.connection = null;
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
    this.unansweredPing = { id, heardAt: now };
    if (!this.outlet.isBeating(now) || this.bytesUp - this.bytesUpAtPong > URGENT_PONG_BYTES) {
      this.holdPong(now);
      this.outlet.release();
    }
    this.flush();
  }

  /** Sends the probe that is due, and whatever waited for a beat that has not come. */
  advance(now: number): void {
    const isBeating = this.outlet.isBeating(now);
    const hasProbe = !(isBeating && this.probes.mayNextRide) && this.holdProbe(now);
    if (isBeating && !hasProbe) return;
    this.holdPong(now);
    this.outlet.release();
  }

  /** A message that the client has no capability for is left out. */
  send(message: ServerMessage): void {
    const capability = serverCodec.capabilityFor(message.type);
    if (capability && !this.agreement.capabilities.includes(capability)) return;
    const bytes = this.encode(message);
    if (isSequenced(bytes)) {
      this.outbox.push(bytes);
      this.flush();
    } else {
      this.outlet.write(bytes);
    }
  }

  /** For a message that is not sequenced, and can wait for the next ghosts. */
  sendWithBeat(message: ServerMessage, now: number): void {
    this.outlet.hold(this.encode(message));
    if (!this.outlet.isBeating(now)) this.outlet.release();
  }

  /** Each of `ghosts` comes from `encodeGhost`. */
  sendGhosts(ghosts: Uint8Array[], reliable: boolean, now: number): void {
    const bytes = encodeGhosts(ghosts, this.agreement.version);
    if (bytes.length > MAX_BEAT_BYTES) {
      const each = Math.max(1, Math.floor((ghosts.length * MAX_BEAT_BYTES) / bytes.length));
      for (let at = 0; at < ghosts.length; at += each) this.sendGhosts(ghosts.slice(at, at + each), reliable, now);
      return;
    }
    this.holdPong(now);
    if (this.outlet.isBeating(now) && this.probes.mayNextRide) this.holdProbe(now);
    this.outlet.writeBeat(bytes, reliable, now);
  }

  /** Ends the link. A client that is not coming back first gets all that it is owed. */
  disconnect(code: ErrorCode, reason: string): void {
    const { connection } = this;
    if (!connection) return;
    if (code !== 'replaced' && code !== 'reconnect') this.flush(Number.POSITIVE_INFINITY);
    this.outlet.release();
    this.detach();
    sendBye(connection, code, reason);
  }

  private encode(message: ServerMessage): Uint8Array {
    return serverCodec.encode(message, this.agreement.version);
  }

  // These two are stamped now, so the caller writes them at once.
  private holdPong(now: number): void {
    const ping = this.unansweredPing;
    this.unansweredPing = null;
    if (!ping || !this.outlet.hasRoom) return;
    this.bytesUpAtPong = this.bytesUp;
    const time = Math.max(now, ping.heardAt);
    const held = heldSince(ping.heardAt, time);
    this.outlet.hold(this.encode({ type: 'pong', id: ping.id, time, received: this.received, held }));
  }

  private holdProbe(now: number): boolean {
    const id = this.isAway(now) ? null : this.probes.due(now);
    if (id === null || !this.outlet.hasRoom) return false;
    this.outlet.hold(this.encode({ type: 'probe', id, time: now }));
    return true;
  }

  private flush(windowBytes?: number): void {
    if (!this.connection) return;
    for (let next = this.outbox.next(windowBytes); next; next = this.outbox.next(windowBytes)) this.outlet.write(next);
  }
}
