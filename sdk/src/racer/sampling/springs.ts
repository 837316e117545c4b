import { _WorldProbe } from './world_probe';

export namespace _Springs {
  export const HIGHEST_METERS: float = 3.0;
  /** In m/s². A racer that gains downward speed slower than this is borne by something. */
  export const SAG: float = 0.5;
  /** Faster than this, in m/s, a steady fall is at its cap. */
  export const SINKING_SPEED: float = 3.0;
  export const PROOF_STEPS: int = 3;
  /** Springs still push when they are this much longer than at rest. */
  export const STRETCH: float = 1.3;
  export const GRAIN_METERS: float = 0.25;
  /** A racer that goes this far with its shapes on the ground has none. It is asked once in so many steps. */
  export const ROLLED_METERS: float = 2.0;
  export const ROLL_STEPS: int = 10;
  export const TOUCH_METERS: float = 0.03;
}

/**
 * Finds that a racer rides above the ground, from its movement alone: it does not fall, and ground lies under it. So
 * it does not matter whether rays, shape casts or a script's own arithmetic hold it up.
 */
export class _Springs extends RefCounted {
  /** The farthest below its shapes that ground has borne the racer. */
  longest_meters: float = 0.0;
  /** The same since its shapes last touched something. */
  private _reach_meters: float = 0.0;
  private _height: float = INF;
  private _rise_speed: float = INF;
  private _borne_steps: int = 0;
  private _near_steps: int = 0;
  private _rolled_from: Vector3 = Vector3.INF;

  /** The racer's own shapes touch something. */
  rest(): void {
    this._reach_meters = 0.0;
    this._height = INF;
    this._rise_speed = INF;
    this._borne_steps = 0;
  }

  /** Ask in each step in which they do. Once it is true, a jet pack or a fan cannot pass for springs. */
  are_absent(racer: Node, probe: _WorldProbe, meters: Vector3): boolean {
    this._near_steps += 1;
    if (this.longest_meters > 0.0 || this._near_steps % _Springs.ROLL_STEPS !== 0) return false;
    if (!probe.is_near_body(racer, _Springs.TOUCH_METERS)) this._rolled_from = Vector3.INF;
    else if (this._rolled_from === Vector3.INF) this._rolled_from = meters;
    return this._rolled_from !== Vector3.INF && this._rolled_from.distance_to(meters) >= _Springs.ROLLED_METERS;
  }

  /** Ask in each step in which the racer's shapes touch nothing. */
  bear(racer: Node, probe: _WorldProbe, height: float, seconds: float): boolean {
    this._rolled_from = Vector3.INF;
    const rise_speed: float = (height - this._height) / seconds;
    const gained: float = rise_speed - this._rise_speed;
    const is_sinking: boolean = rise_speed < -_Springs.SINKING_SPEED && gained < _Springs.SAG * seconds;
    const is_borne: boolean = is_finite(gained) && gained > -_Springs.SAG * seconds && !is_sinking;
    this._height = height;
    this._rise_speed = rise_speed;
    this._borne_steps = is_borne ? this._borne_steps + 1 : 0;
    if (this._borne_steps >= _Springs.PROOF_STEPS) return this.stretch_to_ground(racer, probe);
    return this._reach_meters > 0.0 && probe.meters_to_ground(racer, this._reach_meters) < INF;
  }

  /** For a racer that is known to be borne. False if there is no ground under it. */
  stretch_to_ground(racer: Node, probe: _WorldProbe): boolean {
    const meters: float = probe.meters_to_ground(racer, _Springs.HIGHEST_METERS);
    if (meters === INF) return false;
    const grains: float = ceilf((meters * _Springs.STRETCH) / _Springs.GRAIN_METERS);
    this._reach_meters = maxf(this._reach_meters, grains * _Springs.GRAIN_METERS);
    this.longest_meters = maxf(this.longest_meters, this._reach_meters);
    return true;
  }
}
