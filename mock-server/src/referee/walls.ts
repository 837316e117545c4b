import type { Body } from '../course/body.js';
import type { Course } from '../course/course.js';
import { solidsOf } from '../course/solids.js';
import { add, distance, dot, lerp, scale, subtract, type Vector } from '../course/vector.js';
import type { State } from '../protocol/state.js';
import { type BarrierHit, Barriers } from './barriers.js';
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

/** A run passes over what is lower. */
export const KERB_METERS = 0.2;
/** That one path is tested against. */
const MOST_FACES = 4;

type Pose = Pick<State, 'position' | 'rotation'>;

/** Just off a face, or with a `side` of -1 just behind it. */
function outside({ point, normal }: BarrierHit, side = 1): Vector {
  return add(point, scale(normal, side * SKIN_METERS));
}

/** How far above the origin lies the point of a body that walls stop. */
function middleOf(body: Body | null): number {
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

/**
 * No path passes through a wall or a shut door. A ray sees nothing from inside a solid, so whatever the racer claims,
 * the point that is followed for it never gets into one.
 */
export class WallCheck {
  readonly barriers: Barriers;
  /** The middle of the racer at its last state, moved out of any solid that it had sunk into. */
  middle: Vector;
  private readonly isFlatCourse: boolean;

  constructor(
    private readonly course: Course,
    private readonly racerBody: RacerBody,
  ) {
    this.barriers = new Barriers(course);
    this.isFlatCourse = course.pixelsPerMeter !== null;
    this.middle = course.start;
  }

  private get body(): Body | null {
    return this.racerBody.isKnown ? this.racerBody.whole : null;
  }

  middleAt({ position, rotation }: Pose): Vector {
    return this.inPlane(add(position, scale(upOf(rotation), middleOf(this.body))));
  }

  /** For a racer whose way there is known to be open, or is no fault. */
  placeAt(pose: Pose): void {
    this.middle = this.middleAt(pose);
  }

  /** A racer may appear behind a pillar. From in a solid, under a floor or behind a door, its next move starts before that. */
  appearAt(pose: Pose, marker: Vector): void {
    const { barriers } = this;
    const to = this.middleAt(pose);
    let from = this.inPlane({ ...marker, y: marker.y + Math.max(0, middleOf(this.body)) + LEAST_DEPTH_METERS });
    let entry: BarrierHit | null = null;
    for (let faces = 0; faces < MOST_FACES; faces++) {
      const hit = barriers.raycast(from, to);
      if (!hit) break;
      entry = hit;
      if (hit.door || hit.normal.y > FLOOR_NORMAL) {
        this.middle = outside(hit);
        return;
      }
      from = outside(hit, -1);
    }
    const exit = entry && barriers.raycast(to, from);
    this.middle = !entry || (exit && dot(exit.normal, subtract(to, marker)) > 0) ? to : outside(entry);
  }

  /** Whether a racer could go straight from `middle`, which it once had, to this pose. It runs over a kerb. */
  isOpenWay(middle: Vector, pose: Pose): boolean {
    const to = this.middleAt(pose);
    const lifted = [middle, to].map((point) => ({ ...point, y: point.y + KERB_METERS }));
    return this.barriers.isClear(middle, to) || this.barriers.isClear(middle, ...lifted, to);
  }

  /** After a fault, `middle` is where it was. */
  judge(move: Move, speedLimit: number): Fault | null {
    const { barriers, middle: from } = this;
    barriers.openDoors(move);
    const limit = depthAllowed(this.body);
    let to = this.middleAt(move.next);
    // A face that the racer has only sunk into may hide the next, as a floor does a wall.
    for (let faces = 0; faces < MOST_FACES; faces++) {
      const hit = barriers.raycast(from, to);
      const depth = hit ? dot(subtract(hit.point, to), hit.normal) : 0;
      if (hit && depth <= limit) {
        to = add(to, scale(hit.normal, depth + SKIN_METERS));
        continue;
      }
      if (hit && !this.hasDetour(to, speedLimit * move.seconds)) return this.faultAt(hit, depth, limit);
      this.middle = to;
      break;
    }
    return null;
  }

  private faultAt({ door }: BarrierHit, measured: number, limit: number): Fault {
    const trigger = door && this.course.zones[door.openedBy[0] ?? 0]?.name;
    const what = door
      ? `a door before touching its trigger, "${trigger}"`
      : `a solid, where the limit is ${limit.toFixed(2)} m`;
    return { check: 'surfaces', measured, limit, reason: `Went ${measured.toFixed(2)} m into ${what}.` };
  }

  private inPlane(point: Vector): Vector {
    return this.isFlatCourse ? { ...point, z: 0 } : point;
  }

  private hasDetour(to: Vector, allowedMeters: number): boolean {
    const { middle: from } = this;
    const meters = Math.max(LEAST_DETOUR_METERS, distance(from, to) / 2, allowedMeters / 2);
    return this.bendsBetween(from, to, meters).some((bend) => this.barriers.isClear(from, bend, to));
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
