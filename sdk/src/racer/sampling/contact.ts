import { _BodyExtent } from '../../course/body_extent';
import { _WorldProbe } from './world_probe';

export namespace _Contact {
  /** A racer that bounces within a step ends it about this far from the surface. */
  export const NEAR_METERS: float = 0.25;
  export const SAME_PLACE: float = 0.002;
  /** With nothing this much farther off, a racer in free fall needs no probe until it has moved as far. */
  export const CLEAR_METERS: float = 0.6;
  /** A fall is still free while its acceleration stays within this share of what it was. */
  export const FREE_FALL_SHARE: float = 0.1;
  export const MOST_UNPROBED_STEPS: int = 3;
}

/** Whether a racer touches the world, as cheaply as its kind of body allows. Ask once each physics step. */
export class _Contact extends RefCounted {
  private _racer_id: int = 0;
  private _body: Node | null = null;
  private _probe: _WorldProbe | null = null;
  private _wheels: VehicleWheel3D[] = [];
  /** The body uses `move_and_slide`, whose flags tell all. */
  private _slides: boolean = false;
  private _has_met_world: boolean = false;
  private _position: Vector3 = Vector3.ZERO;
  /** The game has moved the body itself since its flags were last borne out. */
  private _flags_may_be_stale: boolean = false;
  private _last_meters: Vector3 = Vector3.ZERO;
  private _last_stride: Vector3 = Vector3.ZERO;
  private _wide_probe: _WorldProbe | null = null;
  private _is_in_air: boolean = false;
  /** Steps since the wide probe was last asked, and where and how the racer was falling if it found nothing. */
  private _steps_since_wide: int = 0;
  private _clear_at: Vector3 = Vector3.INF;
  private _clear_change: Vector3 = Vector3.ZERO;

  /** `meters` is the racer's position on the course. */
  touches(racer: Node, course: Node, meters: Vector3): boolean {
    const stride: Vector3 = gd.ops.sub(meters, this._last_meters);
    const change: Vector3 = gd.ops.sub(stride, this._last_stride);
    this._last_meters = meters;
    this._last_stride = stride;
    this._steps_since_wide += 1;
    // A probe is the dearest part of a step. Only something that moves can have come near, and a hit changes the fall.
    const is_vouched_for: boolean = this._steps_since_wide <= _Contact.MOST_UNPROBED_STEPS;
    if (is_vouched_for && meters.distance_to(this._clear_at) < _Contact.CLEAR_METERS) {
      if (change.distance_to(this._clear_change) < -change.y * _Contact.FREE_FALL_SHARE) return !this._has_met_world;
    }
    const was_clear: boolean = this._clear_at !== Vector3.INF;
    this._clear_at = Vector3.INF;
    if (!racer.is_inside_tree()) return true;
    if (racer.get_instance_id() !== this._racer_id) this._study(racer, course);
    if (this._probe === null) return false;
    if (is_instance_valid(this._body)) {
      if (!this._wheels.is_empty() && this._has_wheel_down()) return true;
      const has_slid: boolean = this._has_slid_into_something();
      if (has_slid) this._slides = true;
      if (this._slides && (!has_slid || !this._flags_may_be_stale)) return has_slid;
    }
    if (this._is_in_air && (was_clear || !is_vouched_for) && change.y < 0.0 && this._wide_probe !== null) {
      this._steps_since_wide = 0;
      if (!this._wide_probe.is_near_body(racer, _Contact.NEAR_METERS + _Contact.CLEAR_METERS)) {
        this._clear_at = meters;
        this._clear_change = change;
        return !this._has_met_world;
      }
    }
    const is_near: boolean = this._probe.is_near_body(racer, _Contact.NEAR_METERS);
    if (is_near) this._flags_may_be_stale = false;
    this._is_in_air = !is_near && !this._slides;
    if (is_near || this._slides) this._has_met_world = true;
    // A racer that has met no collider may be walking on ground that only its script knows.
    return is_near || !this._has_met_world;
  }

  /** What the racer that `touches` last looked at stands on, or null. */
  floor_node(racer: Node): Node | null {
    if (this._probe === null || !racer.is_inside_tree()) return null;
    return this._probe.body_below(racer);
  }

  private _study(racer: Node, course: Node): void {
    const extent: _BodyExtent = _BodyExtent.of(racer, course);
    this._racer_id = racer.get_instance_id();
    this._body = extent.body;
    this._probe = new _WorldProbe(racer, extent);
    this._wide_probe = new _WorldProbe(racer, extent);
    this._is_in_air = false;
    this._slides = false;
    this._has_met_world = false;
    this._wheels.clear();
    if (!(extent.body instanceof VehicleBody3D)) return;
    for (const child of extent.body.get_children()) {
      if (child instanceof VehicleWheel3D) this._wheels.append(child);
    }
  }

  private _has_slid_into_something(): boolean {
    const body: Node | null = this._body;
    if (body instanceof CharacterBody3D) {
      this._follow(body.global_position, body.get_position_delta());
      return body.is_on_floor() || body.get_slide_collision_count() > 0;
    }
    if (!(body instanceof CharacterBody2D)) return false;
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
      this._has_met_world = true;
      return true;
    }
    return false;
  }
}
