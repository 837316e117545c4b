import { _GhostFigure } from '../look/ghost_figure';
import { _GhostTimeline } from './ghost_timeline';

/**
 * A ghost's way to its next state, at a steady pace. Most frames need nothing else, so this keeps its own copy
 * of the arc: GDScript looks up another object's fields by name.
 */
export class _GhostGlide extends RefCounted {
  /** The race time of the glide's latest frame, or -INF while there is no glide. */
  drawn_time: float = -INF;

  private _ends_at: float = -INF;
  private _shares_per_second: float = 0.0;
  private _from: Vector3 = Vector3.ZERO;
  private _to: Vector3 = Vector3.ZERO;
  private _bend: Vector3 = Vector3.ZERO;
  private _from_rotation: Quaternion = Quaternion.IDENTITY;
  private _to_rotation: Quaternion = Quaternion.IDENTITY;
  private _figure: _GhostFigure | null = null;
  private _spatial: Node3D | null = null;
  private _pixels_per_meter: float = 1.0;

  carry(figure: _GhostFigure): void {
    this._figure = figure;
    this._spatial = gd.as(figure.node, Node3D);
  }

  /** Goes on from where a steady timeline has just been drawn. `turn` is added to the racer's rotation. */
  start(line: _GhostTimeline, race_time: float, turn: Quaternion, pixels_per_meter: float): void {
    const from = line.from;
    const to = line.to;
    this._shares_per_second = line.pace / (to.sim - from.sim);
    this.drawn_time = race_time;
    this._ends_at = race_time + (to.sim - line.playhead) / line.pace;
    this._from = from.position;
    this._to = to.position;
    this._bend = line.bend;
    this._from_rotation = gd.ops.mul(from.rotation, turn);
    this._to_rotation = gd.ops.mul(to.rotation, turn);
    this._pixels_per_meter = pixels_per_meter;
  }

  /** Brings the timeline up to the last frame drawn, so that it can take over. */
  stop(line: _GhostTimeline): void {
    line.coast_to(this.drawn_time);
    this.drawn_time = -INF;
    this._ends_at = -INF;
  }

  /** Poses the figure. False, and does nothing, when this frame is not part of the glide. */
  draw(race_time: float): boolean {
    if (race_time >= this._ends_at || race_time < this.drawn_time) return false;
    const along: float = 1.0 - (this._ends_at - race_time) * this._shares_per_second;
    const bulge: float = along * (1.0 - along);
    const position: Vector3 = gd.ops.add(this._from.lerp(this._to, along), gd.ops.mul(this._bend, bulge));
    if (this._spatial !== null && is_instance_valid(this._spatial)) {
      this._spatial.position = position;
      if (this._from_rotation !== this._to_rotation) {
        this._spatial.quaternion = this._from_rotation.slerp(this._to_rotation, along);
      }
    } else if (this._figure !== null && is_instance_valid(this._figure.node)) {
      this._figure.place(position, this._from_rotation.slerp(this._to_rotation, along), this._pixels_per_meter);
    } else return false;
    this.drawn_time = race_time;
    return true;
  }
}
