import { _Driver } from './driver';

/** Leaves the posing to the scripts that are connected to a mover's signal. */
@tool
export class _ScriptDriver extends _Driver {
  private _mover: Node;

  constructor(mover: Node, period_seconds: float) {
    this._mover = mover;
    this.seconds = period_seconds;
  }

  pose(at: float): void {
    this._mover.emit_signal('pose_requested', at);
  }

  targets(): Node[] {
    const nodes: Node[] = [];
    const parent: Node | null = this._mover.get_parent();
    if (parent !== null) nodes.append(parent);
    return nodes;
  }
}
