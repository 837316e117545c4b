import { _Course } from '../course/course';
import { _Space } from '../course/space';
import { _PlacementJoints } from '../racer/placement/placement_joints';
import { _SceneBinding } from '../scene/scene_binding';
import { _Protocol } from '../wire/protocol';

export namespace _Anchors {
  /** Where each part begins among a body's numbers. */
  export const POSITION: int = 0;
  export const VELOCITY: int = 3;
  export const SPIN: int = 6;
  export const ROTATION: int = 9;
  export const BODY_NUMBERS: int = 13;
}

/** Reads and sets the exact motion of a racer's body and of those jointed to it, in metres on the course. */
export class _Anchors extends RefCounted {
  private bodies: Node[] = [];
  private racer_instance: int = 0;

  read(scene: _SceneBinding, course: _Course): PackedFloat32Array {
    const numbers = PackedFloat32Array();
    const scale: float = course.node.pixels_per_meter;
    for (const body of this.bodies_of(scene)) {
      const pose: Transform3D = course.pose_of(body);
      const place: Vector3 = gd.ops.sub(pose.origin, course.origin.follow());
      const turn: Quaternion = pose.basis.get_rotation_quaternion();
      const vectors = PackedVector3Array([place, _Anchors.velocity_of(body, scale), _Anchors.spin_of(body)]);
      for (const vector of vectors) numbers.append_array(PackedFloat32Array([vector.x, vector.y, vector.z]));
      numbers.append_array(PackedFloat32Array([turn.x, turn.y, turn.z, turn.w]));
    }
    return numbers;
  }

  /** `present` is what `read` gives now. What is equal is left alone, since setting it would add rounding of its own. */
  apply(scene: _SceneBinding, course: _Course, present: PackedFloat32Array, wanted: PackedFloat32Array): void {
    let at: int = 0;
    for (const body of this.bodies_of(scene)) {
      const own = present.slice(at, at + _Anchors.BODY_NUMBERS);
      const next = wanted.slice(at, at + _Anchors.BODY_NUMBERS);
      at += _Anchors.BODY_NUMBERS;
      const place: Vector3 = _Anchors.vector_at(next, _Anchors.POSITION);
      const turn: Quaternion = _Anchors.rotation_of(next);
      const is_turned: boolean = turn !== _Anchors.rotation_of(own);
      if (is_turned || place !== _Anchors.vector_at(own, _Anchors.POSITION)) {
        const origin: Vector3 = gd.ops.add(place, course.origin.follow());
        if (!is_turned && body instanceof Node3D) body.global_position = origin;
        else course.set_pose(body, Transform3D(Basis(turn.normalized()), origin));
        if (body instanceof RigidBody3D || body instanceof RigidBody2D) body.force_update_transform();
      }
      if (!gd.ops.eq(next.slice(_Anchors.VELOCITY, _Anchors.ROTATION), own.slice(_Anchors.VELOCITY, _Anchors.ROTATION)))
        _Anchors.set_motion(body, next, course.node.pixels_per_meter);
    }
  }

  static vector_at(numbers: PackedFloat32Array, at: int): Vector3 {
    return Vector3(numbers[at], numbers[at + 1], numbers[at + 2]);
  }

  private bodies_of(scene: _SceneBinding): Node[] {
    if (scene.racer_instance !== this.racer_instance && scene.racer !== null) {
      this.racer_instance = scene.racer_instance;
      this.bodies = [scene.racer];
      this.bodies.append_array(
        _PlacementJoints.bodies_tied_to(scene.racer).slice(0, _Protocol.MAX_ANCHORED_BODIES - 1),
      );
    }
    const present: Node[] = [];
    for (const index of range(this.bodies.size())) {
      if (is_instance_valid(this.bodies[index]) && this.bodies[index].is_inside_tree())
        present.append(this.bodies[index]);
    }
    return present;
  }

  private static rotation_of(numbers: PackedFloat32Array): Quaternion {
    const axis: Vector3 = _Anchors.vector_at(numbers, _Anchors.ROTATION);
    return Quaternion(axis.x, axis.y, axis.z, numbers[_Anchors.ROTATION + 3]);
  }

  /** A rigid body's own property lacks what its wheels have added for this step. */
  private static velocity_of(body: Node, pixels_per_meter: float): Vector3 {
    if (body instanceof CharacterBody3D) return body.velocity;
    if (body instanceof CharacterBody2D) return _Space.from_2d(body.velocity, pixels_per_meter);
    if (body instanceof RigidBody2D) return _Space.from_2d(body.linear_velocity, pixels_per_meter);
    if (!(body instanceof RigidBody3D)) return Vector3.ZERO;
    return PhysicsServer3D.body_get_state(body.get_rid(), PhysicsServer3D.BODY_STATE_LINEAR_VELOCITY) as Vector3;
  }

  private static spin_of(body: Node): Vector3 {
    if (body instanceof RigidBody2D) return Vector3(0.0, 0.0, -body.angular_velocity);
    if (!(body instanceof RigidBody3D)) return Vector3.ZERO;
    return PhysicsServer3D.body_get_state(body.get_rid(), PhysicsServer3D.BODY_STATE_ANGULAR_VELOCITY) as Vector3;
  }

  private static set_motion(body: Node, numbers: PackedFloat32Array, pixels_per_meter: float): void {
    const velocity: Vector3 = _Anchors.vector_at(numbers, _Anchors.VELOCITY);
    const spin: Vector3 = _Anchors.vector_at(numbers, _Anchors.SPIN);
    const flat: Vector2 = gd.ops.mul(Vector2(velocity.x, -velocity.y), pixels_per_meter);
    if (body instanceof CharacterBody3D) body.velocity = velocity;
    else if (body instanceof CharacterBody2D) body.velocity = flat;
    else if (body instanceof RigidBody2D) {
      body.linear_velocity = flat;
      body.angular_velocity = -spin.z;
    } else if (body instanceof RigidBody3D) {
      PhysicsServer3D.body_set_state(body.get_rid(), PhysicsServer3D.BODY_STATE_LINEAR_VELOCITY, velocity);
      PhysicsServer3D.body_set_state(body.get_rid(), PhysicsServer3D.BODY_STATE_ANGULAR_VELOCITY, spin);
    }
  }
}
