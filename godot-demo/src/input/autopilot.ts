import { Flight } from '../pogo/flight';
import { Pogo } from '../pogo/pogo';
import { GateGuide } from '../race/gate_guide';
import { Actions } from './actions';

export namespace Autopilot {
  export const TICKS_PER_PLAN: int = 4;
  export const THROTTLES: float[] = [1.0, 0.85, 0.7, 0.55, 0.4, 0.2, 0.0, -0.5, -1.0];
  /** How much floor it wants before and behind its foot, in metres. */
  export const FOOTING: float = 0.6;
  /** With no gate for this long it is stuck, and asks for a respawn. */
  export const PATIENCE_SECONDS: float = 14.0;
}

/** Plays the game by pressing the same actions as a person. */
export class Autopilot extends Node {
  private _pogo: Pogo;
  private _guide: GateGuide;
  private _flight: Flight;
  private _random: RandomNumberGenerator = new RandomNumberGenerator();
  private _aimed_gate: int = -1;
  private _lane: float = 0.0;
  private _pace: float = 1.0;
  private _seconds_on_leg: float = 0.0;
  private _ticks: int = 0;

  constructor(pogo: Pogo, guide: GateGuide, random_seed: int) {
    this._pogo = pogo;
    this._guide = guide;
    this._flight = new Flight(pogo);
    this._random.seed = random_seed;
    this.process_physics_priority = -1;
    guide.rewound.connect(this._begin_leg);
  }

  _physics_process(delta: float): void {
    Input.action_release('respawn');
    if (!this._pogo.is_physics_processing() || this._guide.is_done()) {
      this._let_go();
      return;
    }
    if (this._aimed_gate !== this._guide.passed) this._begin_leg();
    this._seconds_on_leg += delta;
    if (this._seconds_on_leg > Autopilot.PATIENCE_SECONDS || this._guide.has_overshot()) {
      Input.action_press('respawn');
      this._begin_leg();
    }
    const here = this._pogo.global_position;
    const course = gd.ops.mul(gd.ops.sub(this._aim(), here).slide(Vector3.UP).normalized(), Pogo.TOP_SPEED);
    const to_aim = gd.ops.mul(this._pogo.global_basis.transposed(), gd.ops.sub(course, this._pogo.drift_at(here)));
    const bearing: float = atan2(-to_aim.x, -to_aim.z);
    Actions.push('steer_right', 'steer_left', clampf(bearing * 4.0, -1.0, 1.0));
    this._ticks += 1;
    if (this._ticks % Autopilot.TICKS_PER_PLAN === 0)
      this._plan_hop(this._pace * clampf(1.6 - absf(bearing), 0.2, 1.0));
  }

  _exit_tree(): void {
    this._let_go();
  }

  /** A new line and pace for each try, so that a fall does not repeat itself. */
  private _begin_leg(): void {
    this._aimed_gate = this._guide.passed;
    this._seconds_on_leg = 0.0;
    this._lane = this._random.randf_range(-1.5, 1.5);
    this._pace = this._random.randf_range(0.92, 1.0);
  }

  /** The next gate, or a marker named "Via" under it that leads round a wall or on to a pad. */
  private _aim(): Vector3 {
    const gate = this._guide.next_gate();
    const via = gate.get_node_or_null('Via');
    if (via instanceof Node3D && via.to_local(this._pogo.global_position).z > 1.0) return via.global_position;
    return gate.to_global(Vector3(this._lane, 0.0, -0.5));
  }

  /** Takes the most throttle that lands on firm ground, or all of it when none does. */
  private _plan_hop(most_throttle: float): void {
    const ahead = gd.ops.minus(this._pogo.global_basis.z);
    for (const share of Autopilot.THROTTLES) {
      const landing = this._flight.landing(share * most_throttle);
      if (!landing.is_finite()) continue;
      if (this._is_level(landing, ahead, Autopilot.FOOTING) && this._is_level(landing, ahead, -Autopilot.FOOTING)) {
        Actions.push('brake', 'accelerate', share * most_throttle);
        Actions.hold('big_hop', this._needs_big_hop(landing, ahead) ? 1.0 : 0.0);
        return;
      }
    }
    Actions.push('brake', 'accelerate', 1.0);
    Actions.hold('big_hop', 1.0);
  }

  private _needs_big_hop(landing: Vector3, ahead: Vector3): boolean {
    for (const meters of range(2, 9)) {
      if (!this._is_level(landing, ahead, meters)) return true;
    }
    return false;
  }

  private _is_level(point: Vector3, ahead: Vector3, meters: float): boolean {
    const ground = this._flight.floor_at(gd.ops.add(point, gd.ops.mul(ahead, meters)), 3.0);
    return ground.is_finite() && absf(ground.y - point.y) < 0.3;
  }

  private _let_go(): void {
    Actions.push('steer_right', 'steer_left', 0.0);
    Actions.push('brake', 'accelerate', 0.0);
    Actions.hold('big_hop', 0.0);
  }
}
