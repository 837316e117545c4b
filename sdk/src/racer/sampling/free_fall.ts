import { _WorldProbe } from './world_probe';

export namespace _FreeFall {
  /** With nothing this much farther off than a touch, a falling racer needs no probe until it has moved as far. */
  export const CLEAR_METERS: float = 0.6;
  /** A fall is still free while its acceleration stays within this share of what it was. */
  export const STEADY_SHARE: float = 0.1;
  export const MOST_UNPROBED_STEPS: int = 3;
}

/**
 * Spares a racer in the air most of its probes, which cost more than the rest of a step. One wide probe that finds
 * nothing holds for the next few steps: only something that moves can come near meanwhile, and a hit changes the fall.
 */
export class _FreeFall extends RefCounted {
  private _meters: Vector3 = Vector3.ZERO;
  private _stride: Vector3 = Vector3.ZERO;
  /** How this step's movement differs from that of the one before. */
  private _change: Vector3 = Vector3.ZERO;
  private _steps_since_probe: int = 0;
  /** Where and how the racer was falling at the last probe, if that found nothing. */
  private _clear_at: Vector3 = Vector3.INF;
  private _clear_change: Vector3 = Vector3.ZERO;
  private _was_clear: boolean = false;

  /** Takes the racer's position in each step. True while the last probe still shows that it touches nothing. */
  goes_on(meters: Vector3): boolean {
    const stride: Vector3 = gd.ops.sub(meters, this._meters);
    this._change = gd.ops.sub(stride, this._stride);
    this._meters = meters;
    this._stride = stride;
    this._steps_since_probe += 1;
    if (
      this._steps_since_probe <= _FreeFall.MOST_UNPROBED_STEPS &&
      meters.distance_to(this._clear_at) < _FreeFall.CLEAR_METERS &&
      this._change.distance_to(this._clear_change) < -this._change.y * _FreeFall.STEADY_SHARE
    ) {
      return true;
    }
    this._was_clear = this._clear_at !== Vector3.INF;
    this._clear_at = Vector3.INF;
    return false;
  }

  /** Whether a racer in the air is falling with nothing near. A probe that finds something is not soon repeated. */
  begins(racer: Node, probe: _WorldProbe, touch_meters: float): boolean {
    const is_due: boolean = this._was_clear || this._steps_since_probe > _FreeFall.MOST_UNPROBED_STEPS;
    if (!is_due || this._change.y >= 0.0) return false;
    this._steps_since_probe = 0;
    if (probe.is_near_body(racer, touch_meters + _FreeFall.CLEAR_METERS)) return false;
    this._clear_at = this._meters;
    this._clear_change = this._change;
    return true;
  }
}
