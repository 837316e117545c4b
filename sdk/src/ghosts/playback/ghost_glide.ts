import { _GhostTimeline } from './ghost_timeline';

/**
 * Moves a 3D ghost along the rest of its arc, for the frames in which its timeline would only coast: most of them. It
 * has its own copy of the arc, because GDScript looks each call and each field of another object up by name.
 */
export class _GhostGlide extends RefCounted {
  private _timeline: _GhostTimeline | null = null;
  private _node: Node3D | null = null;
  /** Race times: of the last frame drawn, and at which the ghost reaches the arc's end. */
  private _drawn_time: float = -INF;
  private _ends_at: float = -INF;
  private _shares_per_second: float = 0.0;
  private _from: Vector3 = Vector3.ZERO;
  private _to: Vector3 = Vector3.ZERO;
  private _bend: Vector3 = Vector3.ZERO;
  private _from_rotation: Quaternion = Quaternion.IDENTITY;
  private _to_rotation: Quaternion = Quaternion.IDENTITY;

  /** Goes on from a frame that `line` has just drawn, if it coasts from there. `turn` follows the racer's rotation. */
  start(line: _GhostTimeline, race_time: float, node: Node3D, turn: Quaternion): void {
    const seconds: float = line.seconds_of_plain_coasting();
    if (seconds <= 0.0) return;
    const from = line.from;
    const to = line.to;
    this._timeline = line;
    this._node = node;
    this._drawn_time = race_time;
    this._ends_at = race_time + seconds;
    this._shares_per_second = (1.0 - line.share()) / seconds;
    this._from = from.position;
    this._to = to.position;
    this._bend = line.bend();
    this._from_rotation = gd.ops.mul(from.rotation, turn);
    this._to_rotation = gd.ops.mul(to.rotation, turn);
  }

  /** False for a frame that is no part of the glide. */
  draw(race_time: float, offset: Vector3): boolean {
    if (race_time >= this._ends_at || race_time < this._drawn_time || !is_instance_valid(this._node)) return false;
    const share: float = 1.0 - (this._ends_at - race_time) * this._shares_per_second;
    const bulge: float = share * (1.0 - share);
    const position: Vector3 = gd.ops.add(this._from.lerp(this._to, share), gd.ops.mul(this._bend, bulge));
    (this._node as Node3D).set_position(gd.ops.add(position, offset));
    if (this._from_rotation !== this._to_rotation)
      (this._node as Node3D).set_quaternion(this._from_rotation.slerp(this._to_rotation, share));
    this._drawn_time = race_time;
    return true;
  }

  /** Brings the timeline up to the last frame drawn. Due before anything else uses it. */
  catch_up(): void {
    if (this._timeline !== null) this._timeline.coast_to(this._drawn_time);
  }

  stop(): void {
    this.catch_up();
    this._timeline = null;
    this._ends_at = -INF;
  }
}
