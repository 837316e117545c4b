import { _Link } from '../link/link';
import { _State } from '../motion/state';
import { _GateTracker } from '../racer/gate_tracker';
import { _StateSampler } from '../racer/sampling/state_sampler';
import { _ClientMessages } from '../wire/client_messages';
import { _StateCodec } from '../wire/state_codec';
import { _Rig } from './rig';

export namespace _Run {
  /** A racer node that takes another's place this near to it carries on. Any other counts as a respawn. */
  export const SWAP_METERS: float = 0.5;
  /** A racer that the game places is there when it is this near, or has jumped most of the way. */
  export const ARRIVED_METERS: float = 0.2;
  export const JUMP_METERS: float = 2.0;
  export const LANDING_METERS: float = 4.0;
  export const NO_PLACEMENT: int = -1;
}

/** The local racer's way through one race: its states, its gates, and its respawns and corrections. */
export class _Run extends RefCounted {
  gates: _GateTracker;
  /** Where the racer was last sampled, in metres. */
  position: Vector3 = Vector3.ZERO;
  /** The gate count of the checkpoint on which the racer is yet to be sampled. */
  destination: int = _Run.NO_PLACEMENT;
  racer_instance: int = 0;
  private link: _Link;
  private sampler: _StateSampler = new _StateSampler();
  private has_begun: boolean = false;
  /** The last correction that the server ordered. The sampler has the last one carried out. */
  private correction: int = 0;
  private is_on_last_leg: boolean = false;
  private last_sim_steps: int = -1;

  constructor(seat: _Link, outline: Dictionary) {
    this.link = seat;
    this.gates = new _GateTracker(outline);
  }

  /** Before a physics step. The step will move a racer that the game has just placed, so look for it now. */
  prepare(rig: _Rig, sim: float): void {
    if (rig.racer_instance !== this.racer_instance) this.meet_racer(rig, sim);
    if (this.destination !== _Run.NO_PLACEMENT && !rig.auto_place) this.cut_if_arrived(rig);
  }

  /** After a physics step that counts as sim. */
  sample(rig: _Rig, sim: float, delta: float, lag: float): void {
    // The game may have replaced its racer in this very step.
    if (rig.racer_instance !== this.racer_instance) this.meet_racer(rig, sim);
    if (this.destination !== _Run.NO_PLACEMENT) {
      // Once more after the game's step, so that the state after the cut is on the very point.
      rig.hold_at(this.destination);
      this.cut_if_arrived(rig);
    }
    if (rig.racer === null || rig.course === null) {
      this.flush();
      return;
    }
    const states = this.sampler.step(
      rig.racer,
      rig.course._model,
      sim,
      delta,
      lag,
      rig.racer_state,
      rig.synced_properties,
    );
    const before: Vector3 = this.position;
    this.position = this.sampler.position;
    if (!states.is_empty()) {
      this.observe(rig, states[states.size() - 1]);
      this.send(states);
    }
    // The wait for a beat would come out of the finish's stall credit.
    if (this.is_on_last_leg && this.gates.meets_finish(before, this.position)) this.flush();
  }

  /** Sends the path up to the last step. A game that stops just past a gate must not wait for a beat. */
  flush(): void {
    const states = this.sampler.flush();
    if (!states.is_empty()) this.send(states);
  }

  respawn(rig: _Rig): void {
    if (this.destination === _Run.NO_PLACEMENT || this.sampler.correction === this.correction) {
      this.flush();
      this.destination = this.gates.passed;
    }
    rig.send_to(this.destination);
  }

  /** Returns false for a correction that the server is only repeating. */
  accept_correction(correction_number: int, passed: int): boolean {
    if (correction_number <= this.correction) return false;
    this.correction = correction_number;
    this.gates.restart_from(passed);
    this.destination = this.gates.passed;
    return true;
  }

  /** The next racer counts as a respawn wherever it stands. */
  forget_racer(): void {
    this.racer_instance = 0;
  }

  private meet_racer(rig: _Rig, sim: float): void {
    if (rig.course === null) return;
    const is_swap = this.racer_instance !== 0 && rig.position().distance_to(this.position) <= _Run.SWAP_METERS;
    this.racer_instance = rig.racer_instance;
    if (rig.racer === null || is_swap) return;
    const is_late = this.has_begun || sim > 0.0;
    if (!this.has_begun) {
      this.has_begun = true;
      this.position = rig.position();
      const first: _State[] = [
        this.sampler.begin(rig.racer, rig.course._model, rig.racer_state, rig.synced_properties),
      ];
      this.observe(rig, first[0]);
      this.send(first);
    }
    if (is_late) this.respawn(rig);
  }

  private cut_if_arrived(rig: _Rig): void {
    if (rig.racer === null || rig.course === null) return;
    const meters: float = rig
      .position()
      .distance_to(rig.placement.point_after(rig.racer, rig.course._model, this.destination));
    const moved: float = rig.position().distance_to(this.position);
    const has_landed = moved > _Run.JUMP_METERS && meters < minf(moved / 2.0, _Run.LANDING_METERS);
    if (meters > _Run.ARRIVED_METERS && !has_landed) return;
    this.destination = _Run.NO_PLACEMENT;
    this.sampler.cut();
    this.sampler.correction = this.correction;
  }

  private observe(rig: _Rig, state: _State): void {
    if (rig.racer instanceof Node3D) rig.placement.facing.observe(rig.racer, state.velocity);
    rig.stage.observe_racer(state);
  }

  private send(states: _State[]): void {
    for (const state of states) {
      // At a tiny time scale two steps can round to one sim, and sim must rise.
      this.last_sim_steps = maxi(this.last_sim_steps + 1, roundi(state.sim * _StateCodec.TIME_STEPS_PER_SECOND));
      state.sim = maxf(state.sim, (this.last_sim_steps - 0.49) / _StateCodec.TIME_STEPS_PER_SECOND);
      // The server drops the states from before a correction.
      if (state.correction === this.correction) this.gates.follow(state);
    }
    this.is_on_last_leg = this.gates.is_on_last_leg();
    this.link.send(_ClientMessages.states(states));
  }
}
