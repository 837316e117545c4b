import { _ServerClock } from '../clock/server_clock';
import { _Endpoint } from '../transport/endpoint';
import { _Transport } from '../transport/transport';
import { _ClientMessages } from '../wire/client_messages';
import { _Hello } from '../wire/hello';
import { _Protocol } from '../wire/protocol';
import { _Reader } from '../wire/reader';
import { _ServerMessages } from '../wire/server_messages';
import { _Dialer } from './dialer';
import { _Heartbeat } from './heartbeat';
import { _Outbox } from './outbox';

export namespace _Link {
  export const SILENCE_SECONDS: float = 4.0;
  export const GREETING_SECONDS: float = 10.0;
  /** As long as the server keeps a seat. */
  export const OUTAGE_SECONDS: float = 125.0;
  export const LEAVING_SECONDS: float = 2.0;
  export const SLOW_ROUND_TRIP_SECONDS: float = 0.1;
  /** Of a longer frame only this much counts: time in which the game was frozen is not silence. */
  export const LONGEST_FRAME_SECONDS: float = 0.5;

  export enum State {
    DIALING,
    GREETING,
    OPEN,
    /** The server has gone silent. The old connection may yet recover while a new one is dialled. */
    STALLED,
    LEAVING,
    CLOSED,
  }
}

/**
 * A seat on a server, kept across connections: hello, pings, sequencing and resume. It knows nothing of racing.
 *
 * DIALING → GREETING → OPEN ⇄ STALLED. A lost connection leads back to DIALING, and any state to LEAVING or CLOSED.
 */
export class _Link extends RefCounted {
  state: _Link.State = _Link.State.DIALING;
  clock: _ServerClock = new _ServerClock();
  /** Whether the clock has had a round trip. */
  has_time: boolean = false;
  /** -1 until the server has given a seat. */
  seat_id: int = -1;
  /** Messages for the owner to act on and remove, each delivered once and in order. It echoes the probes. */
  inbox: PackedByteArray[] = [];
  /** Why the link is CLOSED. The code is 0 after `leave`. */
  error_code: int = 0;
  error_reason: string = '';
  bytes_sent: int = 0;
  bytes_received: int = 0;
  /** The local time of the last `poll`. */
  polled_at: float = _Link.local_time();
  /** Seconds for which the game has been running. Every timeout is on this clock. */
  awake: float = 0.0;

  private endpoint: _Endpoint;
  private hello: _Hello;
  private dialer: _Dialer;
  private heartbeat: _Heartbeat;
  private transport: _Transport | null = null;
  private outbox: _Outbox = new _Outbox();
  private reader: _Reader = new _Reader();
  private decoder: _ServerMessages = new _ServerMessages();
  private arrived: PackedByteArray[] = [];
  private token: PackedByteArray = PackedByteArray();
  private received: int = 0;
  private is_slow: boolean = true;
  private heard_at: float = 0.0;
  private entered_at: float = 0.0;

  constructor(target: _Endpoint, who: _Hello) {
    this.endpoint = target;
    this.hello = who;
    this.heartbeat = new _Heartbeat(this.clock);
    this.dialer = new _Dialer(target);
    this.dialer.attempt(0.0);
  }

  /** Monotonic seconds. */
  static local_time(): float {
    return Time.get_ticks_usec() / 1000000.0;
  }

  poll(): void {
    const is_lost = this.transport !== null && this.transport.poll(this.arrived) === _Transport.Status.CLOSED;
    // Read after the socket, so that no message seems to have come sooner than it did.
    const now: float = Time.get_ticks_usec() / 1000000.0;
    this.awake += minf(now - this.polled_at, _Link.LONGEST_FRAME_SECONDS);
    this.polled_at = now;
    if (!this.arrived.is_empty()) {
      for (const message of this.arrived) this.receive(message);
      this.arrived.clear();
    }
    if (is_lost && this.transport !== null) this.end_connection(this.transport.error_code, this.transport.error_reason);
    if (this.state !== _Link.State.OPEN) this.work_toward_open();
    else if (this.awake - this.heard_at > _Link.SILENCE_SECONDS) this.enter(_Link.State.STALLED);
    if (now >= this.heartbeat.next_ping_at && this.is_welcomed()) this.ping();
  }

  /** A sequenced message arrives once and in order, whatever happens to the connection. Any other may be lost. */
  send(message: PackedByteArray): void {
    if (message[0] >= _Protocol.FIRST_SEQUENCED_TYPE) {
      this.outbox.add(message, this.polled_at);
      if (this.is_welcomed()) this.flush();
    } else if (this.is_welcomed()) this.transmit(message);
  }

  /** Answers a probe from the inbox. That is left to the owner, to show that it acts on what it is told. */
  echo(probe: PackedByteArray): void {
    this.reader.open(probe);
    this.send(_ClientMessages.echo(this.reader.unsigned()));
  }

  /** Gives up the seat. Poll until CLOSED, so that the server hears of it. */
  leave(): void {
    if (this.state >= _Link.State.LEAVING) return;
    if (this.transport === null) {
      this.fail(0, '');
      return;
    }
    this.dialer.cancel();
    this.transmit(_ClientMessages.leave());
    this.transport.close();
    this.enter(_Link.State.LEAVING);
  }

  fail(code: int, reason: string): void {
    if (this.state === _Link.State.CLOSED) return;
    this.dialer.cancel();
    this.drop_transport();
    this.error_code = code;
    this.error_reason = reason;
    this.enter(_Link.State.CLOSED);
  }

