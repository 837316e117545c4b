import { Vector3 } from 'three';
import type { Body } from '../course/body.js';
import type { Course } from '../course/course.js';
import { solidsOf } from '../course/solids.js';
import type { SurfaceIndex } from '../course/surface-index.js';
import { add, distance, dot, lerp, scale, subtract, type Vector } from '../course/vector.js';
import type { State } from '../protocol/state.js';
import { type Move, upOf } from './move.js';
import type { RacerBody } from './racer-body.js';
import type { Fault } from './violation.js';

/** How far the middle of a racer may sink into a solid. */
const LEAST_DEPTH_METERS = 0.25;
/** The middle of a car is barely inside its chassis, and it straddles things with its wheels. */
const DEPTH_SHARE_OF_RADIUS = 0.3;
/** With no body known, the origin may be at the feet. */
const ASSUMED_MIDDLE_METERS = 0.15;
/** Or a tall enough body would carry its middle over the walls that its feet go through. */
const HIGHEST_MIDDLE_METERS = 1;
const SKIN_METERS = 0.01;
const LEAST_DETOUR_METERS = 0.2;

/** A face whose normal rises by this much is a floor. */
const FLOOR_NORMAL = 0.5;

const moveStart = new Vector3();

/** How far above the origin lies the point of a body that walls stop. */
export function middleOf(body: Body | null): number {
  if (!body) return ASSUMED_MIDDLE_METERS;
  return Math.max(-HIGHEST_MIDDLE_METERS, Math.min(HIGHEST_MIDDLE_METERS, (body.above - body.below) / 2));
}

function depthAllowed(body: Body | null): number {
  return Math.max(LEAST_DEPTH_METERS, Math.min(1, (body?.radius ?? 0) * DEPTH_SHARE_OF_RADIUS));
}

/** Whether a racer that appears near `marker` is inside a solid or under the floor, where no wall would stop it. */
export function isBuried(course: Course, marker: Vector, { position, rotation }: State): boolean {
  const walls = solidsOf(course)?.blocking;
  if (!walls) return false;
  const middle = middleOf(course.body);
  const from = { ...marker, y: marker.y + middle + LEAST_DEPTH_METERS };
  const to = add(position, scale(upOf(rotation), middle));
  if (course.pixelsPerMeter !== null) from.z = to.z = 0;
  const hit = walls.raycast(from, to);
  if (!hit || dot(subtract(hit.point, to), hit.normal) <= depthAllowed(course.body)) return false;
  // A game's own spawn point may lie behind a pillar, which also blocks the way back.
  return hit.normal.y > FLOOR_NORMAL || !walls.raycast(to, from);
}

/** No path passes through a solid. */
export class WallCheck {
  /** The middle of the racer at its last state, moved out of any solid that it had sunk into. */
  private readonly from = new Vector3();

  constructor(
    private readonly walls: SurfaceIndex,
    private readonly racerBody: RacerBody,
    private readonly isFlatCourse: boolean,
  ) {}

  private get body(): Body | null {
    return this.racerBody.isKnown ? this.racerBody.whole : null;
  }

  placeAt({ position, rotation }: State): void {
    this.from.copy(position).addScaledVector(upOf(rotation), middleOf(this.body));
    if (this.isFlatCourse) this.from.z = 0;
  }

  judge({ next, seconds }: Move, speedLimit: number): Fault | null {
    const from = moveStart.copy(this.from);
    this.placeAt(next);
    const to = this.from;
    const hit = this.walls.raycast(from, to);
    if (!hit) return null;

    const depth = dot(subtract(hit.point, to), hit.normal);
    const limit = depthAllowed(this.body);
    if (depth <= limit) {
      // The next move starts outside, so that no racer creeps through in small steps.
      this.from.addScaledVector(hit.normal, depth + SKIN_METERS);
      return null;
    }
    const detourMeters = Math.max(LEAST_DETOUR_METERS, distance(from, to) / 2, (speedLimit * seconds) / 2);
    if (this.bendsBetween(from, to, detourMeters).some((bend) => this.isClear(from, bend, to))) return null;
    const reason = `Went ${depth.toFixed(2)} m into a solid, where the limit is ${limit.toFixed(2)} m.`;
    return { check: 'surfaces', measured: depth, limit, reason };
  }

  private isClear(from: Vector, bend: Vector, to: Vector): boolean {
    return !this.walls.raycast(from, bend) && !this.walls.raycast(bend, to);
  }

  /** The straight line between two states cuts corners that the racer went around, by way of a point like these. */
  private bendsBetween(from: Vector, to: Vector, meters: number): Vector[] {
    const path = subtract(to, from);
    const across = Math.hypot(path.x, path.z) || 1;
    const directions = [
      { x: 0, y: 1, z: 0 },
      { x: path.x / across, y: 0, z: path.z / across },
    ];
    if (!this.isFlatCourse) directions.push({ x: -path.z / across, y: 0, z: path.x / across });
    const middle = lerp(from, to, 0.5);
    const offsets = [0.4, -0.4, 1, -1].flatMap((share) => directions.map((way) => scale(way, share * meters)));
    return [{ ...from, y: to.y }, { ...to, y: from.y }, ...offsets.map((offset) => add(middle, offset))];
  }
}
