import { _Link } from '../link/link';
import { _PlacementFloor } from '../racer/placement/placement_floor';
import { _ClientMessages } from '../wire/client_messages';
import { _ServerMessages } from '../wire/server_messages';
import { _Rig } from './rig';
import { _Run } from './run';

export namespace _Race {
  /** Less lag than this is the jitter of the engine's frames, and is not worth its bytes. */
  export const LEAST_LAG_SECONDS: float = 0.01;
  /** A racer held in mid-air learns of it this long before the start, so that its coyote time has run out. */
  export const LET_GO_SECONDS: float = 0.3;

  export enum Phase {
    LOBBY,
    COUNTDOWN,
    RACING,
    WATCHING,
  }
}

/**
 * The session's state machine, and the keeper of sim.
 *
 * LOBBY → COUNTDOWN → RACING → LOBBY, or LOBBY → WATCHING → LOBBY. A new countdown voids any phase.
 */
export class _Race extends RefCounted {
  phase: _Race.Phase = _Race.Phase.LOBBY;
  /** The server time of the start. */
  start_time: float = 0.0;
  has_start: boolean = false;
  sim: float = 0.0;
  strikes: int = 0;
  /** Race time minus local time, as of the last frame. */
  clock_offset: float = 0.0;
  private link: _Link;
  private outline: Dictionary;
  private run: _Run;
  /** The local time until which a correction holds racer and sim, or 0. */
  private held_until: float = 0.0;
  /** The racer that was last sent to the start. */
  private placed_instance: int = 0;
  /** Whether this scene has heard `race_started`. */
  private is_announced: boolean = false;
  /** A course's movers are fixed once a race is under way, so one that has none needs no more steps. */
  private moverless_course: int = 0;
  private began_paused: boolean = false;
  private has_warned: boolean = false;

  constructor(seat: _Link, course_outline: Dictionary) {
    this.link = seat;
    this.outline = course_outline;
    this.run = new _Run(seat, course_outline);
  }

  /** Seconds since the start by the server's clock, at a local time. */
  time_at(local: float): float {
    return this.link.clock.time_at(local) - this.start_time;
  }

  /** Takes a message about this client's own race. */
  hear(rig: _Rig, type: int, message: Dictionary): void {
    if (type === _ServerMessages.Type.COUNTDOWN) this.count_down(rig, message);
    else if (type === _ServerMessages.Type.CHECKPOINT) this.pass_checkpoint(rig, message);
    else if (type === _ServerMessages.Type.MISSED) rig.announce('checkpoint_missed', [message.get('gate')]);
    else if (type === _ServerMessages.Type.CORRECTION) this.correct(rig, message);
    else if (type === _ServerMessages.Type.FINISHED) {
      rig.announce('finished', [message.get('place'), message.get('time')]);
    } else if (type === _ServerMessages.Type.DISQUALIFIED) {
      this.strikes = message.get('strikes') as int;
      rig.announce('disqualified', [message.get('reason')]);
    }
  }

  end(rig: _Rig): void {
    this.enter(_Race.Phase.LOBBY);
    if (rig.course !== null) rig.course._model.movers.release(rig.client.get_instance_id());
  }

  /** A new scene has taken over, and learns where the race stands. */
  restage(rig: _Rig): void {
    this.is_announced = false;
    this.run.forget_racer();
    if (this.phase === _Race.Phase.COUNTDOWN) this.announce_countdown(rig);
  }

  /** The scene is going, and no more steps may come. */
  flush(): void {
    if (this.phase === _Race.Phase.RACING) this.run.flush();
  }

  respawn(rig: _Rig): void {
    if (this.phase === _Race.Phase.RACING) this.run.respawn(rig);
    else rig.send_to(0);
  }

  /** Runs ahead of the game's physics step. Returns whether `after_step` must follow it. */
  before_step(rig: _Rig, delta: float): boolean {
    const is_running: boolean = this.phase === _Race.Phase.RACING && this.is_announced && this.held_until === 0.0;
    const is_placed: boolean = this.placed_instance !== 0 && this.run.destination === _Run.NO_PLACEMENT;
    const is_routine: boolean = is_running && is_placed && this.run.racer_instance === rig.racer_instance;
    const counts_as_sim: boolean = is_routine || this.prepare_step(rig, delta);
    const course = rig.course;
    if (this.phase === _Race.Phase.LOBBY || course === null) return false;
    if (counts_as_sim) {
      this.began_paused = course.get_tree().paused;
      if (!this.began_paused) this.sim += delta;
      if (Engine.time_scale !== 1.0) this.warn_of_time_scale();
    }
    if (
      rig.course_instance !== this.moverless_course &&
      !course._model.movers.set_sim(this.sim, rig.client.get_instance_id()) &&
      this.sim > 0.0
    ) {
      this.moverless_course = rig.course_instance;
    }
    return this.phase !== _Race.Phase.WATCHING;
  }

