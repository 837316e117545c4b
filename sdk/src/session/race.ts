import { _Link } from '../link/link';
import { _State } from '../motion/state';
import { _GateTracker } from '../racer/gate_tracker';
import { _ClientMessages } from '../wire/client_messages';
import { _Protocol } from '../wire/protocol';
import { _Events } from './events';

export namespace _Race {
  /** How much farther than its body the referee lets a racer reach. */
  export const SPARE_REACH_METERS: float = 0.4;

  export enum Phase {
    LOBBY,
    COUNTDOWN,
    RACING,
    WATCHING,
  }
}

/**
 * The session's state machine, and the keeper of sim. Each `now` is a local time.
 *
 * LOBBY → COUNTDOWN → RACING → LOBBY, or LOBBY → WATCHING → LOBBY. A new countdown voids any phase.
 */
export class _Race extends RefCounted {
  phase: _Race.Phase = _Race.Phase.LOBBY;
  /** Whether it is RACING, and the present scene has been told so. */
  is_under_way: boolean = false;
  /** Whether this racer has finished or is out, or the race has ended. */
  has_outcome: boolean = false;
  /** Whether the server has taken back the last countdown. */
  is_withdrawn: boolean = false;
  /** The race time at which the cut-off closes the race, or 0. */
  cut_off_at: float = 0.0;
  /** The course of the next countdown. */
  outline: Dictionary;
  sim: float = 0.0;
  strikes: int = 0;
  gates: _GateTracker;
  /** On the grid, from 1, or 0 for the start. */
  slot: int = 0;
  /** The number of the last correction that the server ordered. */
  correction: int = 0;
  /** The local time until which a correction holds racer and sim, or 0. */
  held_until: float = 0.0;
  /** Race time minus local time, as of the last frame. */
  clock_offset: float = 0.0;
  private link: _Link;
  private events: _Events;
  /** The server time of the start. */
  private start_time: float = 0.0;
  private has_start: boolean = false;
  private last_sim_steps: int = -1;
  private has_warned: boolean = false;

  constructor(seat: _Link, queue: _Events, course_outline: Dictionary) {
    this.link = seat;
    this.events = queue;
    this.outline = course_outline;
    this.gates = new _GateTracker(course_outline);
  }

  /** Seconds since the start, by the server's clock. */
  time_at(now: float): float {
    return this.link.clock.time_at(now) - this.start_time;
  }

  /** Once a frame. Gives the race time at which to draw the ghosts, or INF while there is none. */
  begin_frame(now: float): float {
    // A watcher's clock may be unsynced, and `follow_race_clock` marks the moment that it no longer is.
    if (!this.link.clock.racing && !(this.has_start && this.phase === _Race.Phase.LOBBY)) return INF;
    const race_time: float = this.link.clock.time_at(now) - this.start_time;
    this.clock_offset = race_time - now;
    return race_time;
  }

  count_down(server_time: float, is_racing: boolean, now: float): void {
    this.start_time = server_time;
    this.has_start = true;
    this.has_outcome = false;
    this.is_withdrawn = false;
    this.cut_off_at = 0.0;
    this.sim = 0.0;
    this.strikes = 0;
    this.gates = new _GateTracker(this.outline_from_slot());
    if (!this.server_knows('routes')) this.gates.forget_respawn_points();
    this.correction = 0;
    this.last_sim_steps = -1;
    this.enter(is_racing ? _Race.Phase.COUNTDOWN : _Race.Phase.WATCHING);
    this.events.add(new _Events.RaceReset());
    this.announce_phase(now);
  }

  /** Tells a scene that does not know yet where the race stands. It hears of a start before its next step. */
  announce_phase(now: float): void {
    this.is_under_way = false;
    if (this.phase === _Race.Phase.COUNTDOWN)
      this.events.announce('countdown_started', [maxf(0.0, -this.time_at(now))]);
    this.announce_cut_off(now);
  }

  announce_cut_off(now: float): void {
    if (this.cut_off_at > 0.0 && this.phase !== _Race.Phase.LOBBY)
      this.events.announce('cut_off_started', [maxf(0.0, this.cut_off_at - this.time_at(now))]);
  }

  /** Whether this racer is on the course, or about to be, with no outcome yet. */
  is_running(): boolean {
    return (this.phase === _Race.Phase.COUNTDOWN || this.phase === _Race.Phase.RACING) && !this.has_outcome;
  }

