import { _RacerParts } from '../../channels/racer_parts';
import { _Course } from '../../course/course';
import { _Level } from '../../course/level';
import { _Space } from '../../course/space';
import { _State } from '../../motion/state';
import { _GateTracker } from '../gate_tracker';
import { _Contact } from './contact';
import { _PathFollower } from './path_follower';
import { _SyncedValues } from './synced_values';

export namespace _StateSampler {
  /** A body that has changed by less is not reported again. */
  export const BODY_GRAIN_METERS: float = 0.05;

  /** The places in a noted step. The last two are there only on a mover. */
  export enum Noted {
    SIM,
    LAG,
    RACER_STATE,
    MOVE_NAME,
    RACER_ID,
    TRANSFORM,
    TOUCHES,
    MOVER_INDEX,
    MOVER_POSE,
  }
}

/**
 * Reads the racer after each physics step of a race, and gives the states to send. Most steps are only noted, and are
 * worked through together on the beat: code that runs once a frame finds the processor's cache cold every time.
 */
export class _StateSampler extends RefCounted {
  /** The number of the last correction, stamped on each state. */
  correction: int = 0;
  /** The game's name for the move in use, stamped likewise. */
  move_name: string = '';
  /** Where the last step found the racer on the course, in metres. */
  position: Vector3 = Vector3.ZERO;

  /** With these, the steps on both sides of a close pass are sent. */
  gates: _GateTracker | null = null;
  contact: _Contact = new _Contact();

  private _path: _PathFollower = new _PathFollower();
  private _values: _SyncedValues = new _SyncedValues();
  private _told_body: Vector3 = Vector3.ZERO;
  private _noted: Array<unknown> = [];
  private _noted_sim: float = 0.0;
  private _due_sim: float = 0.0;
  /** Null unless the racer has a model. */
  private _parts: _RacerParts | null = null;
  private _is_3d: boolean = true;
  private _no_states: _State[] = [];

  /** A racer with a model is sampled at its body's position, and with its model's rotation and looks. */
  take_parts(parts: _RacerParts | null): void {
    this._parts = parts !== null && parts.has_model() ? parts : null;
    this._values.parts = this._parts;
  }

  /** Starts a race, and gives its first state. */
  begin(racer: Node, course: _Course, racer_state: int = 0, synced_properties: Array<unknown> = []): _State {
    this._path = new _PathFollower();
    this._values = new _SyncedValues();
    this._values.parts = this._parts;
    this._is_3d = racer instanceof Node3D;
    this._noted_sim = 0.0;
    this._noted.clear();
    const state: _State = this._state_of(this._note(racer, course, 0.0, 0.0, racer_state));
    state.game_values = this._values.collect(this._look_of(racer), synced_properties, 0.0);
    this._told_body = Vector3.ZERO;
    this._tell_body(state, racer, course);
    this._path.begin(state, racer.get_instance_id());
    this._due_sim = this._path.due_sim();
    return state;
  }

  /** The states to send now, mostly none. */
  step(
    racer: Node,
    course: _Course,
    sim: float,
    delta: float,
    lag: float,
    racer_state: int,
    synced_properties: Array<unknown>,
  ): _State[] {
    if (delta <= 0.0 || sim <= this._noted_sim) return this._no_states;
    this._noted.append(this._note(racer, course, sim, lag, racer_state));
    this._noted_sim = sim;
    if (sim < this._due_sim) return this._no_states;

    const picker = this._path.picker;
    const look: Node = this._look_of(racer);
    if (picker.last.resting && this._values.have_changed(look, synced_properties, sim)) picker.stir(sim);
    this._catch_up();
    const states: _State[] = this._take_picked();
    if (states.is_empty()) return states;
    states[states.size() - 1].game_values = this._values.collect(look, synced_properties, sim);
    this._tell_body(states[0], racer, course);
    return states;
  }

  /** The states that tell the path up to the last step, for when the next beat may be long in coming. */
  flush(): _State[] {
    this._catch_up();
    this._path.picker.send_last();
    return this._take_picked();
  }

  /** The client has placed the racer: no path leads to where the next step finds it. */
  cut(last_correction: int = 0): void {
    this._catch_up();
    // The server drops the states from before a correction, and what they said of the body.
    if (last_correction !== this.correction) this._told_body = Vector3.ZERO;
    this.correction = last_correction;
    this._path.cut();
    this._due_sim = 0.0;
  }