  /** The server's bytes are no message, so nothing more that it says can be trusted. */
  reject(message: PackedByteArray): void {
    const what: string = message.is_empty() ? 'an empty message' : `a malformed message of type ${message[0]}`;
    this.inbox.clear();
    this.leave();
    this.fail(
      _Protocol.MALFORMED,
      `${this.endpoint.url} sent ${what}. Check that it is a Ghostline server of protocol ${_Protocol.VERSION}.`,
    );
  }

  /** A pong or a probe is timed by the frame that reads it, and a slow path lets few of them through unhindered. */
  needs_every_frame(): boolean {
    return this.is_slow || this.heartbeat.is_waiting();
  }

  backlog_seconds(): float {
    return this.outbox.backlog_seconds(this.polled_at);
  }

  private is_welcomed(): boolean {
    return this.state === _Link.State.OPEN || this.state === _Link.State.STALLED;
  }

  private enter(next: _Link.State): void {
    this.state = next;
    this.entered_at = this.awake;
  }

  private work_toward_open(): void {
    const waited: float = this.awake - this.entered_at;
    if (this.state >= _Link.State.LEAVING) {
      if (waited > _Link.LEAVING_SECONDS) this.fail(0, '');
    } else if (this.awake - this.heard_at > _Link.OUTAGE_SECONDS) {
      const reason: string = `${this.endpoint.url} could not be reached for two minutes, so the seat is gone.`;
      this.fail(_Protocol.CONNECTION_LOST, `${reason} Check the network and join again.`);
    } else if (this.state !== _Link.State.GREETING) this.dial();
    else if (waited > _Link.GREETING_SECONDS) this.end_connection(0, '');
  }

  private dial(): void {
    if (this.seat_id >= 0) this.dialer.attempt_when_due(this.awake);
    const opened = this.dialer.poll(this.awake);
    if (opened !== null) {
      this.drop_transport();
      this.transport = opened;
      this.enter(_Link.State.GREETING);
      this.transmit(_ClientMessages.hello(this.hello, this.token, this.received));
    } else if (this.seat_id < 0 && this.dialer.is_idle()) this.end_connection(0, '');
  }

  private end_connection(code: int, reason: string): void {
    if (this.state === _Link.State.LEAVING) this.fail(0, '');
    else if (code > 0 && code < _Protocol.RECONNECT) {
      this.fail(code, reason === '' ? `The server ended the connection with error code ${code}.` : reason);
    } else if (this.seat_id < 0) this.fail(_Protocol.UNREACHABLE, this.endpoint.unreachable_message());
    else {
      this.drop_transport();
      this.enter(_Link.State.DIALING);
    }
  }

  private drop_transport(): void {
    if (this.transport !== null) this.transport.abort();
    this.transport = null;
  }

  private receive(message: PackedByteArray): void {
    if (this.transport === null || this.state === _Link.State.LEAVING) return;
    this.bytes_received += message.size();
    const type: int = message.is_empty() ? 0 : message[0];
    if (type === _ServerMessages.Type.PONG || type === _ServerMessages.Type.PROBE) {
      if (this.state === _Link.State.GREETING || !this.take_timing(type, message)) this.reject(message);
    } else if (type <= _ServerMessages.Type.BYE) {
      if (!this.take_greeting(type, this.decoder.decode(message))) this.reject(message);
    } else if (this.state !== _Link.State.GREETING) {
      if (type >= _Protocol.FIRST_SEQUENCED_TYPE) this.received += 1;
      this.inbox.append(message);
    } else if (type !== _ServerMessages.Type.GHOSTS) this.reject(message);
  }

  /** Takes `welcome` or `bye`. Returns false for one that is malformed or out of place. */
  private take_greeting(type: int, fields: Dictionary): boolean {
    if (fields.is_empty()) return false;
    if (type === _ServerMessages.Type.BYE) {
      this.end_connection(fields.get('code') as int, fields.get('reason') as string);
      return true;
    }
    if (this.state !== _Link.State.GREETING || !this.outbox.acknowledge(fields.get('received') as int)) return false;
    this.seat_id = fields.get('racer_id') as int;
    this.token = fields.get('token') as PackedByteArray;
    this.outbox.rewind();
    this.heartbeat.restart();
    this.note_answer();
    return true;
  }

  /** Takes a pong or a probe, which come too often to be made into dictionaries. Returns false for a malformed one. */
  private take_timing(type: int, message: PackedByteArray): boolean {
    const reader = this.reader;
    reader.open(message);
    const id: int = reader.unsigned();
    const server_time: float = reader.f64();
    const counted: int = type === _ServerMessages.Type.PONG ? reader.unsigned() : 0;
    if (reader.failed || reader.has_more()) return false;
    if (type === _ServerMessages.Type.PROBE) {
      this.clock.add_probe(server_time, this.polled_at);
      this.inbox.append(message);
      return true;
    }
    if (!this.outbox.acknowledge(counted)) return false;
    const trip: float = this.heartbeat.pong(id, server_time, this.polled_at);
    if (trip >= 0.0) {
      this.has_time = true;
      this.is_slow = trip > _Link.SLOW_ROUND_TRIP_SECONDS;
      this.outbox.fit_window(trip);
    }
    this.dialer.reset();
    this.note_answer();
    return true;
  }

  private note_answer(): void {
    this.heard_at = this.awake;
    this.enter(_Link.State.OPEN);
    this.flush();
  }

  private flush(): void {
    while (this.outbox.can_send()) this.transmit(this.outbox.take_next());
    // Only a pong opens the window again, so ask for one now.
    if (this.outbox.has_unsent() && !this.heartbeat.is_waiting()) this.ping();
  }

  private ping(): void {
    this.transmit(_ClientMessages.ping(this.heartbeat.ping(_Link.local_time()), this.received));
  }

  private transmit(message: PackedByteArray): void {
    if (this.transport === null) return;
    this.bytes_sent += message.size();
    this.transport.send(message);
  }
}
