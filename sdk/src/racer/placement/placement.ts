import { _RacerParts } from '../../channels/racer_parts';
import { _Course } from '../../course/course';
import { _Spot } from '../../course/spot';
import { _PlacementCamera } from './placement_camera';
import { _PlacementFacing } from './placement_facing';
import { _PlacementFacing2D } from './placement_facing_2d';
import { _PlacementFloor } from './placement_floor';
import { _PlacementJoints } from './placement_joints';

/** Puts a racer on a spot and at rest, with its model, its camera and whatever is jointed to it. */
export class _Placement extends RefCounted {
  facing: _PlacementFacing = new _PlacementFacing();
  model_facing: _PlacementFacing = new _PlacementFacing();
  model_facing_2d: _PlacementFacing2D = new _PlacementFacing2D();
  private camera: _PlacementCamera = new _PlacementCamera();
  private ground: _PlacementFloor = new _PlacementFloor();
  private home_rotation_2d: float = 0.0;
  /** How far the model stands above the body, as of the last time that it had caught up. */
  private lift_meters: float = 0.0;
  private tied_ids: int[] = [];
  /** Each tied body's pose in the racer's frame, as the game first had it. */
  private tied_offsets: Transform3D[] = [];

  meet(parts: _RacerParts, course: _Course): void {
    const racer = parts.body;
    if (racer instanceof Node3D) this.facing.meet(racer);
    else if (racer instanceof Node2D) this.home_rotation_2d = racer.rotation;
    const model = parts.has_model() ? parts.model : null;
    if (model instanceof Node3D) this.model_facing.meet(model);
    else if (model instanceof Node2D) this.model_facing_2d.meet(model);
    this.model_facing.turns = true;
    this.lift_meters = parts.lift_meters(course.node.pixels_per_meter);
    this.ground.meet(racer, course.node);
    this.tied_ids.clear();
    this.tied_offsets.clear();
    for (const body of _PlacementJoints.bodies_tied_to(racer)) {
      this.tied_ids.append(body.get_instance_id());
      this.tied_offsets.append(gd.ops.mul(course.pose_of(racer).inverse(), course.pose_of(body)));
    }
  }

  /** How the last scene's racer moved says how this one should face. */
  learn_from(other: _Placement): void {
    this.facing.learn_from(other.facing);
    this.model_facing.learn_from(other.model_facing);
    this.model_facing_2d.learn_from(other.model_facing_2d);
  }

  /** Now and then during a race. */
  observe(parts: _RacerParts, course: _Course, velocity: Vector3): void {
    if (parts.body instanceof Node3D) this.facing.observe(parts.body, velocity);
    this.camera.observe(parts.body, course);
    if (!parts.has_model()) return;
    if (absf(velocity.y) < _PlacementFloor.LEVEL_SPEED)
      this.lift_meters = parts.lift_meters(course.node.pixels_per_meter);
    if (parts.model instanceof Node3D) this.model_facing.observe(parts.model, velocity);
    else if (parts.model instanceof Node2D) this.model_facing_2d.observe(parts.model, velocity);
  }

  model_lift_meters(): float {
    return this.lift_meters;
  }

  /** Where the racer's origin belongs, in the scene and in metres. */
  point_at(racer: Node, spot: _Spot): Vector3 {
    return this.ground.clear_of_floor(racer, spot.pose.origin);
  }

  /** Where the racer belongs, in the game's own terms: a Transform3D, or a Transform2D. It faces as the model should. */
  game_pose(parts: _RacerParts, course: _Course, spot: _Spot): unknown {
    const pose = this.pose_at(parts.body, course, spot);
    if (parts.body instanceof Node3D) {
      return parts.has_model() ? Transform3D(this.model_basis(course, spot), pose.origin) : pose;
    }
    const marker = new Node2D();
    course.node.add_child(marker);
    course.set_pose(marker, pose);
    const flat = marker.global_transform;
    marker.free();
    return flat;
  }

  place(parts: _RacerParts, course: _Course, spot: _Spot): void {
    const from: Vector3 = course.pose_of(parts.body).origin;
    this.put(parts, course, spot);
    const nose = parts.has_model() ? this.model_facing : this.facing;
    const turns: boolean = parts.body instanceof Node3D && nose.turns;
    const heading: Vector3 = turns ? nose.heading_of(course.pose_of(parts.look()).basis) : Vector3.ZERO;
    this.camera.bring(parts, course, from, course.pose_of(parts.body).origin, heading);
  }

  /** Keeps a placed racer there. It may still look around, unless it has a model or is a rigid body, which would topple. */
  hold(parts: _RacerParts, course: _Course, spot: _Spot): void {
    const racer = parts.body;
    if (racer instanceof Node3D && !(racer instanceof RigidBody3D) && this.tied_ids.is_empty() && !parts.has_model()) {
      racer.global_position = spot.pose.origin;
      _Placement.bring_to_rest(racer);
    } else this.put(parts, course, spot);
  }

  private put(parts: _RacerParts, course: _Course, spot: _Spot): void {
    const racer = parts.body;
    const pose = this.pose_at(racer, course, spot);
    // The model may hold the body, or the body the model.
    const is_model_above: boolean = parts.has_model() && parts.look().is_ancestor_of(racer);
    if (is_model_above) this.put_model(parts.look(), course, spot, pose.origin);
    course.set_pose(racer, pose);
    if (racer instanceof RigidBody2D) racer.rotation = this.home_rotation_2d;
    if (parts.has_model() && !is_model_above) this.put_model(parts.look(), course, spot, pose.origin);
    _Placement.bring_to_rest(racer);
    for (const index of range(this.tied_ids.size())) {
      const body = gd.as(instance_from_id(this.tied_ids[index]), Node);
      if (body === null || !body.is_inside_tree()) continue;
      course.set_pose(body, gd.ops.mul(course.pose_of(racer), this.tied_offsets[index]));
      _Placement.bring_to_rest(body);
    }
  }

  private put_model(model: Node, course: _Course, spot: _Spot, body_place: Vector3): void {
    const place: Vector3 = gd.ops.add(body_place, Vector3(0.0, this.lift_meters, 0.0));
    const basis: Basis = model instanceof Node3D ? this.model_basis(course, spot) : course.pose_of(model).basis;
    course.set_pose(model, Transform3D(basis, place));
    if (model instanceof Node2D) this.model_facing_2d.turn(model, spot);
    model.reset_physics_interpolation();
  }

  private model_basis(course: _Course, spot: _Spot): Basis {
    return this.model_facing.at(spot, _Placement.start_basis(course, spot));
  }

  private pose_at(racer: Node, course: _Course, spot: _Spot): Transform3D {
    // A 2D game mirrors and tilts its racer by rules of its own.
    if (racer instanceof Node2D) return Transform3D(course.pose_of(racer).basis, spot.pose.origin);
    return Transform3D(this.facing.at(spot, _Placement.start_basis(course, spot)), this.point_at(racer, spot));
  }

  private static start_basis(course: _Course, spot: _Spot): Basis {
    return spot.is_start ? spot.pose.basis : course.respawn_pose(0).basis;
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
