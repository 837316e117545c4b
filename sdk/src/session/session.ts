import { GhostlineStats } from '../data/ghostline_stats';
import { _Link } from '../link/link';
import { _State } from '../motion/state';
import { _PlacementFacing } from '../racer/placement/placement_facing';
import { _ClientMessages } from '../wire/client_messages';
import { _Protocol } from '../wire/protocol';
import { _Reader } from '../wire/reader';
import { _ServerMessages } from '../wire/server_messages';
import { _StateCodec } from '../wire/state_codec';
import { _Application } from './application';
import { _Race } from './race';
import { _Rig } from './rig';
import { _Roster } from './roster';
import { _SplitScreen } from './split_screen';

export namespace _Session {
  export const GEOMETRY_CHUNK_BYTES: int = 8000;

  export enum Readiness {
    UNSAID = -1,
    NOT_READY = 0,
    READY = 1,
  }
}

/** One stay in a room, from `join` to `leave` or `failed`. It hands each of the server's messages to its owner. */
export class _Session extends RefCounted {
  application: _Application;
  link: _Link;
  race: _Race;
  roster: _Roster = new _Roster();
  split_screen: _SplitScreen;
  /** Null while no client has the session. */
  rig: _Rig | null = null;
  /** The game's last `set_ready` for the coming race. */
  chosen_readiness: int = _Session.Readiness.UNSAID;
  private sent_readiness: int = _Session.Readiness.NOT_READY;
  private is_geometry_wanted: boolean = false;
  private facing: _PlacementFacing | null = null;
  private decoder: _ServerMessages = new _ServerMessages();
  private ghost_reader: _Reader = new _Reader();

  constructor(wanted: _Application) {
    this.application = wanted;
    this.link = new _Link(wanted.endpoint, wanted.hello);
    this.race = new _Race(this.link, wanted.outline);
    this.split_screen = new _SplitScreen(`${wanted.endpoint.url} ${wanted.hello.room}`);
  }

  take_rig(rig: _Rig): void {
    this.rig = rig;
    // How the last scene's racer moved says how this one should face.
    if (this.facing !== null) rig.placement.facing.learn_from(this.facing);
    this.facing = rig.placement.facing;
  }

  /** Tells a client that has adopted the session what the one before it knew. */
  recap(rig: _Rig): void {
    this.roster.show_on(rig.stage);
    if (!this.roster.lobby_items.is_empty()) rig.announce('lobby_changed', [this.roster.racers(this.link.seat_id)]);
    if (!this.roster.standing_items.is_empty()) rig.announce('standings_changed', [this.roster.standings()]);
    this.race.restage(rig);
  }

  /** Acts on what has arrived, in order. If a handler takes the scene away, the rest waits for the next one. */
  drain(rig: _Rig): void {
    while (this.rig === rig && !this.link.inbox.is_empty()) {
      const bytes = this.link.inbox[0];
      this.link.inbox.remove_at(0);
      if (bytes[0] === _ServerMessages.Type.PROBE) {
        this.link.echo(bytes);
        continue;
      }
      const is_valid =
        bytes[0] === _ServerMessages.Type.GHOSTS
          ? this.take_ghosts(rig, bytes)
          : this.take(rig, this.decoder.decode(bytes));
      if (!is_valid) this.link.reject(bytes);
    }
  }

  /** Sends what the server waits for. Due after each poll and `drain`. */
  answer(rig: _Rig): void {
    if (this.is_geometry_wanted) this.send_geometry(rig);
    const readiness: int =
      this.chosen_readiness === _Session.Readiness.UNSAID ? int(rig.auto_ready) : this.chosen_readiness;
    if (readiness !== this.sent_readiness && this.link.clock.is_synced()) {
      this.sent_readiness = readiness;
      this.link.send(_ClientMessages.ready(readiness === _Session.Readiness.READY));
    }
  }

  /** Once a frame, at the local time `now`. */
  draw(rig: _Rig, now: float): void {
    // A watcher's clock may be unsynced, and its race marks the moment that it no longer is.
    if (this.link.clock.racing || (this.race.has_start && this.race.phase === _Race.Phase.LOBBY)) {
      const race_time: float = this.link.clock.time_at(now) - this.race.start_time;
      this.race.clock_offset = race_time - now;
      rig.stage.draw(race_time);
    }
    if (this.split_screen.is_needed && this.rig === rig)
      this.split_screen.update(rig, this.link.seat_id, this.race.phase !== _Race.Phase.LOBBY);
  }

