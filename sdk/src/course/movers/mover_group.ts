import { _Level } from '../level';
import { _Space } from '../space';
import { _Mover } from './mover';
import { _MovingBody } from './moving_body';

export namespace _MoverGroup {
  /** A clock that moves by more than this many physics steps at once has been reset. */
  export const MAX_STEPS: float = 4.0;
}

/** Movers on one clock. They are posed together, since one may carry another. */
@tool
export class _MoverGroup extends RefCounted {
  /** Counts the movers that entered or left a tree, or were set up anew, so that a course sees when to look again. */
  static changes: int = 0;

  movers: _Mover[] = [];
  /** In tree order, which makes an index mean the same on every client. */
  bodies: _MovingBody[] = [];
  sim: float = 0.0;
  pixels_per_meter: float = 100.0;
  /** How far a floating origin has moved the scene. Poses are given on the course, without it. */
  shift: Vector3 = Vector3.ZERO;
  private _index_by_id: Dictionary = {};
  private _animatable: _MovingBody[] = [];
  private _next_sim: float = 0.0;
  private _has_stepped: boolean = false;

  constructor(members: _Mover[]) {
    this.movers = members;
    for (const mover of members) {
      for (const node of mover.bodies()) {
        if (!this._index_by_id.has(node.get_instance_id())) this.add_body(node);
        this.bodies[this.index_of(node)].movers.append(mover);
      }
    }
  }

  static note_change(): void {
    _MoverGroup.changes += 1;
  }

  /** The index of the body that `node` is or lies under, or -1. */
  index_of(node: Node | null): int {
    let part = node;
    while (part !== null && !this._index_by_id.is_empty()) {
      const index: int = this._index_by_id.get(part.get_instance_id(), -1) as int;
      if (index >= 0 || _Level.is_body(part)) return index;
      part = part.get_parent();
    }
    return -1;
  }

  pose_of(index: int): Transform3D {
    if (index < 0 || index >= this.bodies.size() || !this.bodies[index].is_present()) return Transform3D.IDENTITY;
    return _Space.pose_of(this.bodies[index].node, this.pixels_per_meter).translated(gd.ops.minus(this.shift));
  }

  /** Brings every mover to `to`, which is normally one physics step on. */
  step(to: float, step_seconds: float): void {
    const passed: float = to - this.sim;
    const has_jumped = !this._has_stepped || passed < 0.0 || passed > step_seconds * _MoverGroup.MAX_STEPS;
    const from: float = has_jumped ? to : this.sim;
    // When the clock starts or stops, the bodies were sent elsewhere. Catching up would double their speed for a step.
    const was_foreseen = !has_jumped && absf(to - this._next_sim) < step_seconds * 0.75;
    this._next_sim = to + (to - from);
    this.sim = to;
    this._has_stepped = true;
    if (!this._animatable.is_empty()) {
      this.pose(this._next_sim);
      for (const body of this._animatable) {
        if (body.is_present()) body.note_target();
      }
    }
    for (const mover of this.movers) mover.play(from, to, has_jumped);
    for (const body of this._animatable) {
      if (body.is_present()) body.settle(was_foreseen, this.pixels_per_meter);
    }
  }

  /** Shows the scene at another time, until `restore`. */
  pose(at: float): void {
    for (const mover of this.movers) mover.pose(at);
  }

  restore(): void {
    this.pose(this.sim);
    for (const body of this._animatable) {
      if (this._has_stepped && body.is_present()) body.send_target();
    }
  }

  private add_body(node: Node): void {
    const body = new _MovingBody(node);
    this._index_by_id.set(node.get_instance_id(), this.bodies.size());
    this.bodies.append(body);
    if (body.is_animatable) this._animatable.append(body);
  }
}
