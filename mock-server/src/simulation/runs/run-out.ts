import type { Course } from '../../course/course.js';
import { add, length, scale, type Vector } from '../../course/vector.js';
import type { State } from '../../protocol/state.js';
import type { Step } from '../bodies/body.js';
import { isFloor, raise, type Terrain, terrainOf } from '../bodies/terrain.js';
import { STILL, type Track } from './track.js';

const BRAKING_SECONDS = 0.8;
const USUAL_GRAVITY = 20;
const STEP_METERS = 0.5;
const LONGEST_DROP_METERS = 8;

/** A run ends on the finish line. This brings its racer to a stop beyond it: on the floor, and short of a wall or an edge. */
export class RunOut {
  hasStopped = false;
  /** Null where the racer has no floor, as in a 2D game that is seen from above. */
  private readonly terrain: Terrain | null;
  private readonly rideMeters: number;
  private position: Vector;
  private riseSpeed: number;
  private travel: Vector;
  private secondsLeft = BRAKING_SECONDS;

  constructor(
    private readonly course: Course,
    whole: Track,
    { position, velocity }: State,
  ) {
    const terrain = terrainOf(course);
    // A car stands on wheels that are no part of its body.
    const heights = whole.slice(-20).flatMap((state) => {
      const floor = state.grounded ? floorUnder(terrain, state.position) : null;
      return floor === null ? [] : [state.position.y - floor];
    });
    this.terrain = floorUnder(terrain, position) === null ? null : terrain;
    this.rideMeters = heights.length > 0 ? Math.min(...heights) : (terrain?.rideMeters ?? 0);
    this.position = position;
    this.riseSpeed = velocity.y;
    this.travel = this.terrain ? { ...velocity, y: 0 } : velocity;
  }

  step(): Step {
    const { course, terrain, position: from } = this;
    const seconds = 1 / course.tickRate;
    this.secondsLeft = Math.max(0, this.secondsLeft - seconds);
    let to = add(from, scale(this.travel, (seconds * this.secondsLeft) / BRAKING_SECONDS));
    if (terrain && this.isBarred(terrain, to)) [to, this.travel] = [from, STILL];
    const floor = floorUnder(terrain, to);
    this.riseSpeed -= (course.tuning?.gravity || USUAL_GRAVITY) * seconds;
    const y = to.y + this.riseSpeed * seconds;
    const grounded = floor === null || y <= floor + this.rideMeters;
    if (grounded) this.riseSpeed = 0;
    this.position = floor === null ? to : { ...to, y: Math.max(y, floor + this.rideMeters) };
    this.hasStopped = grounded && this.secondsLeft * length(this.travel) === 0;
    return { position: this.position, grounded };
  }

  private isBarred(terrain: Terrain, to: Vector): boolean {
    const nose = add(to, scale(this.travel, terrain.radiusMeters / (length(this.travel) || 1)));
    const hit = terrain.raycast(raise(this.position, STEP_METERS), raise(nose, STEP_METERS), 0);
    return (hit !== null && !isFloor(hit)) || floorUnder(terrain, nose) === null;
  }
}

function floorUnder(terrain: Terrain | null, point: Vector): number | null {
  const hit = terrain?.raycast(raise(point, STEP_METERS), raise(point, -LONGEST_DROP_METERS), 0);
  return hit && isFloor(hit) ? hit.point.y : null;
}
