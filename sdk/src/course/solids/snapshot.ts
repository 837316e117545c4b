import { _Level } from '../level';
import { _Cells } from './cells';
import { _ScriptVariables } from './script_variables';

export namespace _Snapshot {
  export const BODIES_OPENED: int = 64;
  /** A body with more children holds other things than its own shapes and meshes. */
  export const MOST_OWN_PARTS: int = 8;
}

/**
 * What must be read of a level in one go, because games change it from their first frame on: which nodes there are,
 * where the bodies stand, their cells, and what scripts keep in variables. Most nodes of a large level are the shapes
 * and meshes inside its bodies, so past the first bodies those are left for `open`.
 */
@tool
export class _Snapshot extends RefCounted {
  /** In tree order, but for those that `open` has added. Racers and ghosts are left out. */
  nodes: unknown[] = [];
  /** For each of `nodes` that is a body, its global transform. Otherwise null. */
  poses: unknown[] = [];
  cells: Dictionary = {};
  variables: _ScriptVariables = new _ScriptVariables();
  private _left_out: Node[] = [];
  private _racers: Dictionary = {};
  private _opened: Dictionary = {};
  private _opens_left: float = _Snapshot.BODIES_OPENED;

  constructor(root: Node, racers: Node[]) {
    for (const racer of racers) this._racers.set(racer, true);
    this.add([root]);
    this._opens_left = INF;
  }

  /** In nodes and cells. */
  size(): int {
    let count: int = this.nodes.size();
    for (const each of this.cells.values() as _Cells[]) count += each.count();
    return count;
  }

  /** Appends what lies inside the body at `index`, unless that is here already. False if it is no body of the level. */
  open(index: int): boolean {
    const before = this.poses[index] as Transform3D | Transform2D | null;
    if (before === null || !is_instance_valid(this.nodes[index])) return false;
    if (this._opened.has(index)) return true;
    const body = this.nodes[index] as Node;
    if (this.is_racer_or_ghost(body)) {
      this.nodes[index] = null;
      return false;
    }
    const first: int = this.nodes.size();
    this.add(body.get_children(true));
    // The body may have moved since, with all in it.
    for (const inner of range(first, this.nodes.size())) {
      const pose = this.poses[inner] as Transform3D | Transform2D | null;
      if (pose !== null) this.poses[inner] = _Snapshot.carried(pose, body, before);
    }
    return true;
  }

  /** Whether a node is part of a racer, of a ghost, or of something that was on its way out. */
  leaves_out(node: Node): boolean {
    if (this.is_racer_or_ghost(node)) return true;
    for (const index of range(this._left_out.size())) {
      if (is_instance_valid(this._left_out[index]) && _Level.holds(this._left_out[index], node)) return true;
    }
    return false;
  }

  private add(siblings: Node[]): void {
    for (const node of siblings) {
      if (node.is_queued_for_deletion()) this._left_out.append(node);
      else if (this._opens_left > 0.0 || node.get_child_count(true) > _Snapshot.MOST_OWN_PARTS) this.add_opened(node);
      // This loop is the longest step of all, and these are most of what it meets.
      else if (node instanceof PhysicsBody3D) {
        this.nodes.append(node);
        this.poses.append(node.get_global_transform());
      } else if (node instanceof PhysicsBody2D) {
        this.nodes.append(node);
        this.poses.append(node.get_global_transform());
      } else this.add_opened(node);
    }
  }

  private add_opened(node: Node): void {
    if (this.is_racer_or_ghost(node)) {
      this._left_out.append(node);
      return;
    }
    if (node.get_script() !== null) this.variables.note(node);
    const is_body: boolean = _Level.is_body(node);
    if (is_body) {
      this._opens_left -= 1.0;
      this._opened.set(this.nodes.size(), true);
      if (_Level.is_tiled(node)) this.cells.set(node, new _Cells(node));
    }
    this.nodes.append(node);
    this.poses.append(is_body ? node.get('global_transform') : null);
    if (node.get_child_count(true) > 0) this.add(node.get_children(true));
  }

  private is_racer_or_ghost(node: Node): boolean {
    return this._racers.has(node) || node.has_meta(_Level.GHOST_KEY);
  }

  /** A pose inside `body`, as it was when `body` had the pose `before`. */
  private static carried(pose: unknown, body: Node, before: unknown): unknown {
    const now: unknown = body.get('global_transform');
    if (now === before || gd.typeof(pose) !== gd.typeof(before)) return pose;
    if (body instanceof Node2D) {
      const flat_back = gd.ops.mul(before as Transform2D, (now as Transform2D).affine_inverse());
      return gd.ops.mul(flat_back, pose as Transform2D);
    }
    const back = gd.ops.mul(before as Transform3D, (now as Transform3D).affine_inverse());
    return gd.ops.mul(back, pose as Transform3D);
  }
}
