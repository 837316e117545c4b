import { _RacerParts } from '../../channels/racer_parts';
import { _Course } from '../../course/course';
import { _Level } from '../../course/level';
import { _Space } from '../../course/space';

export namespace _PlacementCamera {
  /** A camera elsewhere in the level trails the racer if it has moved, and is no farther off than this. */
  export const TRAILING_METERS: float = 30.0;
  export const MOVED_METERS: float = 1.0;
  export const TURNED_RADIANS: float = 0.1;
}

/** Brings along the cameras that follow a racer by script. Left behind, one ends up in front of it, or flies back. */
export class _PlacementCamera extends RefCounted {
  /** The viewport's camera and the nodes above it, as they were when first seen. */
  private chain_ids: int[] = [];
  private chain_places: Vector3[] = [];
  private first_yaw: float = 0.0;

  observe(racer: Node, course: _Course): void {
    const camera = _PlacementCamera.current_for(racer);
    if (camera === null || (!this.chain_ids.is_empty() && this.chain_ids[0] === camera.get_instance_id())) return;
    this.chain_ids.clear();
    this.chain_places.clear();
    this.first_yaw = _PlacementCamera.yaw_of(camera);
    let node: Node | null = camera;
    while (node !== null && _Space.is_spatial(node)) {
      this.chain_ids.append(node.get_instance_id());
      this.chain_places.append(course.pose_of(node).origin);
      node = node.get_parent();
    }
  }

  /** The racer has been moved between two points. `heading` is its nose, or zero if it never turns. */
  bring(parts: _RacerParts, course: _Course, from: Vector3, to: Vector3, heading: Vector3): void {
    const current = _PlacementCamera.current_for(parts.body);
    const cameras = parts.root.find_children('*', parts.body instanceof Node2D ? 'Camera2D' : 'Camera3D', true, false);
    if (current !== null && !cameras.has(current)) cameras.append(current);
    const moved: Node[] = [];
    for (const camera of cameras) {
      const is_own: boolean = parts.root.is_ancestor_of(camera);
      const rig = is_own ? _PlacementCamera.own_rig(camera, parts) : this.outside_rig(camera, parts, course, from);
      if (rig !== null && !moved.has(rig)) {
        moved.append(rig);
        const turn = Basis(Vector3.UP, this.swing(camera, heading));
        const pose = course.pose_of(rig);
        const offset: Vector3 = gd.ops.mul(turn, gd.ops.sub(pose.origin, from));
        course.set_pose(rig, Transform3D(gd.ops.mul(turn, pose.basis), gd.ops.add(to, offset)));
        rig.reset_physics_interpolation();
      }
      if (camera instanceof Camera2D) camera.reset_smoothing();
    }
  }

  /** One that has turned before goes behind the racer. Any other keeps its angle, as an isometric view must. */
  private swing(camera: Node, heading: Vector3): float {
    if (heading === Vector3.ZERO || this.chain_ids.find(camera.get_instance_id()) !== 0) return 0.0;
    const yaw: float = _PlacementCamera.yaw_of(camera);
    if (absf(angle_difference(yaw, this.first_yaw)) < _PlacementCamera.TURNED_RADIANS) return 0.0;
    return angle_difference(yaw, atan2(-heading.x, -heading.z));
  }

  /** The outermost node above the camera that has moved. */
  private outside_rig(camera: Node, parts: _RacerParts, course: _Course, racer_place: Vector3): Node | null {
    if (this.chain_ids.find(camera.get_instance_id()) !== 0 || _Level.holds(parts.look(), camera)) return null;
    if (course.pose_of(camera).origin.distance_to(racer_place) > _PlacementCamera.TRAILING_METERS) return null;
    let rig: Node | null = null;
    for (const index of range(this.chain_ids.size())) {
      const node = gd.as(instance_from_id(this.chain_ids[index]), Node);
      if (node === null || _Level.holds(node, parts.body) || _Level.holds(node, course.node)) break;
      // A camera on a rail or in a vehicle goes where that goes.
      if (_Level.is_body(node) || node instanceof PathFollow3D || node instanceof PathFollow2D) return null;
      if (course.pose_of(node).origin.distance_to(this.chain_places[index]) > _PlacementCamera.MOVED_METERS) rig = node;
    }
    return rig;
  }

  /** Null for a camera that the body or the model carries. */
  private static own_rig(camera: Node, parts: _RacerParts): Node | null {
    let rig: Node | null = null;
    let node: Node = camera;
    while (node !== parts.body && node !== parts.model) {
      if (node === parts.root || !_Space.is_spatial(node)) return rig;
      if (node.get('top_level') === true) return node;
      rig = node;
      node = node.get_parent() as Node;
    }
    return null;
  }

  private static current_for(racer: Node): Node | null {
    const viewport = racer.get_viewport();
    if (viewport === null) return null;
    if (racer instanceof Node2D) return viewport.get_camera_2d();
    return viewport.get_camera_3d();
  }

  private static yaw_of(camera: Node): float {
    return camera instanceof Node3D ? atan2(camera.global_basis.z.x, camera.global_basis.z.z) : 0.0;
  }
}
