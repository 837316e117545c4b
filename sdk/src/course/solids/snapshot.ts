import { _Level } from '../level';
import { _Cells } from './cells';
import { _ScriptVariables } from './script_variables';

export namespace _Snapshot {
  export const BODIES_OPENED: int = 200;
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
  private _opened: Dictionary = {};
  private _opens_left: float = _Snapshot.BODIES_OPENED;

  constructor(root: Node, racers: Node[]) {
    this._left_out.assign(racers);
    this.add([root]);
    this._opens_left = INF;
  }

  /** In nodes and cells. */
  size(): int {
    let count: int = this.nodes.size();
    for (const each of this.cells.values() as _Cells[]) count += each.count();
    return count;
  }

  /** Appends what lies inside the body at `index`, unless that is here already. */
  open(index: int): void {
    const before = this.poses[index] as Transform3D | Transform2D | null;
    if (before === null || this._opened.has(index)) return;
    const body = this.nodes[index] as Node;
    const first: int = this.nodes.size();
    this.add(body.get_children(true));
    // The body may have moved since, with all in it.
    for (const inner of range(first, this.nodes.size())) {
      const pose = this.poses[inner] as Transform3D | Transform2D | null;
      if (pose !== null) this.poses[inner] = _Snapshot.carried(pose, body, before);
    }
  }

  /** Whether a node is part of a racer, of a ghost, or of something that was on its way out. */
  leaves_out(node: Node): boolean {
    for (const index of range(this._left_out.size())) {
      if (is_instance_valid(this._left_out[index]) && _Level.holds(this._left_out[index], node)) return true;
    }
    return false;
  }

  private add(siblings: Node[]): void {
    for (const node of siblings) {
      if (this._left_out.has(node)) continue;
      if (node.is_queued_for_deletion() || node.has_meta(_Level.GHOST_KEY)) {
        this._left_out.append(node);
        continue;
      }
      this.nodes.append(node);
      const children: int = node.get_child_count(true);
      // This loop is the longest step of all, and these are most of what it meets.
      if (node instanceof PhysicsBody3D) this.poses.append(node.get_global_transform());
      else if (node instanceof PhysicsBody2D) this.poses.append(node.get_global_transform());
      else if (!this.add_other(node)) {
        if (children > 0) this.add(node.get_children(true));
        continue;
      }
      if (this._opens_left > 0.0 || children > _Snapshot.MOST_OWN_PARTS) this.open_now(node);
    }
  }

  /** Returns whether it is a body all the same. */
  private add_other(node: Node): boolean {
    if (node.get_script() !== null) this.variables.note(node);
    const is_body: boolean = !(node instanceof MeshInstance3D) && _Level.is_body(node);
    this.poses.append(is_body ? node.get('global_transform') : null);
    if (is_body && _Level.is_tiled(node)) this.cells.set(node, new _Cells(node));
    return is_body;
  }

  private open_now(body: Node): void {
    this._opens_left -= 1.0;
    this._opened.set(this.nodes.size() - 1, true);
    if (body.get_script() !== null) this.variables.note(body);
    this.add(body.get_children(true));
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
