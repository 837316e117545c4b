import { _Level } from '../level';
import { _Space } from '../space';
import { _MoverGroup } from './mover_group';
import { _MovingBody } from './moving_body';

export namespace _MoverPath {
  export const POSES_PER_SECOND: float = 30.0;
  export const MIN_STEPS: int = 32;
  export const MAX_STEPS: int = 1800;
  /** Movers that carry each other must all repeat within this many seconds. */
  export const MAX_COMMON_SECONDS: float = 180.0;
  export const TOLERANCE_METERS: float = 0.02;
}

/** A moving body's poses over one round of its movement. The caller has each step sampled, and restores the scene. */
@tool
export class _MoverPath extends RefCounted {
  /** How many poses follow the first. */
  steps: int = 0;
  private _body: _MovingBody;
  private _group: _MoverGroup;
  private _seconds: float = 0.0;
  private _loops: boolean = false;
  private _poses: Transform3D[] = [];
  private _poses_json: unknown[] = [];
  private _first_shape: Vector3 = Vector3.ZERO;
  private _keeps_shape: boolean = true;
  private _moves: boolean = false;

  constructor(body: _MovingBody, group: _MoverGroup) {
    this._body = body;
    this._group = group;
    if (!body.is_present()) {
      this.add(Transform3D.IDENTITY);
      return;
    }
    this._seconds = _MoverPath.seconds_of(body);
    this.add(this.pose_at(0.0));
    if (this._seconds === 0.0) return;
    this._loops = body.movers[0].driver().loops;
    this._first_shape = this.shape_now();
    this.steps = clampi(ceili(this._seconds * _MoverPath.POSES_PER_SECOND), _MoverPath.MIN_STEPS, _MoverPath.MAX_STEPS);
  }

  /** After how long all of a body's movers repeat or have ended, or 0 if there is no such time. */
  static seconds_of(body: _MovingBody): float {
    let longest: float = 0.0;
    for (const index of range(body.movers.size())) {
      if (!body.movers[index].is_present()) return 0.0;
      const driver = body.movers[index].driver();
      if (driver.seconds <= 0.0 || driver.loops !== body.movers[0].driver().loops) return 0.0;
      longest = maxf(longest, driver.seconds);
    }
    if (!body.movers[0].driver().loops) return longest;
    for (const rounds of range(1, maxi(1, floori(_MoverPath.MAX_COMMON_SECONDS / longest)) + 1)) {
      if (_MoverPath.all_repeat(body, longest * rounds)) return longest * rounds;
    }
    return 0.0;
  }

  private static all_repeat(body: _MovingBody, seconds: float): boolean {
    for (const mover of body.movers) {
      const rounds: float = seconds / mover.driver().seconds;
      if (absf(rounds - roundf(rounds)) > 0.0001) return false;
    }
    return true;
  }

  to_json(index: int): Dictionary<string, unknown> {
    const fallback = `mover ${index}`;
    const json: Dictionary<string, unknown> = {
      name: this._body.is_present() ? _Level.stable_name(this._body.node, fallback) : fallback,
      seconds: this._seconds > 0.0 ? this._seconds : 1.0,
      loops: this._loops,
      poses: this._poses_json,
    };
    for (const mover of this._body.movers) {
      if (mover.is_present() && !mover.node.throws_racers) json.set('throws', false);
    }
    return json;
  }

  /** From 1 to `steps`, in order. */
  sample(step: int): void {
    if (!this._body.is_present()) return;
    const pose = this.pose_at((this._seconds * step) / this.steps);
    this.add(pose);
    this._moves = this._moves || !_MoverPath.is_near(pose, this._poses[0]);
    this._keeps_shape = this._keeps_shape && this._first_shape.distance_to(this.shape_now()) < 0.01;
  }

  /** Returns whether the poses say where the body will be. */
  conclude(): boolean {
    if (!this._moves) this._poses_json.resize(1);
    if (this.steps === 0 || this._poses.size() <= this.steps || !this._body.is_present()) return false;
    // An animatable body that stood still is moved by something else.
    return this._keeps_shape && (this._moves || !this._body.is_animatable) && !this.jumps() && this.repeats();
  }

  private add(pose: Transform3D): void {
    this._poses.append(pose);
    this._poses_json.append(_Space.transform_json(pose));
  }

  private pose_at(sim: float): Transform3D {
    for (const mover of this._body.movers) mover.pose(sim);
    return _Space.pose_of(this._body.node, this._group.pixels_per_meter).translated(gd.ops.minus(this._group.shift));
  }

  /** Changes when the body is scaled, or its shapes move within it. */
  private shape_now(): Vector3 {
    let sum = _Space.transform_of(this._body.node, 1.0).basis.get_scale();
    for (const child of this._body.node.get_children()) {
      if (child instanceof CollisionShape3D || child instanceof CollisionPolygon3D) {
        sum = gd.ops.add(sum, gd.ops.mul(child.transform, Vector3.ONE));
      } else if (child instanceof CollisionShape2D || child instanceof CollisionPolygon2D) {
        sum = gd.ops.add(sum, _Space.from_2d(gd.ops.mul(child.transform, Vector2.ONE), 1.0));
      }
    }
    return sum;
  }

  /** A script may have been given the wrong period, or may depend on more than the time. */
  private repeats(): boolean {
    if (!this._loops) return true;
    for (const share of PackedFloat64Array([0.13, 0.41, 0.77])) {
      const step: int = floori(this.steps * share);
      if (!_MoverPath.is_near(this.pose_at(this._seconds * (7.0 + float(step) / this.steps)), this._poses[step]))
        return false;
    }
    return true;
  }

  /** Between two poses the referee would sweep a body that in truth jumps. */
  private jumps(): boolean {
    const moves: float[] = [];
    for (const step of range(1, this._poses.size()))
      moves.append(this._poses[step].origin.distance_to(this._poses[step - 1].origin));
    for (const step of range(moves.size())) {
      const around: float = maxf(moves[step - 1], moves[(step + 1) % moves.size()]);
      if (moves[step] > maxf(_MovingBody.LEAST_JUMP_METERS, around * 4.0)) return true;
    }
    return false;
  }

  private static is_near(a: Transform3D, b: Transform3D): boolean {
    const turn: float = a.basis.x.distance_to(b.basis.x) + a.basis.y.distance_to(b.basis.y);
    return a.origin.distance_to(b.origin) + turn < _MoverPath.TOLERANCE_METERS;
  }
}
