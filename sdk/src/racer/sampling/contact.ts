import { _BodyExtent } from '../../course/body_extent';
import { _FreeFall } from './free_fall';
import { _Springs } from './springs';
import { _WorldProbe } from './world_probe';

export namespace _Contact {
  /** A racer that bounces within a step ends it about this far from the surface. */
  export const NEAR_METERS: float = 0.25;
  export const SAME_PLACE: float = 0.002;
  /** A character on springs may start on the floor, but they lift it sooner than this. */
  export const STANDING_STEPS: int = 6;
  /** Nor do they bottom out for this long. What passed for springs was a glide or a jet pack. */
  export const UNSPRUNG_STEPS: int = 30;
}

/** Whether a racer touches the world, as cheaply as its kind of body allows. Ask once each physics step. */
export class _Contact extends RefCounted {
  /** The game's own word, if it is a bool. */
  reported: unknown = null;

  private _racer_id: int = 0;
  private _extent: _BodyExtent = new _BodyExtent();
  private _shapes_hash: int = 0;
  private _body: Node | null = null;
  /** The body again, if it is a character. */
  private _character_3d: CharacterBody3D | null = null;
  private _character_2d: CharacterBody2D | null = null;
  private _probe: _WorldProbe | null = null;
  private _wheels: VehicleWheel3D[] = [];
  private _springs: _Springs = new _Springs();
  /** The body uses `move_and_slide`, whose flags tell all. */
  private _slides: boolean = false;
  /** It has wheels or has stood on its own shapes, and so has no springs. */
  private _has_stood: boolean = false;
  private _steps_on_floor: int = 0;
  private _has_met_world: boolean = false;
  private _position: Vector3 = Vector3.ZERO;
  /** The game has moved the body itself since its flags were last borne out. */
  private _flags_may_be_stale: boolean = false;
  private _is_in_air: boolean = false;
  private _fall: _FreeFall = new _FreeFall();
  /** The fall has a probe of its own, since resizing one is slow. */
  private _fall_probe: _WorldProbe | null = null;

  /** `meters` is the racer's position on the course, and `seconds` the time since the last. */
  touches(racer: Node, course: Node, meters: Vector3, seconds: float = 1.0 / 60.0): boolean {
    const is_felt: boolean = this._is_felt(racer, course, meters);
    const probe = racer.is_inside_tree() ? this._probe : null;
    if (gd.typeof(this.reported) === Variant.Type.TYPE_BOOL) {
      if (this.reported === true && !is_felt && probe !== null) this._springs.stretch_to_ground(racer, probe);
      return this.reported === true;
    }
    if (this._has_stood) return is_felt;
    if (is_felt) {
      this._springs.rest();
      if (probe !== null) this._has_stood = this._springs.are_absent(racer, probe, meters);
      return true;
    }
    if (this._springs.longest_meters > 0.0) this._steps_on_floor = 0;
    if (probe !== null && this._springs.bear(racer, probe, meters.y, seconds)) {
      this._has_met_world = true;
      return true;
    }
    // A racer that has met no collider may be walking on ground that only its script knows.
    return !this._has_met_world;
  }

  /** What the racer that `touches` last looked at stands on, or null. */
  floor_node(racer: Node): Node | null {
    if (this._probe === null || !racer.is_inside_tree()) return null;
    return this._probe.body_below(racer, this._springs.longest_meters);
  }

  /** Its radius, and its reach below and above its origin as they are now, springs included. Zero if it has no shape. */
  measure(racer: Node, course: Node): Vector3 {
    if (racer.is_inside_tree() && this._extent.shapes_hash(racer) !== this._shapes_hash) this._fit(racer, course);
    const springs: float = this._springs.longest_meters;
    if (!this._extent.known && springs === 0.0) return Vector3.ZERO;
    const half: float = _WorldProbe.ASSUMED_HALF_HEIGHT_METERS;
    const reach: Vector3 = this._extent.known ? this._extent.reach() : Vector3(half, half, half);
    return Vector3(reach.x, reach.y + springs, reach.z);
  }

