import { _State } from '../motion/state';
import { _StateCodec } from '../wire/state_codec';
import { _RespawnRule } from './respawn_rule';

/**
 * This racer's progress, from the very states that the server will judge. It runs ahead of the server's word, so that
 * a fall during an outage returns to the gate just passed. The server's gates are a little larger than these, so it
 * confirms every crossing that is counted here.
 */
export class _GateTracker extends RefCounted {
  /** Gates passed, over all laps. */
  passed: int = 0;
  private respawn_rule: _RespawnRule;
  private total: int;
  private frames: Transform3D[] = [];
  private half_sizes: Vector2[] = [];
  private position: Vector3 = Vector3.ZERO;
  /** The cut count of the last state, or -1 when no path leads on from it. */
  private cuts: int = -1;
  private last_cut_sim: float = 0.0;

  constructor(outline: Dictionary) {
    this.respawn_rule = new _RespawnRule(outline);
    for (const gate of outline.get('gates') as Dictionary[]) {
      this.frames.append(_RespawnRule.frame_of(gate));
      this.half_sizes.append(gd.ops.div(Vector2(gate.get('width') as float, gate.get('height') as float), 2.0));
    }
    this.total = this.frames.size() * (outline.get('laps', 1) as int);
  }

  gates_per_lap(): int {
    return this.frames.size();
  }

  is_on_last_leg(): boolean {
    return this.passed === this.total - 1;
  }

  /** Whether one step goes through the plane of the finish, inside the gate or not. */
  meets_finish(from: Vector3, to: Vector3): boolean {
    const frame: Transform3D = this.frames[this.frames.size() - 1];
    return gd.ops.mul(frame, from).z < 0.0 && gd.ops.mul(frame, to).z >= 0.0;
  }

  /** Takes the next state that is sent. */
  follow(state: _State): void {
    const to = _StateCodec.quantised(state.position);
    if (state.cuts === this.cuts) this.passed = this.passed_on_reaching(to);
    else {
      if (this.passed < this.total) this.passed = this.respawn_rule.passed_after_cut(this.passed, this.position, to);
      this.last_cut_sim = state.sim;
    }
    this.position = to;
    this.cuts = state.cuts;
  }

  /** The server saw a crossing, perhaps in its margin. One from before the last cut may have been given up since. */
  confirm(confirmed: int, sim: float): void {
    if (sim >= this.last_cut_sim) this.passed = clampi(confirmed, this.passed, this.total);
  }

  /** A correction: the server has counted no more than this. */
  restart_from(confirmed: int): void {
    this.passed = mini(confirmed, this.total);
    this.cuts = -1;
  }

  private passed_on_reaching(to: Vector3): int {
    let count: int = this.passed;
    let reached: float = 0.0;
    // One path can cross several gates, but only in their order along it.
    while (count < this.total && count - this.passed < this.frames.size()) {
      const index: int = count % this.frames.size();
      const before = gd.ops.mul(this.frames[index], this.position);
      const after = gd.ops.mul(this.frames[index], to);
      if (before.z >= 0.0 || after.z < 0.0) break;
      const share: float = before.z / (before.z - after.z);
      const point = before.lerp(after, share).abs();
      if (share < reached || point.x > this.half_sizes[index].x || point.y > this.half_sizes[index].y) break;
      reached = share;
      count += 1;
    }
    return count;
  }
}
