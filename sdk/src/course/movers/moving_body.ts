import { _Level } from '../level';
import { _Space } from '../space';
import { _Mover } from './mover';

export namespace _MovingBody {
  /** A move is a jump when it is this many times the one before, and longer than the least jump. */
  export const JUMP_RATIO: float = 8.0;
  export const LEAST_JUMP_METERS: float = 0.5;
}

/**
 * A body that movers pose. Physics moves an animatable body to its target during the step, and gives riders the
 * velocity of that move. So the target is the pose of the next step, and mesh, collider and rider then agree.
 */
@tool
export class _MovingBody extends RefCounted {
  node: Node;
  movers: _Mover[] = [];
  is_animatable: boolean;
  private _target: Transform3D = Transform3D.IDENTITY;
  private _target_2d: Transform2D = Transform2D.IDENTITY;
  private _last_move_meters: float = 0.0;
  private _jumps_next: boolean = true;

  constructor(body: Node) {
    this.node = body;
    this.is_animatable = _Level.is_animatable(body) || _Level.is_character(body);
  }

  is_present(): boolean {
    return is_instance_valid(this.node) && this.node.is_inside_tree();
  }

  /** Call it while the movers hold the next step's pose. */
  note_target(): void {
    if (this.node instanceof Node3D) this._target = this.node.global_transform;
    else if (this.node instanceof Node2D) this._target_2d = this.node.global_transform;
  }

  /** Call it once the movers hold this step's pose. A body that was not sent there is put there, at rest. */
  settle(was_foreseen: boolean, pixels_per_meter: float): void {
    if (!was_foreseen || this._jumps_next) this.teleport();
    if (this._jumps_next) this.node.reset_physics_interpolation();
    const here = _Space.transform_of(this.node, pixels_per_meter).origin;
    const next =
      this.node instanceof Node3D ? this._target.origin : _Space.from_2d(this._target_2d.origin, pixels_per_meter);
    const move: float = here.distance_to(next);
    // An animation that wraps round without coming back must leave its rider behind.
    this._jumps_next = move > maxf(_MovingBody.LEAST_JUMP_METERS, this._last_move_meters * _MovingBody.JUMP_RATIO);
    this._last_move_meters = move;
    if (this._jumps_next) this.note_target();
    this.send_target();
  }

  send_target(): void {
    // The node's own pending update would overwrite the target.
    if (this.node instanceof PhysicsBody3D) {
      this.node.force_update_transform();
      PhysicsServer3D.body_set_state(this.node.get_rid(), PhysicsServer3D.BODY_STATE_TRANSFORM, this._target);
    } else if (this.node instanceof PhysicsBody2D) {
      this.node.force_update_transform();
      PhysicsServer2D.body_set_state(this.node.get_rid(), PhysicsServer2D.BODY_STATE_TRANSFORM, this._target_2d);
    }
  }

  /** A static body is placed, where a kinematic one would be swept. Godot's own physics also places it once after. */
  private teleport(): void {
    if (this.node instanceof PhysicsBody3D) {
      const rid = this.node.get_rid();
      for (const mode of PackedInt32Array([PhysicsServer3D.BODY_MODE_STATIC, PhysicsServer3D.BODY_MODE_KINEMATIC])) {
        PhysicsServer3D.body_set_mode(rid, mode);
        PhysicsServer3D.body_set_state(rid, PhysicsServer3D.BODY_STATE_TRANSFORM, this.node.global_transform);
      }
    } else if (this.node instanceof PhysicsBody2D) {
      const rid = this.node.get_rid();
      for (const mode of PackedInt32Array([PhysicsServer2D.BODY_MODE_STATIC, PhysicsServer2D.BODY_MODE_KINEMATIC])) {
        PhysicsServer2D.body_set_mode(rid, mode);
        PhysicsServer2D.body_set_state(rid, PhysicsServer2D.BODY_STATE_TRANSFORM, this.node.global_transform);
      }
    }
  }
}
