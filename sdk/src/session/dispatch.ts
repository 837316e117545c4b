import { _Link } from '../link/link';
import { _State } from '../motion/state';
import { _ClientMessages } from '../wire/client_messages';
import { _Reader } from '../wire/reader';
import { _ServerMessages } from '../wire/server_messages';
import { _StateCodec } from '../wire/state_codec';
import { _Events } from './events';
import { _Race } from './race';
import { _Readiness } from './readiness';
import { _Roster } from './roster';

/** The table of the server's messages, and their handlers. A handler changes the session and queues events. */
export class _Dispatch extends RefCounted {
  private handlers: Dictionary<int, Callable> = {};
  private link: _Link;
  private events: _Events;
  private race: _Race;
  private roster: _Roster;
  private readiness: _Readiness;
  /** The local time at which the present message is handled. */
  private now: float = 0.0;
  private decoder: _ServerMessages = new _ServerMessages();
  private ghost_reader: _Reader = new _Reader();

  constructor(seat: _Link, queue: _Events, own_race: _Race, lists: _Roster, own_readiness: _Readiness) {
    this.link = seat;
    this.events = queue;
    this.race = own_race;
    this.roster = lists;
    this.readiness = own_readiness;
    this.handlers.set(_ServerMessages.Type.PROBE, this.on_probe);
    this.handlers.set(_ServerMessages.Type.LOBBY, this.on_lobby);
    this.handlers.set(_ServerMessages.Type.STANDINGS, this.on_standings);
    this.handlers.set(_ServerMessages.Type.CAST, this.on_cast);
    this.handlers.set(_ServerMessages.Type.GHOSTS, this.on_ghosts);
    this.handlers.set(_ServerMessages.Type.COUNTDOWN, this.on_countdown);
    this.handlers.set(_ServerMessages.Type.CHECKPOINT, this.on_checkpoint);
    this.handlers.set(_ServerMessages.Type.MISSED, this.on_missed);
    this.handlers.set(_ServerMessages.Type.FINISHED, this.on_finished);
    this.handlers.set(_ServerMessages.Type.CORRECTION, this.on_correction);
    this.handlers.set(_ServerMessages.Type.DISQUALIFIED, this.on_disqualified);
    this.handlers.set(_ServerMessages.Type.RESULTS, this.on_results);
    this.handlers.set(_ServerMessages.Type.NOTICE, this.on_notice);
    this.handlers.set(_ServerMessages.Type.GEOMETRY_WANTED, this.on_geometry_wanted);
    this.handlers.set(_ServerMessages.Type.EVENT, this.on_event);
  }

  /** A message with no handler is skipped. */
  handle(bytes: PackedByteArray, now: float): void {
    const type: int = bytes[0];
    const message: Dictionary<string, unknown> = { bytes: bytes };
    if (type !== _ServerMessages.Type.GHOSTS) {
      message.merge(this.decoder.decode(bytes));
      if (!message.has('type')) {
        this.link.reject(bytes);
        return;
      }
    }
    this.now = now;
    if (this.handlers.has(type)) this.handlers.get(type).call(message);
  }

  private on_probe(message: Dictionary): void {
    this.link.echo(message.get('bytes') as PackedByteArray);
  }

  private on_lobby(message: Dictionary): void {
    this.roster.set_lobby(message.get('items') as Dictionary[]);
    this.events.add(new _Events.RosterChanged());
    this.events.announce('lobby_changed', [this.roster.racers(this.link.seat_id)]);
  }

  private on_standings(message: Dictionary): void {
    this.roster.set_standings(message.get('items') as Dictionary[]);
    this.events.announce('standings_changed', [this.roster.standings()]);
  }

  private on_cast(message: Dictionary): void {
    this.roster.set_cast(message.get('items') as Dictionary[]);
    this.events.add(new _Events.RosterChanged());
  }

  private on_ghosts(message: Dictionary): void {
    if (!this.link.clock.racing) return;
    const ids: int[] = [];
    const states: _State[] = [];
    const reader = this.ghost_reader;
    reader.open(message.get('bytes') as PackedByteArray);
    while (reader.has_more()) {
      ids.append(reader.unsigned());
      states.append(_StateCodec.read(reader));
    }
    if (reader.failed) this.link.reject(message.get('bytes') as PackedByteArray);
    else this.events.add(new _Events.GhostsMoved(ids, states, this.race.time_at(this.link.polled_at)));
  }

  private on_countdown(message: Dictionary): void {
    this.link.send(_ClientMessages.acknowledge(message.get('start') as int));
    this.race.count_down(message.get('time') as float, message.get('racing') as boolean, this.now);
  }

  private on_checkpoint(message: Dictionary): void {
    const passed: int = maxi(1, message.get('passed') as int);
    const time: float = message.get('time') as float;
    const gates: int = this.race.gates.gates_per_lap();
    this.race.gates.confirm(passed, message.get('sim') as float);
    this.events.announce('checkpoint_passed', [(passed - 1) % gates, time]);
    if (passed % gates === 0) this.events.announce('lap_completed', [roundi(float(passed) / gates), time]);
  }

  private on_missed(message: Dictionary): void {
    this.events.announce('checkpoint_missed', [message.get('gate') as int]);
  }

  private on_finished(message: Dictionary): void {
    this.events.announce('finished', [message.get('place') as int, message.get('time') as float]);
  }

  private on_correction(message: Dictionary): void {
    const passed: int = message.get('passed') as int;
    if (!this.race.accept_correction(message.get('number') as int, passed, message.get('wait') as float)) return;
    this.race.note_strikes(message.get('strikes') as int);
    this.events.add(new _Events.SentBack());
    this.events.announce('corrected', [message.get('reason') as string]);
  }

  private on_disqualified(message: Dictionary): void {
    this.race.note_strikes(message.get('strikes') as int);
    this.events.announce('disqualified', [message.get('reason') as string]);
  }

  private on_results(message: Dictionary): void {
    this.race.end();
    this.readiness.forget();
    this.events.add(new _Events.RaceOver());
    this.events.announce('race_ended', [_Roster.results(message.get('items') as Dictionary[])]);
  }

  private on_notice(message: Dictionary): void {
    push_warning(`Ghostline: ${message.get('text') as string}`);
  }

  private on_geometry_wanted(_message: Dictionary): void {
    this.events.add(new _Events.GeometryWanted());
  }

  private on_event(message: Dictionary): void {
    // biome-ignore lint/correctness/noGlobalObjectCalls: this JSON is a class of Godot
    const json = new JSON();
    if (json.parse(message.get('json') as string) !== 0) this.link.reject(message.get('bytes') as PackedByteArray);
    else this.events.announce('event_received', [message.get('name') as string, json.data]);
  }
}
