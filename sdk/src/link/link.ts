import { _ServerClock } from '../clock/server_clock';
import { _Endpoint } from '../transport/endpoint';
import { _Transport } from '../transport/transport';
import { _ClientMessage } from '../wire/client_message';
import { _ClientMessages } from '../wire/client_messages';
import { _Decoder } from '../wire/decoder';
import { _Hello } from '../wire/hello';
import { _Protocol } from '../wire/protocol';
import { _ServerMessage } from '../wire/server_message';
import { _ServerMessages } from '../wire/server_messages';
import { _Agreement } from './agreement';
import { _Dialer } from './dialer';
import { _Exchange } from './exchange';
import { _FirstJoin } from './first_join';

export namespace _Link {
  export const SILENCE_SECONDS: float = 4.0;
  export const RESUME_SECONDS: float = 10.0;
  /** A join waits this much longer than the server waits for a login check, so that the server's answer comes first. */
  export const JOIN_MARGIN_SECONDS: float = 3.0;
  export const LEAVING_SECONDS: float = 2.0;
  /** Of a longer frame only this much counts: time in which the game was frozen is not silence. */
  export const LONGEST_FRAME_SECONDS: float = 0.5;

  /** What has piled up for a frozen game is read over many polls. Each takes the most that any of these allows. */
  export const MESSAGES_A_POLL: int = 6;
  export const MESSAGES_A_SECOND: float = 360.0;
  export const BACKLOG_SHARE: float = 0.01;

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
 * A seat on a server, kept across connections: it dials, greets, resumes and gives up. It knows nothing of racing.
 *
 * DIALING → GREETING → OPEN ⇄ STALLED. A lost connection leads back to DIALING, and any state to LEAVING or CLOSED.
 */
export class _Link extends RefCounted {
  state: _Link.State = _Link.State.DIALING;
  clock: _ServerClock = new _ServerClock();
  agreement: _Agreement;
  /** -1 until the server has given a seat. */
  seat_id: int = -1;
  /** Messages for the owner to act on and remove, each delivered once and in order. It echoes the probes. */
  inbox: _ServerMessage[] = [];
  /** Why the link is CLOSED. The code is 0 after `leave`. */
  error_code: int = 0;
  error_reason: string = '';
  bytes_sent: int = 0;
  bytes_received: int = 0;
  /** The local time of the last `poll`. */
  polled_at: float = this.read_time();
  /** Seconds for which the game has been running. Every timeout is on this clock. */
  awake: float = 0.0;

  private endpoint: _Endpoint;
  hello: _Hello;
  private dialer: _Dialer;
  private first_join: _FirstJoin;
  private exchange: _Exchange;
  private transport: _Transport | null = null;
  private decoder: _Decoder = new _Decoder();
  /** Sent before the first welcome, which says how to encode them. */
  private early: _ClientMessage[] = [];
  private arrived: PackedByteArray[] = [];
  /** The transport has closed. What came before that is read first. */
  private is_lost: boolean = false;
  /** Between the two polls before. One long gap is a freeze, and two are a slow game. */
  private last_gap: float = 0.0;
  private is_sending_backlog: boolean = false;
  private token: PackedByteArray = PackedByteArray();
  private dials: int = 0;
  private heard_at: float = 0.0;
  private entered_at: float = 0.0;

  constructor(target: _Endpoint, who: _Hello) {
    this.endpoint = target;
    this.hello = who;
    this.agreement = new _Agreement(target.url);
    this.exchange = new _Exchange(this.clock, this.agreement);
    this.dialer = new _Dialer(target);
    this.first_join = new _FirstJoin(target, this.dialer, 0.0);
  }

  /** Monotonic seconds. */
  static local_time(): float {
    return Time.get_ticks_usec() / 1000000.0;
  }

  /** A test of the clock replaces it. */
  read_time(): float {
    return _Link.local_time();
  }

  poll(): void {
    if (this.transport !== null && !this.is_lost)
      this.is_lost = this.transport.poll(this.arrived) === _Transport.Status.CLOSED;
    // Read after the socket, so that no message seems to have come sooner than it did.
    const now: float = this.read_time();
    const gap: float = minf(now - this.polled_at, _Link.LONGEST_FRAME_SECONDS);
    this.awake += gap;
    this.polled_at = now;
    if (!this.arrived.is_empty()) this.read_arrived(minf(gap, this.last_gap));
    this.last_gap = gap;
    if (this.is_lost && this.arrived.is_empty() && this.transport !== null)
      this.end_connection(this.transport.error_code, this.transport.error_reason);
    if (this.state !== _Link.State.OPEN) this.work_toward_open();
    else if (this.awake - this.heard_at > _Link.SILENCE_SECONDS) this.enter(_Link.State.STALLED);
    if (now >= this.exchange.heartbeat.overdue_at || this.is_sending_backlog) this.flush();
  }

