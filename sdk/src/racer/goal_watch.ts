import { _BodyExtent } from '../course/body_extent';
import { _Course } from '../course/course';
import { _GateFrame } from './gate_frame';
import { _WorldProbe } from './sampling/world_probe';

export namespace _GoalWatch {
  /** The referee finishes a racer that is stopped within 5 m. Areas that it was in before that are no goal. */
  export const WATCHED_METERS: float = 8.0;
  export const TOUCH_METERS: float = 0.05;
  /** For a racer with an Area of its own, which may be what the goal detects. */
  export const HITBOX_METERS: float = 0.5;
  /** A goal may be this far from the line. */
  export const LINE_METERS: float = 1.0;
  /** A game may free its goal, or switch it off, as it stops the player. */
  export const MEMORY_SECONDS: float = 0.5;
  export const STOPPED_SPEED: float = 0.5;
  export const TELEPORT_METERS: float = 3.0;
}

/**
 * Notices the game's own goal: an Area on the finish line. It fires on the racer's nose, and a game that then stops its
 * player leaves the origin short of the line for good.
 */
export class _GoalWatch extends RefCounted {
  /** The racer is in the goal, or has just been, and the server has not been told. */
  is_touched: boolean = false;
  private probe: _WorldProbe | null = null;
  private extent: _BodyExtent = new _BodyExtent();
  private shapes_hash: int = 0;
  private touch_meters: float = _GoalWatch.TOUCH_METERS;
  private earlier_ids: int[] = [];
  private touched_sim: float = -INF;
  private is_told: boolean = false;

  /** After each step of the last leg. `finish` is the gate that the racer is within WATCHED_METERS of, or null. */
  look(racer: Node, course: _Course, finish: _GateFrame | null, place: Vector3, sim: float): void {
    if (finish === null) {
      this.probe = null;
      this.is_touched = false;
      this.is_told = false;
      this.touched_sim = -INF;
      return;
    }
    if (this.is_told) return;
    const is_first: boolean = this.probe === null;
    if (this.probe === null || this.extent.shapes_hash(racer) !== this.shapes_hash)
      this.probe = this.fit(racer, course);
    const ids: int[] = this.probe.areas_near(racer, Vector3.ZERO, this.touch_meters);
    if (is_first) this.earlier_ids = ids;
    for (const id of ids) {
      if (this.earlier_ids.has(id)) continue;
      const to_line: Vector3 = gd.ops.mul(finish.forward, -finish.depth(place));
      if (this.probe.areas_near(racer, to_line, _GoalWatch.LINE_METERS).has(id)) this.touched_sim = sim;
    }
    this.is_touched = sim - this.touched_sim <= _GoalWatch.MEMORY_SECONDS;
  }

  /** Whether a step of this length has stopped the racer, or taken it away. */
  static ends_run(meters: float, seconds: float): boolean {
    return meters < _GoalWatch.STOPPED_SPEED * seconds || meters > _GoalWatch.TELEPORT_METERS;
  }

  note_told(): void {
    this.is_told = true;
    this.is_touched = false;
  }

  private fit(racer: Node, course: _Course): _WorldProbe {
    this.extent = _BodyExtent.of(racer, course.node);
    this.shapes_hash = this.extent.shapes_hash(racer);
    const hitboxes: Node[] = racer.find_children('*', racer instanceof Node2D ? 'Area2D' : 'Area3D', true, false);
    this.touch_meters = hitboxes.is_empty() ? _GoalWatch.TOUCH_METERS : _GoalWatch.HITBOX_METERS;
    return new _WorldProbe(racer, this.extent);
  }
}