  /** The last state again, a moment later and at rest, to say that the game's goal has stopped the racer there. */
  state_at_goal(): _State {
    const last: _State = this._path.picker.last;
    const state = new _State();
    for (const property of ['sim', 'lag', 'position', 'rotation', 'grounded', 'cuts', 'correction', 'racer_state'])
      state.set(property, last.get(property));
    state.resting = true;
    state.at_goal = true;
    return state;
  }

  private _tell_body(state: _State, racer: Node, course: _Course): void {
    const body: Vector3 = this.contact.measure(racer, course.node);
    if (body === Vector3.ZERO || body.distance_to(this._told_body) < _StateSampler.BODY_GRAIN_METERS) return;
    this._told_body = body;
    state.body = body;
  }

  private _look_of(racer: Node): Node {
    return this._parts === null ? racer : this._parts.look();
  }

  private _note(racer: Node, course: _Course, sim: float, lag: float, racer_state: int): Array<unknown> {
    let transform: Transform3D = _Space.transform_of(racer, course.node.pixels_per_meter);
    this.position = gd.ops.sub(transform.origin, course.origin.follow());
    if (this._parts !== null) transform = _Space.transform_of(this._parts.look(), course.node.pixels_per_meter);
    transform.origin = this.position;
    const seconds: float = maxf(sim - this._noted_sim, 0.0001);
    const touches: boolean = this.contact.touches(racer, course.node, this.position, seconds);
    const noted: Array<unknown> = [sim, lag, racer_state, this.move_name, racer.get_instance_id(), transform, touches];
    if (!touches || !racer.is_inside_tree() || !racer.get_tree().has_group(_Level.MOVERS)) return noted;
    const support = this.contact.floor_node(racer);
    // A game may also carry its racer by making it a child of the moving part.
    const mover_index: int = course.mover_index_of(support === null ? racer.get_parent() : support);
    if (mover_index >= 0) noted.append_array([mover_index, course.mover_pose(mover_index)]);
    return noted;
  }

  private _catch_up(): void {
    const picker = this._path.picker;
    const near = this.gates !== null && this.gates.grazes_gate(picker.last.position, this.position) ? this.gates : null;
    for (const entry of this._noted) {
      const noted = entry as Array<unknown>;
      if (!(noted[_StateSampler.Noted.TRANSFORM] as Transform3D).is_finite()) continue;
      const state: _State = this._state_of(noted);
      // The server sweeps gates along straight lines, and the one between two beats cuts a bend.
      const is_close: boolean = near !== null && near.grazes_gate(picker.last.position, state.position);
      if (is_close) picker.send_last();
      this._path.follow(state, noted[_StateSampler.Noted.RACER_ID] as int);
      if (is_close) picker.send_last();
    }
    this._noted.clear();
    this._due_sim = this._path.due_sim();
  }

  private _take_picked(): _State[] {
    const states: _State[] = this._path.picker.picked;
    this._path.picker.picked = [];
    return states;
  }

  private _state_of(noted: Array<unknown>): _State {
    const state = new _State();
    const pose: Transform3D = _Space.pose_in(noted[_StateSampler.Noted.TRANSFORM] as Transform3D, this._is_3d);
    state.sim = noted[_StateSampler.Noted.SIM] as float;
    state.lag = noted[_StateSampler.Noted.LAG] as float;
    state.racer_state = noted[_StateSampler.Noted.RACER_STATE] as int;
    state.move_name = noted[_StateSampler.Noted.MOVE_NAME] as string;
    state.position = pose.origin;
    state.rotation = pose.basis.get_rotation_quaternion();
    state.correction = this.correction;
    state.grounded = noted[_StateSampler.Noted.TOUCHES] as boolean;
    if (noted.size() <= _StateSampler.Noted.MOVER_INDEX) return state;
    const relative = gd.ops.mul((noted[_StateSampler.Noted.MOVER_POSE] as Transform3D).affine_inverse(), pose);
    state.mover_index = noted[_StateSampler.Noted.MOVER_INDEX] as int;
    state.mover_position = relative.origin;
    state.mover_rotation = relative.basis.get_rotation_quaternion();
    return state;
  }
}