  note_outcome(): void {
    if (this.has_outcome) return;
    this.has_outcome = true;
    // In the lobby the game is on its next level already.
    if (this.phase !== _Race.Phase.LOBBY) this.events.add(new _Events.RunOver());
  }

  /** Before each physics step, until the race is under way. */
  await_start(now: float, delta: float): void {
    if (this.phase === _Race.Phase.WATCHING) this.follow_race_clock(now, delta);
    if (this.phase === _Race.Phase.COUNTDOWN && this.time_at(now) >= 0.0) this.enter(_Race.Phase.RACING);
    if (this.phase !== _Race.Phase.RACING) return;
    this.is_under_way = true;
    this.events.announce('race_started', []);
  }

  advance_sim(seconds: float): void {
    this.sim += seconds;
    if (Engine.time_scale !== 1.0) this.warn_of_time_scale();
  }

  server_knows(capability: string): boolean {
    return this.link.agreement.has(capability);
  }

  send_states(states: _State[]): void {
    for (const state of states) {
      if (state.at_goal || state.body !== Vector3.ZERO) this.fit_to_server(state);
      // At a tiny time scale two steps can round to one sim, and sim must rise.
      this.last_sim_steps = maxi(this.last_sim_steps + 1, roundi(state.sim * _Protocol.TIME_STEPS_PER_SECOND));
      state.sim = maxf(state.sim, (this.last_sim_steps - 0.49) / _Protocol.TIME_STEPS_PER_SECOND);
      // The server drops the states from before a correction.
      if (state.correction === this.correction) this.gates.follow(state);
    }
    this.link.send(new _ClientMessages.States(states));
  }

  /** Returns false for a correction that is out of place, or that the server is only repeating. */
  accept_correction(correction_number: int, passed: int, wait_seconds: float): boolean {
    if (this.phase !== _Race.Phase.RACING || correction_number <= this.correction) return false;
    this.correction = correction_number;
    this.gates.restart_from(passed);
    this.held_until = wait_seconds > 0.0 ? this.link.polled_at + wait_seconds : 0.0;
    return true;
  }

  /** Ends a correction's hold if its time is up, and returns whether it did. */
  release_if_due(now: float): boolean {
    if (now < this.held_until) return false;
    this.held_until = 0.0;
    return true;
  }

  note_strikes(count: int): void {
    this.strikes = count;
  }

  end(): void {
    this.enter(_Race.Phase.LOBBY);
  }

  /** As the referee has it for this racer, whose start is its slot. */
  private outline_from_slot(): Dictionary {
    const grid = this.outline.get('grid', []) as Array<unknown>;
    if (this.slot < 1 || this.slot > grid.size()) return this.outline;
    const own: Dictionary = this.outline.duplicate();
    own.set('start', grid[this.slot - 1]);
    return own;
  }

  /** An older server knows the body from the outline, and misses only a change. */
  private fit_to_server(state: _State): void {
    if (this.server_knows('bodies')) return;
    const first = this.outline.get('body', {}) as Dictionary;
    const has_grown: boolean =
      !first.is_empty() && state.body.y > (first.get('below') as float) + _Race.SPARE_REACH_METERS;
    if (state.at_goal || has_grown) this.link.agreement.allows('bodies');
    state.body = Vector3.ZERO;
    state.at_goal = false;
  }

  private enter(next: _Race.Phase): void {
    this.phase = next;
    this.is_under_way = false;
    this.held_until = 0.0;
    this.clock_offset = this.time_at(this.link.polled_at) - this.link.polled_at;
    this.link.clock.set_racing(
      next === _Race.Phase.WATCHING ? this.link.clock.is_synced() : next !== _Race.Phase.LOBBY,
    );
  }

  /** A watcher has no sim of its own. Its movers keep near the race clock, in even steps. */
  private follow_race_clock(now: float, delta: float): void {
    if (!this.link.clock.racing && !this.link.clock.is_synced()) return;
    this.link.clock.set_racing(true);
    const race_time: float = maxf(0.0, this.time_at(now));
    this.sim = this.sim === 0.0 ? race_time : this.sim + clampf(race_time - this.sim, 0.9 * delta, 1.1 * delta);
  }

  private warn_of_time_scale(): void {
    if (this.has_warned) return;
    this.has_warned = true;
    push_warning(
      `Ghostline: Engine.time_scale is ${str(snappedf(Engine.time_scale, 0.01))} in a race. Below 1 the racer loses time, and above 1 it earns a clock strike. Keep it at 1 until the race ends.`,
    );
  }
}