  after_step(rig: _Rig, delta: float): void {
    if (this.phase === _Race.Phase.COUNTDOWN) this.hold_for_start(rig);
    if (this.phase !== _Race.Phase.RACING || delta <= 0.0) return;
    if (this.held_until > 0.0) {
      rig.hold_at(this.run.destination);
      return;
    }
    if (this.began_paused || rig.client.get_tree().paused) {
      // A pause can begin or end within a step, and a racer can be exempt from it. Only its movement tells.
      const has_moved = rig.racer !== null && rig.position().distance_to(this.run.position) > 0.0;
      this.sim += delta * (int(has_moved) - int(!this.began_paused));
      if (!has_moved) {
        this.run.flush();
        return;
      }
    }
    const lag: float = _Link.local_time() + this.clock_offset - this.sim;
    this.run.sample(rig, this.sim, delta, lag < _Race.LEAST_LAG_SECONDS ? 0.0 : lag);
  }

  private enter(next: _Race.Phase): void {
    this.phase = next;
    this.held_until = 0.0;
    this.clock_offset = this.time_at(this.link.polled_at) - this.link.polled_at;
    this.link.clock.racing = next === _Race.Phase.WATCHING ? this.link.clock.is_synced() : next !== _Race.Phase.LOBBY;
  }

  private count_down(rig: _Rig, message: Dictionary): void {
    this.start_time = message.get('time') as float;
    this.has_start = true;
    this.sim = 0.0;
    this.strikes = 0;
    this.run = new _Run(this.link, this.outline);
    this.placed_instance = 0;
    this.moverless_course = 0;
    this.is_announced = false;
    this.link.send(_ClientMessages.acknowledge(message.get('start') as int));
    this.enter((message.get('racing') as boolean) ? _Race.Phase.COUNTDOWN : _Race.Phase.WATCHING);
    if (this.phase === _Race.Phase.COUNTDOWN) this.announce_countdown(rig);
  }

  private announce_countdown(rig: _Rig): void {
    rig.announce('countdown_started', [maxf(0.0, -this.time_at(_Link.local_time()))]);
  }

  private keep_at_start(rig: _Rig): void {
    if (rig.racer_instance === this.placed_instance) rig.hold_at(0);
    else {
      this.placed_instance = rig.racer_instance;
      rig.send_to(0);
    }
  }

  private hold_for_start(rig: _Rig): void {
    rig.hold_at(0);
    if (!rig.auto_place || rig.racer === null || rig.course === null) return;
    if (this.time_at(_Link.local_time()) > -_Race.LET_GO_SECONDS) return;
    _PlacementFloor.feign_standing(rig.racer, rig.course.pixels_per_meter);
  }

  /** All that a step may need besides the routine. Returns whether the step counts as sim. */
  private prepare_step(rig: _Rig, delta: float): boolean {
    if (this.phase === _Race.Phase.COUNTDOWN) {
      this.keep_at_start(rig);
      if (this.phase === _Race.Phase.COUNTDOWN && this.time_at(_Link.local_time()) >= 0.0) {
        this.enter(_Race.Phase.RACING);
      }
    }
    if (this.phase === _Race.Phase.WATCHING) this.follow_race_clock(delta);
    return this.phase === _Race.Phase.RACING && this.prepare_racer(rig);
  }

  private prepare_racer(rig: _Rig): boolean {
    if (!this.is_announced) {
      this.is_announced = true;
      rig.announce('race_started');
      if (this.phase !== _Race.Phase.RACING || rig.course === null) return false;
    }
    // A game may spawn its racer only now.
    if (this.placed_instance === 0 && rig.racer !== null) this.keep_at_start(rig);
    if (this.held_until > 0.0) {
      if (_Link.local_time() < this.held_until) return false;
      this.held_until = 0.0;
      rig.send_to(this.run.destination);
    }
    this.run.prepare(rig, this.sim);
    return true;
  }

  private warn_of_time_scale(): void {
    if (this.has_warned) return;
    this.has_warned = true;
    push_warning(
      `Ghostline: Engine.time_scale is ${str(snappedf(Engine.time_scale, 0.01))} in a race. Below 1 the racer loses time, and above 1 it earns a clock strike. Keep it at 1 until the race ends.`,
    );
  }

  /** A watcher has no sim of its own. Its movers keep near the race clock, in even steps. */
  private follow_race_clock(delta: float): void {
    if (!this.link.clock.racing && !this.link.clock.is_synced()) return;
    this.link.clock.racing = true;
    const race_time: float = maxf(0.0, this.time_at(_Link.local_time()));
    this.sim = this.sim === 0.0 ? race_time : this.sim + clampf(race_time - this.sim, 0.9 * delta, 1.1 * delta);
  }

  private pass_checkpoint(rig: _Rig, message: Dictionary): void {
    const passed: int = maxi(1, message.get('passed') as int);
    const gates: int = this.run.gates.gates_per_lap();
    this.run.gates.confirm(passed, message.get('sim') as float);
    rig.announce('checkpoint_passed', [(passed - 1) % gates, message.get('time')]);
    if (passed % gates === 0) rig.announce('lap_completed', [roundi(float(passed) / gates), message.get('time')]);
  }

  private correct(rig: _Rig, message: Dictionary): void {
    if (this.phase !== _Race.Phase.RACING) return;
    if (!this.run.accept_correction(message.get('number') as int, message.get('passed') as int)) return;
    const wait_seconds: float = message.get('wait') as float;
    this.strikes = message.get('strikes') as int;
    this.held_until = wait_seconds > 0.0 ? this.link.polled_at + wait_seconds : 0.0;
    rig.send_to(this.run.destination);
    rig.announce('corrected', [message.get('reason')]);
  }
}