  private _is_felt(racer: Node, course: Node, meters: Vector3): boolean {
    if (this._fall.goes_on(meters)) return false;
    if (!racer.is_inside_tree()) return true;
    if (racer.get_instance_id() !== this._racer_id) this._study(racer, course);
    if (this._probe === null || this._fall_probe === null) return false;
    if (is_instance_valid(this._body)) {
      if (!this._wheels.is_empty() && this._has_wheel_down()) return true;
      const has_slid: boolean = this._has_slid_into_something();
      if (has_slid && !this._has_stood) this._note_slide(racer, this._probe);
      if (this._slides && (!has_slid || !this._flags_may_be_stale)) return has_slid;
    }
    if (this._is_in_air && this._fall.begins(racer, this._fall_probe, _Contact.NEAR_METERS)) return false;
    const is_near: boolean = this._probe.is_near_body(racer, _Contact.NEAR_METERS);
    if (is_near) this._flags_may_be_stale = false;
    this._is_in_air = !is_near && !this._slides;
    if (is_near) this._has_met_world = true;
    return is_near;
  }

  private _note_slide(racer: Node, probe: _WorldProbe): void {
    if (this._flags_may_be_stale && !probe.is_near_body(racer, _Contact.NEAR_METERS)) return;
    this._slides = true;
    this._has_met_world = true;
    if ((this._body as Node).call('is_on_floor') !== true) return;
    this._steps_on_floor += 1;
    const is_sprung: boolean = this._springs.longest_meters > 0.0 && this.reported === null;
    this._has_stood = this._steps_on_floor >= (is_sprung ? _Contact.UNSPRUNG_STEPS : _Contact.STANDING_STEPS);
    if (this._has_stood && is_sprung) this._springs = new _Springs();
  }

  private _study(racer: Node, course: Node): void {
    this._racer_id = racer.get_instance_id();
    this._fit(racer, course);
    const body = this._extent.body;
    this._body = body;
    this._character_3d = gd.as(body, CharacterBody3D);
    this._character_2d = gd.as(body, CharacterBody2D);
    this._springs = new _Springs();
    this._is_in_air = false;
    this._slides = false;
    this._has_stood = false;
    this._steps_on_floor = 0;
    this._has_met_world = false;
    this._wheels.clear();
    if (!(body instanceof VehicleBody3D)) return;
    for (const child of body.get_children()) {
      if (child instanceof VehicleWheel3D) this._wheels.append(child);
    }
    this._has_stood = !this._wheels.is_empty();
  }

  private _fit(racer: Node, course: Node): void {
    this._extent = _BodyExtent.of(racer, course);
    this._shapes_hash = this._extent.shapes_hash(racer);
    this._probe = new _WorldProbe(racer, this._extent);
    this._fall_probe = new _WorldProbe(racer, this._extent);
  }

  private _has_slid_into_something(): boolean {
    const solid = this._character_3d;
    if (solid !== null) {
      this._follow(solid.get_global_position(), solid.get_position_delta());
      return solid.is_on_floor() || solid.get_slide_collision_count() > 0;
    }
    const body = this._character_2d;
    if (body === null) return false;
    const slide: Vector2 = body.get_position_delta();
    this._follow(Vector3(body.global_position.x, body.global_position.y, 0.0), Vector3(slide.x, slide.y, 0.0));
    return body.is_on_floor() || body.get_slide_collision_count() > 0;
  }

  private _follow(position: Vector3, slide: Vector3): void {
    if (position.distance_to(gd.ops.add(this._position, slide)) > _Contact.SAME_PLACE) this._flags_may_be_stale = true;
    this._position = position;
  }

  private _has_wheel_down(): boolean {
    if (this._body instanceof VehicleBody3D && this._body.freeze) return false;
    for (const wheel of this._wheels) {
      if (!is_instance_valid(wheel) || !wheel.is_in_contact()) continue;
      return true;
    }
    return false;
  }
}
