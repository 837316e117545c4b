import { _State } from '../../motion/state';
import { _StatePicker } from './state_picker';

export namespace _PathFollower {
  // A step is a jump when it is this much longer than the racer's recent ones. A stair is shorter.
  export const JUMP_METERS: float = 1.25;
  export const JUMP_FACTOR: float = 1.5;
  export const STRIDE_MEMORY_SECONDS: float = 0.3;
  /** Godot drops the time by which a frame is longer than about this. */
  export const LONGEST_STEP_SECONDS: float = 0.27;
}

/** Joins a racer's poses into a path for the picker: it measures their velocities, and finds where the path is cut. */
export class _PathFollower extends RefCounted {
  picker: _StatePicker = new _StatePicker();

  private _racer_id: int = 0;
  private _cuts: int = 0;
  private _placed: boolean = false;
  /** The speed of the fastest recent step. */
  private _stride_speed: float = 0.0;
  /** A sample far from the one before. The next step tells whether the game moved the racer, or launched it. */
  private _jump: _State | null = null;

  /** The caller sends `first` itself. */
  begin(first: _State, racer_id: int): void {
    this._racer_id = racer_id;
    this.picker.restart(first);
    this.picker.picked.clear();
  }

  /** The client has placed the racer: no path leads to where the next step finds it. */
  cut(): void {
    this._placed = true;
  }

  /** The sim from which the next step may give states that should leave at once. */
  due_sim(): float {
    return this._placed || this._jump !== null ? 0.0 : this.picker.beat_sim;
  }

  follow(sample: _State, racer_id: int): void {
    const swapped: boolean = racer_id !== this._racer_id;
    this._racer_id = racer_id;
    if (this._placed) {
      this._placed = false;
      this._jump = null;
      this._cut_to(sample, Vector3.ZERO);
      return;
    }
    if (this._jump !== null) this._settle_jump(this._jump, sample);

    const previous: _State = this.picker.last;
    const meters: float = sample.position.distance_to(previous.position);
    if (this._is_jump(meters, sample.sim - previous.sim)) this._jump = sample;
    else this._move_to(sample, swapped);
  }

  private _is_jump(meters: float, seconds: float): boolean {
    const usual_meters: float = this._stride_speed * minf(seconds, _PathFollower.LONGEST_STEP_SECONDS);
    return meters > usual_meters * _PathFollower.JUMP_FACTOR + _PathFollower.JUMP_METERS;
  }

  private _settle_jump(jump: _State, next: _State): void {
    this._jump = null;
    const onward: Vector3 = gd.ops.sub(next.position, jump.position);
    const seconds: float = next.sim - jump.sim;
    const leap: Vector3 = gd.ops.sub(jump.position, this.picker.last.position);
    const carried_on: Vector3 = gd.ops.mul(onward, (jump.sim - this.picker.last.sim) / seconds);
    if (carried_on.distance_to(leap) < leap.length() / 2.0) this._move_to(jump, false);
    else if (this._is_jump(onward.length(), seconds)) this._cut_to(jump, Vector3.ZERO);
    else this._cut_to(jump, gd.ops.div(onward, seconds));
  }

  private _move_to(sample: _State, swapped: boolean): void {
    const previous: _State = this.picker.last;
    const seconds: float = sample.sim - previous.sim;
    const movement: Vector3 = gd.ops.sub(sample.position, previous.position);
    const remembered: float = this._stride_speed * (1.0 - seconds / _PathFollower.STRIDE_MEMORY_SECONDS);
    this._stride_speed = maxf(movement.length() / seconds, remembered);
    // A new node in the old one's place has not moved there.
    sample.velocity = swapped ? previous.velocity : gd.ops.div(movement, seconds);
    sample.cuts = this._cuts;
    this.picker.add(sample, seconds);
  }

  private _cut_to(sample: _State, velocity: Vector3): void {
    this._cuts += 1;
    sample.cuts = this._cuts;
    sample.velocity = velocity;
    this.picker.restart(sample);
  }
}
