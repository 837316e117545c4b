import { GhostlineResult } from '../data/ghostline_result';
import { _Link } from '../link/link';
import { _ClientMessages } from '../wire/client_messages';
import { _GameData } from '../wire/game_data';
import { _ServerMessage } from '../wire/server_message';
import { _ServerMessages } from '../wire/server_messages';
import { _Events } from './events';
import { _Race } from './race';
import { _Readiness } from './readiness';
import { _RecordRequests } from './record_requests';
import { _Room } from './room';
import { _Roster } from './roster';
import { _Verifications } from './verifications';

/** The table of the server's messages, and their handlers. A handler changes the session and queues events. */
export class _Dispatch extends RefCounted {
  private handlers: Dictionary<int, Callable> = {};
  private link: _Link;
  private events: _Events;
  private race: _Race;
  private roster: _Roster;
  private readiness: _Readiness;
  private room: _Room;
  private records: _RecordRequests;
  /** The local time at which the present message is handled. */
  private now: float = 0.0;
  /** This racer's results whose rewards are pending, oldest first. */
  private undecided: GhostlineResult[] = [];
  private verifications: _Verifications = new _Verifications();

  constructor(
    seat: _Link,
    queue: _Events,
    own_race: _Race,
    lists: _Roster,
    own_readiness: _Readiness,
    own_room: _Room,
    requests: _RecordRequests,
  ) {
    this.link = seat;
    this.events = queue;
    this.race = own_race;
    this.roster = lists;
    this.readiness = own_readiness;
    this.room = own_room;
    this.records = requests;
    this.handlers.set(_ServerMessages.Type.PROBE, this.on_probe);
    this.handlers.set(_ServerMessages.Type.LOBBY, this.on_lobby);
    this.handlers.set(_ServerMessages.Type.STANDINGS, this.on_standings);
    this.handlers.set(_ServerMessages.Type.CAST, this.on_cast);
    this.handlers.set(_ServerMessages.Type.GHOSTS, this.on_ghosts);
    this.handlers.set(_ServerMessages.Type.COUNTDOWN, this.on_countdown);
    this.handlers.set(_ServerMessages.Type.CHECKPOINT, this.on_checkpoint);
    this.handlers.set(_ServerMessages.Type.MISSED, this.on_missed);
    this.handlers.set(_ServerMessages.Type.RETURNED, this.on_returned);
    this.handlers.set(_ServerMessages.Type.ALTERNATIVE, this.on_alternative);
    this.handlers.set(_ServerMessages.Type.FINISHED, this.on_finished);
    this.handlers.set(_ServerMessages.Type.CORRECTION, this.on_correction);
    this.handlers.set(_ServerMessages.Type.DISQUALIFIED, this.on_disqualified);
    this.handlers.set(_ServerMessages.Type.RESULTS, this.on_results);
    this.handlers.set(_ServerMessages.Type.REWARD, this.on_reward);
    this.handlers.set(_ServerMessages.Type.NOTICE, this.on_notice);
    this.handlers.set(_ServerMessages.Type.GEOMETRY_WANTED, this.on_geometry_wanted);
    this.handlers.set(_ServerMessages.Type.EVENT, this.on_event);
    this.handlers.set(_ServerMessages.Type.PROFILE, this.on_profile);
    this.handlers.set(_ServerMessages.Type.RACER_EVENT, this.on_racer_event);
    this.handlers.set(_ServerMessages.Type.GRID, this.on_grid);
    this.handlers.set(_ServerMessages.Type.SPLITS, this.on_splits);
    this.handlers.set(_ServerMessages.Type.ROOM, this.on_room);
    this.handlers.set(_ServerMessages.Type.CUT_OFF, this.on_cut_off);
    this.handlers.set(_ServerMessages.Type.PROVISIONAL, this.on_provisional);
    this.handlers.set(_ServerMessages.Type.WITHDRAWN, this.on_withdrawn);
    this.handlers.set(_ServerMessages.Type.LEADERBOARD, requests.on_leaderboard);
    this.handlers.set(_ServerMessages.Type.RUN_PIECE, requests.on_run_piece);
    this.handlers.set(_ServerMessages.Type.REQUEST_FAILED, requests.on_request_failed);
    this.handlers.set(_ServerMessages.Type.NEW_BEST, this.on_new_best);
    this.handlers.set(_ServerMessages.Type.INPUTS_WANTED, this.on_input_news);
    this.handlers.set(_ServerMessages.Type.INPUTS_KEPT, this.on_input_news);
    this.handlers.set(_ServerMessages.Type.VERIFICATION, this.on_verification);
  }

  /** A message with no handler is skipped. */
  handle(message: _ServerMessage, now: float): void {
    this.now = now;
    if (this.handlers.has(message.type)) this.handlers.get(message.type).call(message);
  }

  private on_probe(message: _ServerMessages.Probe): void {
    this.link.echo(message);
  }

  private on_lobby(message: _ServerMessages.Lobby): void {
    this.roster.set_lobby(message.racers);
    this.announce_lobby();
  }

  private on_profile(message: _ServerMessages.Profile): void {
    if (this.roster.set_profile(message)) this.announce_lobby();
  }

  private announce_lobby(): void {
    this.events.add(new _Events.RosterChanged());
    this.events.announce('lobby_changed', [this.roster.racers(this.link.seat_id)]);
  }

  private on_room(message: _ServerMessages.Room): void {
    this.room.latest = message;
    const are_racers_changed: boolean = this.roster.set_marks(message.spectators, message.loading);
    this.events.announce('room_changed', [this.room.describe()]);
    if (are_racers_changed) this.events.announce('lobby_changed', [this.roster.racers(this.link.seat_id)]);
  }

