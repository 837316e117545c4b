import { _Course } from '../../course/course';
import { _PlacementFacing } from './placement_facing';
import { _PlacementFloor } from './placement_floor';
import { _PlacementJoints } from './placement_joints';

/** Puts a racer, and whatever is jointed to it, on a respawn point and at rest. */
export class _Placement extends RefCounted {
  facing: _PlacementFacing = new _PlacementFacing();
  private ground: _PlacementFloor = new _PlacementFloor();
  private home_rotation_2d: float = 0.0;
  private tied_ids: int[] = [];
  /** Each tied body's pose in the racer's frame, as the game first had it. */
  private tied_offsets: Transform3D[] = [];

  meet(racer: Node, course: _Course): void {
    if (racer instanceof Node3D) this.facing.meet(racer);
    else if (racer instanceof Node2D) this.home_rotation_2d = racer.rotation;
    this.ground.meet(racer, course.node);
    this.tied_ids.clear();
    this.tied_offsets.clear();
    for (const body of _PlacementJoints.bodies_tied_to(racer)) {
      this.tied_ids.append(body.get_instance_id());
      this.tied_offsets.append(gd.ops.mul(course.pose_of(racer).inverse(), course.pose_of(body)));
    }
  }

  /** Where the racer's origin belongs after `passed` gates, in metres. */
  point_after(racer: Node, course: _Course, passed: int): Vector3 {
    return this.ground.clear_of_floor(racer, course.respawn_pose(passed).origin);
  }

  /** Where the racer belongs after `passed` gates, in the game's own terms: a Transform3D, or a Transform2D. */
  game_pose(racer: Node, course: _Course, passed: int): unknown {
    const pose = this.pose_after(racer, course, passed);
    if (racer instanceof Node3D) return pose;
    const marker = new Node2D();
    course.node.add_child(marker);
    course.set_pose(marker, pose);
    const flat = marker.global_transform;
    marker.free();
    return flat;
  }

  place(racer: Node, course: _Course, passed: int): void {
    course.set_pose(racer, this.pose_after(racer, course, passed));
    if (racer instanceof RigidBody2D) racer.rotation = this.home_rotation_2d;
    _Placement.bring_to_rest(racer);
    for (const index of range(this.tied_ids.size())) {
      const body = gd.as(instance_from_id(this.tied_ids[index]), Node);
      if (body === null || !body.is_inside_tree()) continue;
      course.set_pose(body, gd.ops.mul(course.pose_of(racer), this.tied_offsets[index]));
      _Placement.bring_to_rest(body);
    }
  }

  /** Keeps a placed racer there. It may still look around, unless it is a rigid body, which would topple. */
  hold(racer: Node, course: _Course, passed: int): void {
    if (racer instanceof Node3D && !(racer instanceof RigidBody3D) && this.tied_ids.is_empty()) {
      racer.global_position = course.respawn_pose(passed).origin;
      _Placement.bring_to_rest(racer);
    } else this.place(racer, course, passed);
  }

  private pose_after(racer: Node, course: _Course, passed: int): Transform3D {
    const point = course.respawn_pose(passed);
    // A 2D game mirrors and tilts its racer by rules of its own.
    if (racer instanceof Node2D) return Transform3D(course.pose_of(racer).basis, point.origin);
    const start = course.respawn_pose(0).basis;
    return Transform3D(
      passed === 0 ? this.facing.at_start(start) : this.facing.at_checkpoint(point.basis, start),
      this.ground.clear_of_floor(racer, point.origin),
    );
  }

  private static bring_to_rest(body: Node): void {
    if (body instanceof CharacterBody3D) body.velocity = Vector3.ZERO;
    else if (body instanceof CharacterBody2D) body.velocity = Vector2.ZERO;
    else if (body instanceof RigidBody3D) {
      body.force_update_transform();
      body.linear_velocity = Vector3.ZERO;
      body.angular_velocity = Vector3.ZERO;
    } else if (body instanceof RigidBody2D) {
      body.force_update_transform();
      body.linear_velocity = Vector2.ZERO;
      body.angular_velocity = 0.0;
    }
    body.reset_physics_interpolation();
  }
}
