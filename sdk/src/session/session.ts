import { GhostlineStats } from '../data/ghostline_stats';
import { _Link } from '../link/link';
import { _ClientMessages } from '../wire/client_messages';
import { _Protocol } from '../wire/protocol';
import { _ServerMessage } from '../wire/server_message';
import { _ServerMessages } from '../wire/server_messages';
import { _Dispatch } from './dispatch';
import { _EventSender } from './event_sender';
import { _Events } from './events';
import { _OwnProfile } from './own_profile';
import { _Race } from './race';
import { _Readiness } from './readiness';
import { _RecordRequests } from './record_requests';
import { _Room } from './room';
import { _Roster } from './roster';

export namespace _Session {
  /** The values of `GhostlineClient.Connection`. */
  export enum Connection {
    OFFLINE,
    CONNECTING,
    CONNECTED,
    RECONNECTING,
  }
}

/**
 * All that a client knows of its room, from `join` to `leave` or `failed`. It knows nothing of the scene tree: it is
 * given the time, and queues `events` for its driver.
 */
export class _Session extends RefCounted {
  link: _Link;
  events: _Events = new _Events();
  race: _Race;
  roster: _Roster = new _Roster();
  room: _Room = new _Room();
  readiness: _Readiness;
  profile: _OwnProfile;
  event_sender: _EventSender;
  records: _RecordRequests;
  /** Whether the seat has been given up. A link that has failed is left once the game has been told. */
  has_left: boolean = false;
  private dispatch: _Dispatch;
  private is_seat_announced: boolean = false;

  constructor(seat: _Link, outline: Dictionary) {
    this.link = seat;
    this.race = new _Race(seat, this.events, outline);
    this.readiness = new _Readiness(seat);
    this.profile = new _OwnProfile(seat);
    this.event_sender = new _EventSender(seat);
    this.records = new _RecordRequests(seat);
    this.dispatch = new _Dispatch(seat, this.events, this.race, this.roster, this.readiness, this.room, this.records);
  }

  connection(): _Session.Connection {
    if (this.link.seat_id < 0) return _Session.Connection.CONNECTING;
    if (this.link.state === _Link.State.OPEN) return _Session.Connection.CONNECTED;
    return this.link.state === _Link.State.CLOSED ? _Session.Connection.OFFLINE : _Session.Connection.RECONNECTING;
  }

  /** Handles the oldest message in the link's inbox. */
  handle_next(now: float): void {
    this.dispatch.handle(this.link.inbox.pop_front() as _ServerMessage, now);
  }

  /** Announces the seat as soon as there is one, and once to each listener. */
  announce_seat(): void {
    if (this.link.seat_id < 0 || this.is_seat_announced) return;
    this.is_seat_announced = true;
    this.events.announce('joined', [this.link.seat_id]);
  }

  /** The client that has listened so far is gone, and the next one has heard nothing. */
  forget_listener(): void {
    this.is_seat_announced = false;
  }

  /** Tells a new listener who is in the room. */
  announce_roster(): void {
    this.events.add(new _Events.RosterChanged());
    if (this.room.latest !== null) this.events.announce('room_changed', [this.room.describe()]);
    const racers = this.roster.racers(this.link.seat_id);
    if (!racers.is_empty()) this.events.announce('lobby_changed', [racers]);
    const standings = this.roster.standings();
    if (!standings.is_empty()) this.events.announce('standings_changed', [standings]);
  }

  /** Asks the game for the room's course, if that is due. Returns whether it did. */
  request_course(): boolean {
    const is_watching: boolean = this.race.phase === _Race.Phase.WATCHING;
    if (!(is_watching || this.race.phase === _Race.Phase.LOBBY) || !this.room.take_request(is_watching)) return false;
    const described = this.room.describe();
    this.events.announce('course_requested', [described.course_name, described.race_seed]);
    return true;
  }

  /** For a session that no client runs: it shows the server that it lives, and keeps only what a client will need. */
  idle(): void {
    const kept: _ServerMessage[] = [];
    for (const message of this.link.inbox) {
      if (message instanceof _ServerMessages.Probe) this.link.echo(message);
      else if (message.type !== _ServerMessages.Type.GHOSTS) kept.append(message);
    }
    this.link.inbox = kept;
  }

  /** Sends a playtester's report. Returns false if it is too long for one message. */
  send_report(json: string): boolean {
    const message = new _ClientMessages.Report(json);
    if (message.encode().size() > _Protocol.MAX_MESSAGE_BYTES) return false;
    this.link.send(message);
    return true;
  }

  leave(): void {
    this.has_left = true;
    this.link.leave();
    this.records.give_up();
    this.race.end();
  }

  /** 0 until the server has told its time. */
  server_time(now: float): float {
    return this.link.has_time() ? this.link.clock.time_at(now) : 0.0;
  }

  stats(ghost_delay_seconds: float): GhostlineStats {
    const figures = new GhostlineStats();
    figures.round_trip_seconds = this.link.clock.round_trip_seconds();
    figures.clock_error_seconds = this.link.clock.error_bound_seconds();
    figures.ghost_delay_seconds = ghost_delay_seconds;
    figures.backlog_seconds = this.link.backlog_seconds();
    figures.bytes_sent = this.link.bytes_sent;
    figures.bytes_received = this.link.bytes_received;
    figures.strikes = this.race.strikes;
    return figures;
  }
}