  private on_withdrawn(_message: _ServerMessages.Withdrawn): void {
    this.race.is_withdrawn = true;
    this.race.end();
    this.events.add(new _Events.RaceOver());
  }

  private on_cut_off(message: _ServerMessages.CutOff): void {
    this.race.cut_off_at = message.time;
    this.race.announce_cut_off(this.now);
  }

  private on_provisional(message: _ServerMessages.Provisional): void {
    this.events.announce('provisional_results', [this.roster.results(message.results)]);
  }

  private on_standings(message: _ServerMessages.Standings): void {
    this.roster.set_standings(message.standings);
    this.events.announce('standings_changed', [this.roster.standings()]);
  }

  private on_cast(message: _ServerMessages.Cast): void {
    this.roster.set_cast(message.ids);
    this.events.add(new _Events.RosterChanged());
  }

  private on_ghosts(message: _ServerMessages.Ghosts): void {
    if (!this.link.clock.racing) return;
    this.events.add(new _Events.GhostsMoved(message.ghosts, this.race.time_at(this.link.polled_at)));
  }

  private on_countdown(message: _ServerMessages.Countdown): void {
    this.link.send(new _ClientMessages.Acknowledge(message.start));
    this.roster.line_up();
    this.race.slot = this.roster.slots.get(this.link.seat_id, 0);
    this.room.note_countdown();
    this.race.count_down(message.time, message.racing, this.now);
  }

  private on_grid(message: _ServerMessages.Grid): void {
    this.roster.set_next_slots(message.slots);
  }

  private on_splits(message: _ServerMessages.Splits): void {
    this.roster.set_splits(message.racers);
  }

  private on_racer_event(message: _ServerMessages.RacerEvent): void {
    this.events.announce('racer_event_received', [message.id, message.name, _GameData.read(message.json)]);
  }

  private on_checkpoint(message: _ServerMessages.Checkpoint): void {
    const passed: int = maxi(1, message.passed);
    const gates: int = this.race.gates.gates_per_lap();
    this.race.gates.confirm(passed, message.sim);
    this.events.announce('checkpoint_passed', [(passed - 1) % gates, message.time]);
    if (passed % gates === 0) this.events.announce('lap_completed', [roundi(float(passed) / gates), message.time]);
  }

  private on_missed(message: _ServerMessages.Missed): void {
    this.events.announce('checkpoint_missed', [message.gate]);
  }

  private on_returned(message: _ServerMessages.Returned): void {
    this.race.gates.confirm_return(message.passed, message.sim);
    this.events.announce('progress_reset', [message.passed]);
  }

  private on_alternative(message: _ServerMessages.Alternative): void {
    this.race.gates.confirm_alternative(message.passed, message.which);
  }

  private on_finished(message: _ServerMessages.Finished): void {
    this.race.note_outcome();
    this.events.announce('finished', [message.place, message.time]);
  }

  private on_correction(message: _ServerMessages.Correction): void {
    if (!this.race.accept_correction(message.number, message.passed, message.wait)) return;
    this.race.note_strikes(message.strikes);
    this.events.add(new _Events.SentBack());
    this.events.announce('corrected', [message.reason]);
  }

  private on_disqualified(message: _ServerMessages.Disqualified): void {
    this.race.note_strikes(message.strikes);
    this.race.note_outcome();
    this.events.announce('disqualified', [message.reason]);
  }

  private on_results(message: _ServerMessages.Results): void {
    this.race.note_outcome();
    this.race.end();
    this.readiness.forget();
    this.records.changes += 1;
    this.events.add(new _Events.RaceOver());
    // A race that everybody left for the next level is not one more for the game to count.
    if (this.race.is_withdrawn && (message.results.is_empty() || message.results[0].place === 0)) return;
    const results = this.roster.results(message.results);
    for (const result of results) {
      if (result.racer_id !== this.link.seat_id) continue;
      this.verifications.note_result(result);
      if (result.reward_pending) this.undecided.append(result);
    }
    this.events.announce('race_ended', [results]);
  }

  private on_reward(message: _ServerMessages.Reward): void {
    if (this.undecided.is_empty()) return;
    const result: GhostlineResult = this.undecided.pop_front();
    result.reward_pending = false;
    result.rewarded = message.rewarded;
    this.events.announce('reward_decided', [result]);
  }

  private on_new_best(message: _ServerMessages.NewBest): void {
    this.records.changes += 1;
    this.events.announce('personal_best_set', [message.time, message.previous_best, message.place]);
    if (message.place === 1) this.events.announce('record_set', [message.time, message.previous_record]);
  }

  private on_input_news(message: _ServerMessage): void {
    this.events.add(new _Events.InputNews(message));
  }

  private on_verification(message: _ServerMessages.Verification): void {
    this.verifications.note_status(message.status);
    this.events.announce('verification_changed', [message.status, message.reason]);
  }

  private on_notice(message: _ServerMessages.Notice): void {
    push_warning(`Ghostline: ${message.text}`);
  }

  private on_geometry_wanted(_message: _ServerMessages.GeometryWanted): void {
    this.events.add(new _Events.GeometryWanted());
  }

  private on_event(message: _ServerMessages.Event): void {
    // biome-ignore lint/correctness/noGlobalObjectCalls: this JSON is a class of Godot
    const json = new JSON();
    if (json.parse(message.json) !== 0) this.link.reject(message);
    else this.events.announce('event_received', [message.name, json.data]);
  }
}
