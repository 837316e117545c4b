import { _State } from '../motion/state';
import { _StateCodec } from '../wire/state_codec';
import { _GateFrame } from './gate_frame';
import { _RespawnRule } from './respawn_rule';

export namespace _GateTracker {
  /** A path between two beats strays from their straight line by less than this. */
  export const EDGE_METERS: float = 1.0;
  /** The count may be a beat old, in which the racer can pass this many gates. */
  export const GATES_WATCHED: int = 3;
  export const NO_POINT: int = -1;
}

/**
 * This racer's progress, from the very states that the server will judge. It runs ahead of the server's word, so that
 * a fall during an outage returns to the gate just passed. The server's gates are a little larger than these, so it
 * confirms every crossing that is counted here.
 */
export class _GateTracker extends RefCounted {
  /** Gates passed, over all laps. */
  passed: int = 0;
  /** The count in the server's latest word. */
  last_confirmed: int = 0;
  private rule: _RespawnRule;
  private total: int;
  /** The respawn point that was touched last, and the count then. */
  private point: int = _GateTracker.NO_POINT;
  private passed_at_point: int = 0;
  private position: Vector3 = Vector3.ZERO;
  /** The cut count of the last state, or -1 when no path leads on from it. */
  private cuts: int = -1;
  private last_cut_sim: float = 0.0;
  private passed_after_cut: int = 0;
  /** Whether the racer has been clearly behind a finish that lies under the start. */
  private has_gone_round: boolean = false;

  constructor(outline: Dictionary) {
    this.rule = new _RespawnRule(outline);
    this.total = this.gates_per_lap() * (outline.get('laps', 1) as int);
  }

  gates_per_lap(): int {
    return this.rule.gate_count;
  }

  is_on_last_leg(): boolean {
    return this.passed === this.total - 1;
  }

  /** By which alternative the racer passed its last gate, counted from 1, or 0. */
  alternative(): int {
    return this.rule.alternatives.get(this.passed, 0);
  }

  /** The respawn point that the racer has touched since its last gate, or NO_POINT. */
  respawn_point(): int {
    return this.passed_at_point === this.passed ? this.point : _GateTracker.NO_POINT;
  }

  /** Whether one step goes through the plane of the finish, inside the gate or not. */
  meets_finish(from: Vector3, to: Vector3): boolean {
    for (const gate of this.rule.ways_after(this.total - 1)) {
      if (gate.share_at_plane(from, to) >= 0.0) return true;
    }
    return false;
  }

  /** The finish in front of which a point lies within `meters`, or null. */
  finish_ahead(place: Vector3, meters: float): _GateFrame | null {
    for (const gate of this.rule.ways_after(this.total - 1)) {
      const depth: float = gate.depth(place);
      if (depth < 0.0 && depth >= -meters && gate.outside_meters(place) <= 0.0 && !this.is_shut(gate, this.passed))
        return gate;
    }
    return null;
  }

  /** Whether a straight path passes the plane of a coming gate near its edge, where a bend decides. */
  grazes_gate(from: Vector3, to: Vector3): boolean {
    for (const count of range(this.passed, mini(this.passed + _GateTracker.GATES_WATCHED, this.total))) {
      for (const gate of this.rule.ways_after(count)) {
        const share: float = gate.share_at_plane(from, to);
        if (share < 0.0) continue;
        const reach: float = _GateTracker.EDGE_METERS;
        const outside: float = gate.outside_meters(from.lerp(to, share));
        if (outside > -reach && outside < reach) return true;
      }
    }
    return false;
  }

  /** Takes the next state that is sent. */
  follow(state: _State): void {
    const to = _StateCodec.quantised(state.position);
    const is_joined: boolean = state.cuts === this.cuts;
    if (is_joined) this.pass_gates(to);
    else {
      if (this.passed < this.total && !this.rule.is_at_point(this.respawn_point(), to))
        this.passed = this.rule.passed_after_cut(this.passed, this.position, to);
      this.last_cut_sim = state.sim;
      this.passed_after_cut = this.passed;
      this.has_gone_round = false;
    }
    const touched: int = this.rule.point_touched(is_joined ? this.position : to, to);
    if (touched !== _GateTracker.NO_POINT) {
      this.point = touched;
      this.passed_at_point = this.passed;
    }
    this.position = to;
    this.cuts = state.cuts;
  }

  /** The server saw a crossing, perhaps in its margin. One from before the last cut may have been given up since. */
  confirm(confirmed: int, sim: float): void {
    this.last_confirmed = confirmed;
    if (sim >= this.last_cut_sim) this.passed = clampi(confirmed, this.passed, this.total);
  }

  confirm_alternative(count: int, which: int): void {
    if (count > 0 && which < this.rule.ways_after(count - 1).size()) this.rule.alternatives.set(count, which);
  }

  /** The server's word on the cut at `sim`. Only it knows which count a flag of the game's own stands for. */
  confirm_return(count: int, sim: float): void {
    if (sim < this.last_cut_sim - 0.001 || count === this.passed_after_cut) return;
    this.passed = mini(count, this.total);
    this.passed_after_cut = this.passed;
    this.point = _GateTracker.NO_POINT;
  }

  /** A correction: the server has counted no more than this. */
  restart_from(confirmed: int): void {
    this.passed = mini(confirmed, this.total);
    this.point = _GateTracker.NO_POINT;
    this.cuts = -1;
  }

  /** For a server that has none. */
  forget_respawn_points(): void {
    this.rule.points.clear();
  }

  /** One path can cross several gates, but only in their order along it. */
  private pass_gates(to: Vector3): void {
    let reached: float = 0.0;
    for (const _each of range(mini(this.gates_per_lap(), this.total - this.passed))) {
      reached = this.pass_next(to, reached);
      if (reached < 0.0) return;
    }
  }

  private pass_next(to: Vector3, reached: float): float {
    const ways = this.rule.ways_after(this.passed);
    const is_first: boolean = this.gates_per_lap() > 1 && this.passed % this.gates_per_lap() === 0;
    for (const which of range(ways.size())) {
      const gate = ways[which];
      if (this.is_shut(gate, this.passed)) {
        this.has_gone_round = gate.depth(this.position) < -2.0 * _GateFrame.LINE_DEPTH_METERS;
        if (!this.has_gone_round) continue;
      }
      const is_line: boolean = is_first && gate.is_under_start;
      const share: float = gate.share_at_plane(this.position, to, is_line ? _GateFrame.LINE_DEPTH_METERS : 0.0);
      if (share < (is_line ? 0.0 : reached) || gate.outside_meters(this.position.lerp(to, share)) > 0.0) continue;
      this.passed += 1;
      this.rule.alternatives.set(this.passed, which);
      if (this.passed % this.gates_per_lap() === 0) this.has_gone_round = false;
      return maxf(share, reached);
    }
    return _GateFrame.NO_CROSSING;
  }

  /** With no gate elsewhere before it, a finish under the start counts only for a racer who comes round to it. */
  private is_shut(gate: _GateFrame, count: int): boolean {
    const gates: int = this.gates_per_lap();
    return gate.is_under_start && !this.has_gone_round && gates <= 2 && count % gates === gates - 1;
  }
}
