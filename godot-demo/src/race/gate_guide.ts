import { GhostlineCheckpoint3D } from '../../../sdk/src/nodes/ghostline_checkpoint_3d';
import { GhostlineCourse } from '../../../sdk/src/nodes/ghostline_course';
import { GateArch } from '../world/gate_arch';

export namespace GateGuide {
  /** A longer step than this was a respawn or a teleporter, and crosses nothing. */
  export const LONGEST_STEP: float = 2.0;
}

/** Lights the next gate. It watches the racer itself, so that the light moves on even while the link is stalled. */
export class GateGuide extends Node {
  /** The racer was sent back, and must try the leg again. */
  rewound = gd.signal();
  /** The racer has just crossed the finish. */
  completed = gd.signal();
  /** Gates passed, over all laps. */
  passed: int = 0;
  gates: GhostlineCheckpoint3D[] = [];
  laps: int;
  private _racer: Node3D;
  private _confirmed: int = 0;
  private _last_position: Vector3 = Vector3.INF;

  constructor(course: GhostlineCourse, racer: Node3D) {
    this._racer = racer;
    this.laps = course.laps;
    for (const node of course.find_children('*', 'Node3D')) {
      if (node instanceof GhostlineCheckpoint3D) this.gates.append(node);
    }
    this.restart();
  }

  _physics_process(_delta: float): void {
    const gate = this.next_gate();
    const from = gate.to_local(this._last_position);
    const to = gate.to_local(this._racer.global_position);
    this._last_position = this._racer.global_position;
    const crosses = from.z > 0.0 && to.z <= 0.0 && from.distance_to(to) < GateGuide.LONGEST_STEP;
    if (!crosses || this.is_done()) return;
    const at = from.lerp(to, from.z / (from.z - to.z));
    if (absf(at.x) <= 0.5 * gate.size.x && absf(at.y) <= 0.5 * gate.size.y) this._show(this.passed + 1);
  }

  next_gate(): GhostlineCheckpoint3D {
    return this.gates[this.passed % this.gates.size()];
  }

  lap(): int {
    return mini(floori(float(this.passed) / this.gates.size()) + 1, this.laps);
  }

  is_done(): boolean {
    return this.passed >= this.gates.size() * this.laps;
  }

  /** Whether the racer has just gone by the next gate, and not through it. */
  has_overshot(): boolean {
    const at = this.next_gate().to_local(this._racer.global_position);
    return !this.is_done() && at.z < -3.0 && at.z > -20.0 && absf(at.x) < 12.0 && at.y > -4.0;
  }

  /** The server has counted one more gate. */
  confirm(): void {
    this._confirmed += 1;
    this._show(maxi(this.passed, this._confirmed));
  }

  /** Gives up the gates that the server has not counted. */
  rewind(): void {
    this._show(this._confirmed);
    this.rewound.emit();
  }

  restart(): void {
    this._confirmed = 0;
    this.rewind();
  }

  private _show(gates_passed: int): void {
    const was_done = this.is_done();
    this.passed = gates_passed;
    if (this.is_done() && !was_done) this.completed.emit();
    const last_title = this.lap() === this.laps ? 'FINISH' : 'LAP';
    for (const i of range(this.gates.size())) {
      const arch = this.gates[i].get_node_or_null('Arch');
      if (!(arch instanceof GateArch)) continue;
      arch.set_title(i === this.gates.size() - 1 ? last_title : str(i + 1));
      arch.set_next(this.gates[i] === this.next_gate() && !this.is_done());
    }
  }
}