  stats(rig: _Rig): GhostlineStats {
    const figures = new GhostlineStats();
    figures.round_trip_seconds = this.link.clock.round_trip_seconds();
    figures.clock_error_seconds = this.link.clock.error_bound_seconds();
    figures.ghost_delay_seconds = rig.stage.delay_seconds();
    figures.backlog_seconds = this.link.backlog_seconds();
    figures.bytes_sent = this.link.bytes_sent;
    figures.bytes_received = this.link.bytes_received;
    figures.strikes = this.race.strikes;
    return figures;
  }

  private take_ghosts(rig: _Rig, bytes: PackedByteArray): boolean {
    if (!this.link.clock.racing) return true;
    const race_time: float = this.race.time_at(this.link.polled_at);
    const reader = this.ghost_reader;
    const stage = rig.stage;
    const used_states: _State[] = stage.used_states;
    reader.open(bytes);
    while (reader.has_more()) {
      const id: int = reader.unsigned();
      const state = _StateCodec.read(reader, used_states.pop_back());
      if (reader.failed) return false;
      stage.add_state(id, state, race_time);
    }
    return true;
  }

  private take(rig: _Rig, message: Dictionary): boolean {
    if (message.is_empty()) return false;
    rig.refresh();
    const type: int = message.get('type') as int;
    if (type === _ServerMessages.Type.EVENT) return this.take_event(rig, message);
    if (type < _Protocol.FIRST_SEQUENCED_TYPE) this.take_list(rig, type, message.get('items') as Dictionary[]);
    else if (type === _ServerMessages.Type.RESULTS) this.end_race(rig, message.get('items') as Dictionary[]);
    else if (type === _ServerMessages.Type.NOTICE) push_warning(`Ghostline: ${message.get('text') as string}`);
    else if (type === _ServerMessages.Type.GEOMETRY_WANTED) this.is_geometry_wanted = true;
    else {
      if (type === _ServerMessages.Type.COUNTDOWN) {
        rig.stage.clear();
        this.roster.show_on(rig.stage);
      }
      this.race.hear(rig, type, message);
    }
    return true;
  }

  private take_list(rig: _Rig, type: int, items: Dictionary[]): void {
    if (type === _ServerMessages.Type.STANDINGS) {
      this.roster.standing_items = items;
      rig.announce('standings_changed', [this.roster.standings()]);
      return;
    }
    if (type === _ServerMessages.Type.CAST) this.roster.set_cast(items);
    else this.roster.set_lobby(items);
    this.roster.show_on(rig.stage);
    if (type === _ServerMessages.Type.LOBBY) rig.announce('lobby_changed', [this.roster.racers(this.link.seat_id)]);
  }

  private end_race(rig: _Rig, items: Dictionary[]): void {
    this.race.end(rig);
    // The server has cleared it, but a `ready` may have crossed the results on the wire. So say it either way.
    this.sent_readiness = _Session.Readiness.UNSAID;
    this.chosen_readiness = _Session.Readiness.UNSAID;
    rig.announce('race_ended', [_Roster.results(items)]);
  }

  private take_event(rig: _Rig, message: Dictionary): boolean {
    // biome-ignore lint/correctness/noGlobalObjectCalls: this JSON is a class of Godot
    const json = new JSON();
    if (json.parse(message.get('json') as string) !== 0) return false;
    rig.announce('event_received', [message.get('name'), json.data]);
    return true;
  }

  private send_geometry(rig: _Rig): void {
    rig.refresh();
    if (rig.course === null) return;
    this.is_geometry_wanted = false;
    const deflated = _ClientMessages.deflated_json(rig.course._model.geometry(rig.racer));
    for (const offset of range(0, deflated.size(), _Session.GEOMETRY_CHUNK_BYTES)) {
      const end: int = offset + _Session.GEOMETRY_CHUNK_BYTES;
      this.link.send(_ClientMessages.geometry(end >= deflated.size(), deflated.slice(offset, end)));
    }
  }
}
