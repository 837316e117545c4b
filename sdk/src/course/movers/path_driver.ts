import { _Driver } from './driver';

export namespace _PathDriver {
  export const DEFAULT_SECONDS: float = 10.0;
  /** Ends that are nearer than this share of the length make a closed path. */
  export const CLOSED_GAP: float = 0.001;
}

/** Moves a PathFollow round a closed path, or to the end of an open one and back, so that it never jumps. */
@tool
export class _PathDriver extends _Driver {
  private _follower: Node;
  private _length: float = 0.0;
  private _is_closed: boolean = false;
  private _first_progress: float;

  constructor(follower: Node, period_seconds: float) {
    this._follower = follower;
    this._first_progress = follower.get('progress') as float;
    this.seconds = period_seconds > 0.0 ? period_seconds : _PathDriver.DEFAULT_SECONDS;
    this._length = _PathDriver.length_of(follower);
    if (this._length > 0.0) this._is_closed = this.gap() < this._length * _PathDriver.CLOSED_GAP;
  }

  static length_of(follower: Node): float {
    const path: Node | null = follower.get_parent();
    if (path instanceof Path3D && path.curve !== null) return path.curve.get_baked_length();
    if (path instanceof Path2D && path.curve !== null) return path.curve.get_baked_length();
    return 0.0;
  }

  release(): void {
    if (is_instance_valid(this._follower)) this._follower.set('progress', this._first_progress);
  }

  pose(at: float): void {
    if (this._length === 0.0 || !is_instance_valid(this._follower)) return;
    const covered: float = (this._length * at) / this.seconds;
    if (this._is_closed) this._follower.set('progress', fposmod(this._first_progress + covered, this._length));
    else this._follower.set('progress', pingpong(this._first_progress + 2.0 * covered, this._length));
  }

  targets(): Node[] {
    const nodes: Node[] = [];
    if (is_instance_valid(this._follower)) nodes.append(this._follower);
    return nodes;
  }

  private gap(): float {
    const path: Node | null = this._follower.get_parent();
    if (path instanceof Path3D && path.curve !== null) {
      return path.curve.sample_baked(0.0).distance_to(path.curve.sample_baked(this._length));
    }
    if (path instanceof Path2D && path.curve !== null) {
      return path.curve.sample_baked(0.0).distance_to(path.curve.sample_baked(this._length));
    }
    return INF;
  }
}
