import { _RacerParts } from '../channels/racer_parts';
import { _State } from '../motion/state';
import { _GoalWatch } from '../racer/goal_watch';
import { _StateSampler } from '../racer/sampling/state_sampler';
import { _Race } from '../session/race';
import { _Protocol } from '../wire/protocol';
import { _FlagTrail } from './flag_trail';
import { _FramePace } from './frame_pace';
import { _SceneBinding } from './scene_binding';

export namespace _RacerFeed {
  /** A racer node that takes another's place this near to it carries on. Any other counts as a respawn. */
  export const SWAP_METERS: float = 0.5;
  /** A racer that the game places is there when it is this near, or has jumped most of the way. */
  export const ARRIVED_METERS: float = 0.2;
  export const JUMP_METERS: float = 2.0;
  export const LANDING_METERS: float = 4.0;
  /** A racer that is out of the tree for no longer than this has only been given a new parent. */
  export const NEW_PARENT_SECONDS: float = 0.25;
  /** Rounding leaves a placed racer nearer to its point than this. */
  export const STILL_METERS: float = 0.001;
  export const NO_PLACEMENT: int = -1;
}

/** Feeds one race with the local racer's states, and cuts their path where the racer was placed. */
export class _RacerFeed extends RefCounted {
  /** Where the racer was last sampled, in metres. */
  position: Vector3 = Vector3.ZERO;
  /** The gate count of the checkpoint on which the racer is yet to be sampled. */
  destination: int = _RacerFeed.NO_PLACEMENT;
  pace: _FramePace = new _FramePace();
  private race: _Race;
  private scene: _SceneBinding;
  private sampler: _StateSampler = new _StateSampler();
  private goal: _GoalWatch = new _GoalWatch();
  private trail: _FlagTrail = new _FlagTrail();
  private racer_instance: int = 0;
  private parts: _RacerParts | null = null;
  /** The racer that has left the tree, and the sim at which it did. */
  private absent_instance: int = 0;
  private absent_since: float = 0.0;
  /** The client's `current_move` when it was last looked at. */
  private named_move: string = '';
  private has_begun: boolean = false;
  private is_on_last_leg: boolean = false;

  constructor(fed: _Race, binding: _SceneBinding) {
    this.race = fed;
    this.scene = binding;
  }

  /** The new scene's racer counts as a respawn, unless the game has put it on a flag of its own. */
  move_to(binding: _SceneBinding): void {
    this.scene = binding;
    this.racer_instance = 0;
  }

  /** Before a physics step. The step will move a racer that the game has just placed, so look for it now. */
  prepare(): void {
    if (this.scene.racer_instance !== this.racer_instance) this.meet_racer();
    if (this.destination !== _RacerFeed.NO_PLACEMENT && !this.scene.client.auto_place) this.cut_if_arrived();
    if (this.pace.moves_in_frames) this.pace.before_step(this.scene);
  }

  /** After a physics step that counts as sim. */
  sample(delta: float, lag: float): void {
    const scene = this.scene;
    // The game may have replaced its racer in this very step.
    if (scene.racer_instance !== this.racer_instance) this.meet_racer();
    if (scene.parts !== this.parts) this.take_parts();
    let sim: float = this.pace.stamp(scene, this.race.sim, delta, this.position);
    if (this.destination !== _RacerFeed.NO_PLACEMENT) {
      if (sim === _FramePace.SKIP) sim = this.race.sim;
      // Once more after the game's step, so that the state after the cut is on the very point.
      scene.hold();
      this.cut_if_arrived();
    }
    const racer = scene.racer;
    const course = scene.course;
    if (racer === null || course === null) {
      this.flush();
      return;
    }
    if (sim === _FramePace.SKIP) return;
    if (this.goal.is_touched && _GoalWatch.ends_run(scene.position().distance_to(this.position), delta)) this.flush();
    this.sampler.contact.reported = scene.client.grounded;
    const racer_state: int = scene.client.racer_state;
    if (scene.client.current_move !== this.named_move) this.name_move(scene.client.current_move);
    const states = this.sampler.step(racer, course, sim, delta, lag, racer_state, scene.synced_properties);
    const before: Vector3 = this.position;
    this.position = this.sampler.position;
    if (!states.is_empty()) {
      scene.observe(states[states.size() - 1]);
      this.send(states);
    }
    if (!this.is_on_last_leg) return;
    const gates = this.race.gates;
    this.goal.look(racer, course, gates.finish_ahead(this.position, _GoalWatch.WATCHED_METERS), this.position, sim);
    // The wait for a beat would come out of the finish's stall credit.
    if (gates.meets_finish(before, this.position)) this.flush();
  }

