import { clientCodec, type Hello } from '../protocol/client-messages.js';
import { malformed, Refusal } from '../protocol/errors.js';
import { canGrow } from '../protocol/fields.js';
import { HANDSHAKE_SECONDS, MAX_MESSAGE_BYTES, MAX_NAME_BYTES } from '../protocol/limits.js';
import { serverCodec } from '../protocol/server-messages.js';
import { checkedChoice } from '../room/choice.js';
import type { RoomOptions } from '../room/options.js';
import type { Connection, ConnectionListener, Role } from '../seats/connection.js';
import { sendBye } from '../seats/seat.js';
import { askAdmission } from './admission.js';
import type { SeatInRoom, Seating } from './seating.js';
import { spendPassword } from './server-password.js';

function checkNames({ room, queue, password, name, playerId }: Hello): void {
  for (const [property, value] of Object.entries({ room, queue, password, player_name: name, player_id: playerId })) {
    if (Buffer.byteLength(value) <= MAX_NAME_BYTES) continue;
    throw new Refusal('limit_exceeded', `The ${property} is over ${MAX_NAME_BYTES} bytes long. Shorten it.`);
  }
}

/** One connection, from its handshake to the seat that it serves. */
export class Visit implements ConnectionListener {
  private hello: Hello | null = null;
  private greetedAt = 0;
  private admission: Hello | Refusal | null = null;
  private seated: SeatInRoom | null = null;
  private ended = false;

  constructor(
    private readonly connection: Connection,
    private readonly role: Role,
    private readonly openedAt: number,
    private readonly seating: Seating,
    private readonly options: RoomOptions,
  ) {}

  /** A visit is also over once its seat has ended it or moved to another. */
  get isOver(): boolean {
    return this.ended || (this.seated !== null && this.seated.seat.connection !== this.connection);
  }

  get isGreeting(): boolean {
    return !this.ended && this.seated === null;
  }

  receive(bytes: Uint8Array, now: number): void {
    if (this.isOver) return;
    try {
      if (bytes.length > MAX_MESSAGE_BYTES) {
        throw new Refusal('limit_exceeded', `A message is over ${MAX_MESSAGE_BYTES} bytes long.`);
      }
      if (this.seated) this.serve(this.seated, bytes, now);
      else this.greet(bytes, now);
    } catch (error) {
      this.fail(error, now);
    }
  }

  closed(now: number): void {
    if (this.isOver) return;
    this.ended = true;
    if (!this.seated) return;
    const { seat } = this.seated;
    seat.detach();
    // A client that never got its token cannot come back for the seat.
    if (!seat.confirmed) this.seating.remove(this.seated, 'seat_lost', 'The connection ended while joining.', now);
  }

  advance(now: number): void {
    try {
      if (this.admission) this.seatNewcomer(this.admission, now);
      else if (this.options.pauses.countedSeconds(this.openedAt, now) > HANDSHAKE_SECONDS) {
        const what = this.hello ? "The server's login check" : 'The handshake';
        throw new Refusal('reconnect', `${what} took over ${HANDSHAKE_SECONDS} s. Try again later.`);
      }
    } catch (error) {
      this.fail(error, now);
    }
  }

  fail(error: unknown, now: number): void {
    if (this.isOver) return;
    const isRefusal = error instanceof Refusal;
    const { code, message } = isRefusal ? error : new Refusal('kicked', 'The server hit an error. See its log.');
    if (this.seated) this.seating.remove(this.seated, code, message, now);
    else sendBye(this.connection, code, message);
    this.ended = true;
    if (!isRefusal) this.options.onError(error);
  }

  private greet(bytes: Uint8Array, now: number): void {
    let message = clientCodec.decode(bytes, this.hello?.version);
    if (!message) throw malformed(`there is no message of type ${bytes[0]} before the welcome`);
    // While the admit hook thinks, the client may already ping or give up.
    if (this.hello && (message.type === 'ping' || message.type === 'leave')) return;
    if (this.hello || message.type !== 'hello') throw malformed(`"${message.type}" came before the welcome`);
    checkNames(message);
    checkedChoice(message);
    const { password } = this.options;
    if (password && this.role === 'person' && message.token.length === 0) message = spendPassword(message, password);
    this.hello = message;
    this.greetedAt = now;
    if (message.token.length > 0)
      this.seated = this.seating.resume(message, this.connection, this.dialOf(message), now);
    else if (this.options.admit && this.role === 'person') void this.awaitAdmission(message);
    else {
      this.admission = message;
      this.seatNewcomer(message, now);
    }
  }

  /** A `hello` can be overtaken by that of a later dial. In protocol 2, only the order of opening tells. */
  private dialOf(hello: Hello): number {
    return canGrow(hello) ? hello.dial : (this.connection.openedAt ?? this.openedAt);
  }

  private async awaitAdmission(hello: Hello): Promise<void> {
    this.admission = await askAdmission(hello, this.options);
  }

  private seatNewcomer(hello: Hello | Refusal, now: number): void {
    if (hello instanceof Refusal) throw hello;
    if (hello.purpose === 'list') {
      // The game hangs up, since Godot loses a message that comes just before a close.
      this.admission = null;
      this.connection.send(serverCodec.encode({ type: 'roomList', rooms: this.seating.list(hello.queue) }));
      return;
    }
    const placed = this.seating.withRoom(hello, now);
    if (this.seating.awaitsEarlierRun(placed, this.greetedAt, now)) return;
    this.seated = this.seating.join(placed, this.connection, this.role, now);
  }

  private serve(seated: SeatInRoom, bytes: Uint8Array, now: number, isBundled = false): void {
    const { seat, room } = seated;
    const message = clientCodec.decode(bytes, seat.agreement.version);
    if (message?.type === 'bundle' && !isBundled && message.messages.length > 0) {
      for (const each of message.messages) if (!this.isOver) this.serve(seated, each, now, true);
      return;
    }
    seat.hear(bytes, message?.type === 'states' ? Math.max(1, message.states.length) : 1, now);
    if (!message) return;
    if (message.type === 'ping') seat.answerPing(message.id, message.received, now);
    else if (message.type === 'leave') this.seating.remove(seated, 'seat_lost', 'You left the room.', now);
    else if (message.type === 'hello') throw malformed('"hello" came twice');
    else if (message.type === 'bundle') throw malformed('a "bundle" is empty, or inside another');
    else if (message.type === 'echo') {
      const roundTripSeconds = seat.probes.echoed(message.id, message.held, now);
      if (roundTripSeconds !== null) room.measured(seat, roundTripSeconds, now);
    } else room.receive(seat, message, now);
  }
}
