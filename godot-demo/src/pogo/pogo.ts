import { GhostlineZone3D } from '../../../sdk/src/nodes/ghostline_zone_3d';
import { Zones } from './zones';

export namespace Pogo {
  // tuning.tres repeats these with a few percent to spare. Change the two together.
  export const GRAVITY: float = 22.0;
  export const TOP_SPEED: float = 9.0;
  export const HOP_SPEED: float = 8.0;
  export const BIG_HOP_SPEED: float = 11.5;
  export const FALL_SPEED: float = 24.0;
  export const AIR_CONTROL: float = 12.0;

  /** How much horizontal velocity one push off the floor can change, in m/s. */
  export const GRIP: float = 6.0;
  export const TURN_RADIANS_PER_SECOND: float = 2.6;
  export const REVERSE_SHARE: float = 0.5;
  export const KNOCK_SPEED: float = 7.5;
  export const STUN_SECONDS: float = 0.3;
  /** Wind carries the pogo sideways at the speed that it gives in this time. */
  export const DRIFT_SECONDS: float = 0.45;
}

/** The racer: an ordinary character controller that knows nothing of the network. Its origin is its foot. */
export class Pogo extends CharacterBody3D {
  private _stun_seconds: float = 0.0;
  /** Until it moves again, `is_on_floor` is of where it was. */
  private _is_just_placed: boolean = false;
  private _boost_seconds: float = 0.0;
  private _top_speed: float = Pogo.TOP_SPEED;
  @onready private _zones: Zones = new Zones(this.get_tree());

  _physics_process(delta: float): void {
    this.rotate_y(Input.get_axis('steer_right', 'steer_left') * Pogo.TURN_RADIANS_PER_SECOND * delta);
    const throttle: float = Input.get_axis('brake', 'accelerate');
    this._stun_seconds -= delta;
    this._boost_seconds -= delta;
    if (this._boost_seconds <= 0.0)
      this._top_speed = move_toward(this._top_speed, Pogo.TOP_SPEED, Pogo.AIR_CONTROL * delta);

    if (this.is_on_floor() && this.velocity.y <= 0.0 && !this._is_just_placed) this._push_off(throttle);
    else this.velocity = this.fly(this.global_position, this.velocity, throttle, delta);
    this.move_and_slide();
    this._is_just_placed = false;
    this._bounce_off_hazards();
    this._obey_pads();
  }

  /** The velocity after some time in the air, at a throttle from -1 to 1. */
  fly(point: Vector3, from_velocity: Vector3, throttle: float, seconds: float): Vector3 {
    const wind = this._zones.wind_at(point);
    const blown = gd.ops.add(from_velocity, gd.ops.mul(wind, seconds));
    const control: float = this._stun_seconds > 0.0 ? 0.0 : Pogo.AIR_CONTROL;
    const across = Vector3(blown.x, 0.0, blown.z).move_toward(
      this._wanted_velocity(throttle, point),
      control * seconds,
    );
    const rise: float = blown.y - Pogo.GRAVITY * this._zones.gravity_scale_at(point) * seconds;
    return Vector3(across.x, maxf(rise, -Pogo.FALL_SPEED), across.z);
  }

  /** The velocity at which wind carries the pogo at a point. */
  drift_at(point: Vector3): Vector3 {
    return gd.ops.mul(this._zones.wind_at(point).slide(Vector3.UP), Pogo.DRIFT_SECONDS);
  }

  private _wanted_velocity(throttle: float, point: Vector3): Vector3 {
    const share: float = throttle < 0.0 ? throttle * Pogo.REVERSE_SHARE : throttle;
    const speed: float = -share * this._top_speed;
    return gd.ops.add(gd.ops.mul(this.global_basis.z, speed), this.drift_at(point)).limit_length(this._top_speed);
  }

  private _push_off(throttle: float): void {
    const wanted = this._wanted_velocity(throttle, this.global_position);
    const across = Vector3(this.velocity.x, 0.0, this.velocity.z).move_toward(wanted, Pogo.GRIP);
    const rise: float = Input.is_action_pressed('big_hop') ? Pogo.BIG_HOP_SPEED : Pogo.HOP_SPEED;
    this.velocity = Vector3(across.x, rise, across.z);
  }

  private _obey_pads(): void {
    const pad = this._zones.find(GhostlineZone3D.Kind.BOOST, this.global_position);
    if (pad !== null) {
      this.velocity = pad.get_boost();
      this._top_speed = Vector2(this.velocity.x, this.velocity.z).length();
      // It then slows by AIR_CONTROL, which the pad's boost_fade repeats with a little to spare.
      this._boost_seconds = pad.boost_seconds;
    }
    const portal = this._zones.find(GhostlineZone3D.Kind.TELEPORTER, this.global_position);
    if (portal !== null && portal.exit !== null) {
      this.place(portal.exit.global_transform);
    }
  }

  /** Stands still at a pose, free of any boost or knock. */
  place(pose: Transform3D): void {
    this.global_position = pose.origin;
    this.global_rotation = Vector3(0.0, pose.basis.get_euler().y, 0.0);
    this.velocity = Vector3.ZERO;
    this._top_speed = Pogo.TOP_SPEED;
    this._stun_seconds = 0.0;
    this._is_just_placed = true;
    this.reset_physics_interpolation();
  }

  private _bounce_off_hazards(): void {
    if (this._stun_seconds > 0.0) return;
    for (const i of range(this.get_slide_collision_count())) {
      const hit = this.get_slide_collision(i);
      if (hit === null) continue;
      const body = gd.as(hit.get_collider(), Node);
      const normal = hit.get_normal();
      if (body !== null && body.is_in_group('hazards') && absf(normal.y) < 0.7) {
        const away = gd.ops.mul(Vector3(normal.x, 0.0, normal.z).normalized(), Pogo.KNOCK_SPEED);
        this.velocity = Vector3(away.x, Pogo.HOP_SPEED, away.z);
        this._stun_seconds = Pogo.STUN_SECONDS;
        return;
      }
    }
  }
}
