import { GhostlineMover } from '../../nodes/ghostline_mover';
import { _Driver } from './driver';

/** Leaves the posing to the scripts that are connected to a mover's signal. */
@tool
export class _ScriptDriver extends _Driver {
  private _mover: GhostlineMover;

  constructor(mover: GhostlineMover, period_seconds: float) {
    this._mover = mover;
    this.seconds = period_seconds;
  }

  pose(at: float): void {
    this._mover._request_pose(at);
  }

  targets(): Node[] {
    const nodes: Node[] = [];
    const parent: Node | null = this._mover.get_parent();
    if (parent !== null) nodes.append(parent);
    return nodes;
  }
}