  /** Sends the path up to the last step. A game that stops just past a gate must not wait for a beat. */
  flush(): void {
    const states = this.sampler.flush();
    if (this.goal.is_touched) {
      this.goal.note_told();
      states.append(this.sampler.state_at_goal());
    }
    if (!states.is_empty()) this.send(states);
  }

  /** Since its last sample. To be placed is not to move. */
  has_moved(): boolean {
    if (this.scene.racer === null || this.scene.position() === this.position) return false;
    return (
      this.destination === _RacerFeed.NO_PLACEMENT || this.scene.meters_from_destination() > _RacerFeed.STILL_METERS
    );
  }

  respawn(): void {
    // A correction that is yet to be carried out keeps its destination.
    if (this.destination === _RacerFeed.NO_PLACEMENT || this.sampler.correction === this.race.correction) {
      this.flush();
      this.destination = this.race.gates.passed;
    }
    this.send_racer();
  }

  /** Sends the racer to its destination: by the alternative that it took, or the respawn point that it has touched since. */
  send_racer(): void {
    const gates = this.race.gates;
    if (this.destination !== gates.passed) this.scene.send_to(this.destination);
    else this.scene.send_to(this.destination, gates.alternative(), gates.respawn_point());
  }

  carry_out_correction(): void {
    this.destination = this.race.gates.passed;
    this.send_racer();
  }

  private meet_racer(): void {
    const scene = this.scene;
    if (scene.course === null) return;
    const is_swap = this.racer_instance !== 0 && scene.position().distance_to(this.position) <= _RacerFeed.SWAP_METERS;
    const is_back: boolean =
      scene.racer_instance === this.absent_instance &&
      this.race.sim - this.absent_since <= _RacerFeed.NEW_PARENT_SECONDS;
    this.absent_instance = scene.racer === null ? this.racer_instance : 0;
    this.absent_since = this.race.sim;
    this.racer_instance = scene.racer_instance;
    if (scene.racer === null) return;
    this.take_parts();
    if (is_swap || (is_back && this.is_where_it_left())) return;
    const is_late = this.has_begun || this.race.sim > 0.0;
    if (!this.has_begun) {
      this.has_begun = true;
      this.position = scene.position();
      this.sampler.gates = this.race.gates;
      const first = this.sampler.begin(scene.racer, scene.course, scene.client.racer_state, scene.synced_properties);
      const states: _State[] = [first];
      scene.observe(first);
      this.send(states);
    }
    if (!is_late) return;
    const is_free: boolean = this.destination === _RacerFeed.NO_PLACEMENT && this.race.server_knows('routes');
    if (is_free && this.trail.is_flag(scene.position(), this.position, scene.home))
      this.sampler.cut(this.race.correction);
    else this.respawn();
  }

  private is_where_it_left(): boolean {
    return this.scene.position().distance_to(this.position) <= _RacerFeed.JUMP_METERS;
  }

  /** A name that is too long for the wire is cut short. */
  private name_move(title: string): void {
    this.named_move = title;
    let sent: string = title.left(_Protocol.MAX_MOVE_NAME_BYTES);
    while (sent.to_utf8_buffer().size() > _Protocol.MAX_MOVE_NAME_BYTES) sent = sent.left(-1);
    this.sampler.move_name = sent;
  }

  private take_parts(): void {
    this.parts = this.scene.parts;
    this.sampler.take_parts(this.parts);
  }

  private cut_if_arrived(): void {
    const scene = this.scene;
    if (scene.racer === null || scene.course === null) return;
    const meters: float = scene.meters_from_destination();
    const moved: float = scene.position().distance_to(this.position);
    const has_landed = moved > _RacerFeed.JUMP_METERS && meters < minf(moved / 2.0, _RacerFeed.LANDING_METERS);
    if (meters > _RacerFeed.ARRIVED_METERS && !has_landed) return;
    this.destination = _RacerFeed.NO_PLACEMENT;
    this.sampler.cut(this.race.correction);
  }

  private send(states: _State[]): void {
    this.race.send_states(states);
    this.trail.follow(states[states.size() - 1]);
    this.is_on_last_leg = this.race.gates.is_on_last_leg();
  }
}
