import type { Gate } from '../../course/course.js';
import { add, distance, dot, scale, subtract, type Vector } from '../../course/vector.js';
import { depthPast, pointInGate } from './gate-aim.js';

export interface Waypoint {
  point: Vector;
  /** Set for a teleporter, which must be entered and not merely passed. */
  exit?: Vector;
}

/** How far behind a gate a racer on its wrong side makes for. */
const RUN_UP_METERS = 3;
const REACHED_METERS = 2.5;

/** The way to one gate, as a hint for a search. An `index` says which waypoint comes next; past the last is the gate. */
export class Leg {
  /** From each waypoint to the gate. */
  private readonly metersLeft: number[] = [];

  constructor(
    readonly gate: Gate,
    readonly waypoints: readonly Waypoint[] = [],
    /** A gate to stay out of. */
    readonly shunned: Gate | null = null,
  ) {
    for (let index = waypoints.length - 1; index >= 0; index--) {
      const { point, exit } = waypoints[index] as Waypoint;
      this.metersLeft[index] = this.metersFrom(exit ?? point, index + 1);
    }
  }

  metersFrom(position: Vector, index: number): number {
    const waypoint = this.waypoints[index];
    if (waypoint) return distance(position, waypoint.point) + (this.metersLeft[index] ?? 0);
    const detour = depthPast(this.gate, position) < 0 ? 0 : RUN_UP_METERS;
    return distance(position, this.aimFrom(position, index, 0)) + detour;
  }

  aimFrom(position: Vector, index: number, lane: number): Vector {
    const waypoint = this.waypoints[index];
    if (waypoint) return waypoint.point;
    const isBefore = depthPast(this.gate, position) < 0;
    const point = pointInGate(this.gate, lane);
    return isBefore ? point : add(point, scale(this.gate.forward, -RUN_UP_METERS));
  }

  /** The next waypoint for one who was making for `index` and has come to `position`. */
  advance(position: Vector, index: number, teleported: boolean): number {
    const teleporter = teleported ? this.waypoints.findIndex(({ exit }, at) => exit && at >= index) : -1;
    let next = teleporter < 0 ? index : teleporter + 1;
    for (let waypoint = this.waypoints[next]; waypoint && !waypoint.exit; waypoint = this.waypoints[++next]) {
      const onward = subtract(this.aimFrom(waypoint.point, next + 1, 0), waypoint.point);
      const offset = subtract(position, waypoint.point);
      const isPast = dot(offset, onward) > 0 && dot(offset, offset) < 1.5 * dot(onward, onward);
      if (!isPast && distance(position, waypoint.point) > REACHED_METERS) break;
    }
    return next;
  }

  /** The next waypoint for one who comes to the leg from anywhere. */
  join(position: Vector): number {
    const away = this.waypoints.map(({ point }) => distance(point, position));
    return away.length === 0 ? 0 : this.advance(position, away.indexOf(Math.min(...away)), false);
  }
}
