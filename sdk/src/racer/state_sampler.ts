import { _Level } from '../course/level';
import { GhostlineCourse } from '../nodes/ghostline_course';
import { _State } from '../wire/state';
import { _Contact } from './contact';
import { _StatePicker } from './state_picker';
import { _SyncedValues } from './synced_values';

export namespace _StateSampler {
  // A step is a jump when it is this much longer than the racer's recent ones. A stair is shorter.
  export const JUMP_METERS: float = 1.25;
  export const JUMP_FACTOR: float = 1.5;
  export const STRIDE_MEMORY_SECONDS: float = 0.3;
}

/** Reads the racer after each physics step of a race, and gives the states to send. */
export class _StateSampler extends RefCounted {
  /** The number of the last correction, stamped on each state as it is sampled. */
  correction: int = 0;

  private _picker: _StatePicker = new _StatePicker();
  private _values: _SyncedValues = new _SyncedValues();
  private _contact: _Contact = new _Contact();
  private _racer_id: int = 0;
  private _cuts: int = 0;
  private _placed: boolean = false;
  /** The longest recent step. */
  private _stride_meters: float = 0.0;
  /** A sample far from the one before. The next step tells whether the game moved the racer, or launched it. */
  private _jump: _State | null = null;

  /** Starts a race, and gives its first state. */
  begin(racer: Node, course: GhostlineCourse, racer_state: int = 0, synced_properties: Array<unknown> = []): _State {
    this._picker = new _StatePicker();
    this._values = new _SyncedValues();
    this._racer_id = racer.get_instance_id();
    this._cuts = 0;
    this._placed = false;
    this._stride_meters = 0.0;
    this._jump = null;
    const state: _State = this._read(racer, course);
    state.racer_state = racer_state;
    state.game_values = this._values.collect(racer, synced_properties, 0.0);
    this._picker.restart(state);
    this._picker.picked.clear();
    return state;
  }

  /** The states to send now, often none. */
  step(
    racer: Node,
    course: GhostlineCourse,
    sim: float,
    delta: float,
    lag: float,
    racer_state: int,
    synced_properties: Array<unknown>,
  ): _State[] {
    if (delta <= 0.0 || sim <= this._picker.last.sim) return [];
    const sample: _State = this._read(racer, course);
    if (!sample.position.is_finite() || !sample.rotation.is_finite()) return [];
    sample.sim = sim;
    sample.lag = lag;
    sample.racer_state = racer_state;
    if (this._picker.last.resting && this._values.have_changed(racer, synced_properties, sim)) this._picker.stir();
    this._follow(sample, racer.get_instance_id());

    const states: _State[] = this._picker.picked;
    if (states.is_empty()) return [];
    this._picker.picked = [];
    states[states.size() - 1].game_values = this._values.collect(racer, synced_properties, sim);
    return states;
  }

  /** The client has placed the racer: no path leads to where the next step finds it. */
  cut(): void {
    this._placed = true;
  }

  /** The last sampled state if it has not been handed out. It is good until the next step. */
  unsent(): _State | null {
    return this._picker.has_unsent() ? this._picker.last : null;
  }

  private _follow(sample: _State, racer_id: int): void {
    const swapped: boolean = racer_id !== this._racer_id;
    this._racer_id = racer_id;
    if (this._placed) {
      this._placed = false;
      this._jump = null;
      this._cut_to(sample, Vector3.ZERO);
      return;
    }
    if (this._jump !== null) this._settle_jump(this._jump, sample);

    const previous: _State = this._picker.last;
    const meters: float = sample.position.distance_to(previous.position);
    const usual_meters: float = this._stride_meters * _StateSampler.JUMP_FACTOR;
    if (meters > usual_meters + _StateSampler.JUMP_METERS) this._jump = sample;
    else this._move_to(sample, swapped);
  }

  private _settle_jump(jump: _State, next: _State): void {
    this._jump = null;
    const onward: Vector3 = gd.ops.sub(next.position, jump.position);
    const seconds: float = next.sim - jump.sim;
    const leap: Vector3 = gd.ops.sub(jump.position, this._picker.last.position);
    if (onward.distance_to(leap) < leap.length() / 2.0) this._move_to(jump, false);
    else if (onward.length() > this._stride_meters * _StateSampler.JUMP_FACTOR + _StateSampler.JUMP_METERS) {
      this._cut_to(jump, Vector3.ZERO);
    } else this._cut_to(jump, gd.ops.div(onward, seconds));
  }

  private _move_to(sample: _State, swapped: boolean): void {
    const previous: _State = this._picker.last;
    const seconds: float = sample.sim - previous.sim;
    const movement: Vector3 = gd.ops.sub(sample.position, previous.position);
    const remembered: float = this._stride_meters * (1.0 - seconds / _StateSampler.STRIDE_MEMORY_SECONDS);
    this._stride_meters = maxf(movement.length(), remembered);
    // A new node in the old one's place has not moved there.
    sample.velocity = swapped ? previous.velocity : gd.ops.div(movement, seconds);
    sample.cuts = this._cuts;
    this._picker.add(sample, seconds);
  }

  private _cut_to(sample: _State, velocity: Vector3): void {
    this._cuts += 1;
    sample.cuts = this._cuts;
    sample.velocity = velocity;
    this._picker.restart(sample);
  }

  private _mover_under(racer: Node, course: GhostlineCourse): int {
    if (!racer.is_inside_tree() || !racer.get_tree().has_group(_Level.MOVERS)) return -1;
    const support = this._contact.floor_node(racer);
    // A game may also carry its racer by making it a child of the moving part.
    return course._mover_index_of(support === null ? racer.get_parent() : support);
  }

  private _read(racer: Node, course: GhostlineCourse): _State {
    const sample: _State = this._picker.blank();
    const pose: Transform3D = course._pose_of(racer);
    sample.position = pose.origin;
    sample.rotation = pose.basis.get_rotation_quaternion();
    sample.correction = this.correction;
    sample.grounded = this._contact.touches(racer, course);
    sample.mover_index = sample.grounded ? this._mover_under(racer, course) : -1;
    if (sample.mover_index >= 0) {
      const relative: Transform3D = gd.ops.mul(course._mover_pose(sample.mover_index).affine_inverse(), pose);
      sample.mover_position = relative.origin;
      sample.mover_rotation = relative.basis.get_rotation_quaternion();
    }
    return sample;
  }
}