  /** For a sequenced message, which arrives once and in order, whatever happens to the connection. */
  send(message: _ClientMessage): void {
    if (this.seat_id < 0) this.early.append(message);
    else this.exchange.add(message, this.polled_at);
    this.flush();
  }

  /** Answers a probe from the inbox. That is left to the owner, to show that it acts on what it is told. */
  echo(probe: _ServerMessages.Probe): void {
    const now: float = this.read_time();
    this.exchange.heartbeat.owe_echo(probe.id, now);
    if (now >= this.exchange.heartbeat.overdue_at) this.flush();
  }

  /** Lets a large message or many go at once, ahead of a `leave`. */
  open_window(): void {
    this.exchange.outbox.open_window();
  }

  /** Gives up the seat. Poll until CLOSED, so that the server hears of it. */
  leave(): void {
    if (this.state >= _Link.State.LEAVING) return;
    if (this.transport === null) {
      this.fail(0, '');
      return;
    }
    this.dialer.cancel();
    this.transmit(new _ClientMessages.Leave().encode(this.agreement.version));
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

  /** The owner finds a message senseless, so nothing more that the server says can be trusted. */
  reject(message: _ServerMessage): void {
    this.inbox.clear();
    this.give_up_on(`a malformed message of type ${message.type}`);
  }

  has_time(): boolean {
    return this.exchange.has_time;
  }

  /** A pong or a probe is timed by the frame that reads it, and a slow path lets few of them through unhindered. */
  needs_every_frame(): boolean {
    return !this.arrived.is_empty() || this.exchange.is_slow || this.exchange.heartbeat.is_waiting();
  }

  backlog_seconds(): float {
    return this.exchange.outbox.backlog_seconds(this.polled_at);
  }

  private enter(next: _Link.State): void {
    this.state = next;
    this.entered_at = this.awake;
  }

  private work_toward_open(): void {
    const waited: float = this.awake - this.entered_at;
    if (this.state >= _Link.State.LEAVING) {
      if (waited > _Link.LEAVING_SECONDS) this.fail(0, '');
    } else if (this.awake - this.heard_at > _Protocol.SEAT_KEPT_SECONDS) {
      const reason: string = `${this.endpoint.url} could not be reached for two minutes, so the seat is gone.`;
      this.fail(_Protocol.ErrorCode.CONNECTION_LOST, `${reason} Check the network and join again.`);
    } else if (this.state !== _Link.State.GREETING) this.dial();
    else if (waited > this.greeting_seconds()) this.end_connection(0, '');
  }

  private greeting_seconds(): float {
    return this.seat_id < 0 ? _Protocol.HANDSHAKE_SECONDS + _Link.JOIN_MARGIN_SECONDS : _Link.RESUME_SECONDS;
  }

  private dial(): void {
    const opened = this.dialer.poll(this.awake);
    if (opened !== null) this.greet(opened);
    else if (this.seat_id >= 0) this.dialer.dial(this.awake, true);
    else if (!this.first_join.go_on(this.awake))
      this.fail(_Protocol.ErrorCode.UNREACHABLE, this.first_join.explanation());
  }

  private greet(opened: _Transport): void {
    this.drop_transport();
    this.transport = opened;
    this.enter(_Link.State.GREETING);
    this.dials += 1;
    const version: int = this.agreement.version;
    this.transmit(this.hello.to_message(version, this.token, this.exchange.received, this.dials).encode(version));
  }

  private end_connection(code: int, reason: string): void {
    const may_be_old: boolean = code === _Protocol.ErrorCode.VERSION_MISMATCH || code === _Protocol.ErrorCode.MALFORMED;
    if (this.state === _Link.State.LEAVING) this.fail(0, '');
    else if (may_be_old && this.seat_id < 0 && this.agreement.step_down()) this.dial_older_server();
    else if (code > 0 && code < _Protocol.ErrorCode.RECONNECT) {
      this.fail(code, reason === '' ? `The server ended the connection with error code ${code}.` : reason);
    } else {
      if (code === _Protocol.ErrorCode.RECONNECT) this.first_join.cause = reason;
      this.drop_transport();
      this.enter(_Link.State.DIALING);
    }
  }

  private dial_older_server(): void {
    this.drop_transport();
    if (!this.is_server_fit()) return;
    this.enter(_Link.State.DIALING);
    this.dialer.reset();
    this.first_join = new _FirstJoin(this.endpoint, this.dialer, this.awake);
  }

  /** Fails the join if it is not. */
  private is_server_fit(): boolean {
    const problem: string = this.agreement.problem_with(this.hello.required);
    if (problem !== '') this.give_up(_Protocol.ErrorCode.VERSION_MISMATCH, problem);
    return problem === '';
  }

  private give_up_on(what: string): void {
    const cure: string = `Check that it is a Ghostline server of protocol ${_Protocol.OLDEST_PROTOCOL_VERSION} or later.`;
    this.give_up(_Protocol.ErrorCode.MALFORMED, `${this.endpoint.url} sent ${what}. ${cure}`);
  }

  private give_up(code: int, reason: string): void {
    if (this.transport !== null) this.leave();
    this.fail(code, reason);
  }

  private drop_transport(): void {
    if (this.transport !== null) this.transport.abort();
    this.transport = null;
    this.is_lost = false;
    // The server sends again what it must.
    this.arrived.clear();
  }

  private read_arrived(seconds: float): void {
    const allowed: float = maxf(seconds * _Link.MESSAGES_A_SECOND, this.arrived.size() * _Link.BACKLOG_SHARE);
    const count: int = maxi(_Link.MESSAGES_A_POLL, ceili(allowed));
    const due = this.arrived.slice(0, count);
    this.arrived = this.arrived.slice(count);
    for (const bytes of due) {
      this.bytes_received += bytes.size();
      this.receive(bytes, false);
    }
  }

  private receive(bytes: PackedByteArray, is_bundled: boolean): void {
    if (this.transport === null || this.state === _Link.State.LEAVING) return;
    const message = this.decoder.decode(bytes, this.agreement.version);
    if (message === null || !this.take(message, is_bundled, bytes[0] >= _Protocol.FIRST_SEQUENCED_TYPE)) {
      this.give_up_on(bytes.is_empty() ? 'an empty message' : `a malformed message of type ${bytes[0]}`);
    }
  }

  /** Returns false for a message that is out of place. */
  private take(message: _ServerMessage, is_bundled: boolean, is_sequenced: boolean): boolean {
    const type: int = message.type;
    if (type === _ServerMessages.Type.BYE) {
      this.end_connection((message as _ServerMessages.Bye).code, (message as _ServerMessages.Bye).reason);
    } else if (this.state === _Link.State.GREETING) {
      if (type === _ServerMessages.Type.WELCOME) return this.take_welcome(message as _ServerMessages.Welcome);
      const is_list: boolean = type === _ServerMessages.Type.ROOM_LIST && this.hello.purpose === _Protocol.Purpose.LIST;
      if (is_list) this.inbox.append(message);
      // Over ENet, ghosts can overtake the welcome.
      return is_list || type === _ServerMessages.Type.GHOSTS;
    } else if (type === _ServerMessages.Type.BUNDLE && !is_bundled) {
      for (const bytes of (message as _ServerMessages.Bundle).messages) this.receive(bytes, true);
    } else if (type === _ServerMessages.Type.PONG) {
      if (!this.exchange.take_pong(message as _ServerMessages.Pong, this.polled_at)) return false;
      this.dialer.reset();
      this.note_answer();
    } else if (type === _ServerMessages.Type.WELCOME || type === _ServerMessages.Type.BUNDLE) return false;
    else {
      if (is_sequenced) this.exchange.count_received();
      if (type === _ServerMessages.Type.PROBE)
        this.clock.add_probe((message as _ServerMessages.Probe).time, this.polled_at);
      if (type !== 0) this.inbox.append(message);
    }
    return true;
  }

  private take_welcome(welcome: _ServerMessages.Welcome): boolean {
    if (!this.agreement.settle(welcome.version, welcome.capabilities)) return false;
    if (!this.exchange.restart(welcome.received)) return false;
    if (!this.is_server_fit()) return true;
    for (const capability of this.hello.wanted) this.agreement.allows(capability);
    this.seat_id = welcome.racer_id;
    this.dialer.is_joining = false;
    this.token = welcome.token;
    for (const message of this.early) this.exchange.add(message, this.polled_at);
    this.early.clear();
    this.note_answer();
    return true;
  }

  private note_answer(): void {
    this.heard_at = this.awake;
    this.enter(_Link.State.OPEN);
    this.flush();
  }

  private flush(): void {
    if (this.state !== _Link.State.OPEN && this.state !== _Link.State.STALLED) return;
    for (const bytes of this.exchange.take_outgoing(this.read_time())) this.transmit(bytes);
    this.is_sending_backlog = this.exchange.outbox.can_send();
  }

  private transmit(message: PackedByteArray): void {
    if (this.transport === null) return;
    this.bytes_sent += message.size();
    this.transport.send(message);
  }
}
