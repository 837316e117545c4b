import { Box3, type Triangle, Vector3 } from 'three';
import type { Course } from './course.js';
import type { Geometry } from './geometry.js';
import { MovingSolid } from './moving-solid.js';
import { type PlacedSolid, placeSolids } from './placed-solids.js';
import { finish, type Steps } from './steps.js';
import { indexOf, type SurfaceIndex } from './surface-index.js';
import { distance, type Vector } from './vector.js';

export interface SolidHit {
  point: Vector;
  normal: Vector;
  mover: number | null;
}

/** A loose solid may have gone this far sideways or up, and any distance down. */
const ROAMING_METERS = 8;
const LARGEST_PLATFORM_METERS = 12;
const LARGEST_CRATE_METERS = 3;
/** One for each zone that a course may have. */
const MAX_DOORS = 256;

const sizeOf = (solid: PlacedSolid) => solid.bounds.getSize(new Vector3());
const metersIn = (solids: PlacedSolid[]) => solids.reduce((sum, solid) => sum + sizeOf(solid).length(), 0);
const longestSideOf = (solid: PlacedSolid) => Math.max(...sizeOf(solid).toArray());

/** A small, flat slab. Games drop these from a script, and a scene need show no sign of it. */
function mayFall(solid: PlacedSolid, isFlatCourse: boolean): boolean {
  const { x, y, z } = sizeOf(solid);
  const narrowest = isFlatCourse ? x : Math.min(x, z);
  return Math.max(x, z) <= LARGEST_PLATFORM_METERS && y <= Math.min(1, narrowest / 2);
}

/** Wide enough to stand on, and flatter than a crate. */
function isPlatform(solid: PlacedSolid, isFlatCourse: boolean): boolean {
  const { x, y, z } = sizeOf(solid);
  const narrowest = isFlatCourse ? x : Math.min(x, z);
  return narrowest >= 1 && y <= 0.75 * narrowest;
}

const column = new Box3();

/** Whether a surface lies within `marginMeters` of `box`, or anywhere above that. */
function hasAbove(surfaces: SurfaceIndex, box: Box3, marginMeters: number): boolean {
  column.copy(box).expandByScalar(marginMeters);
  column.max.y = Math.max(column.max.y, surfaces.bounds.max.y);
  return surfaces.touches(column);
}

/** The solids that the same zones open. */
export interface Door {
  surfaces: SurfaceIndex;
  openedBy: number[];
}

interface Parts extends Record<'still' | 'blocking' | 'carriers' | 'platforms' | 'loose' | 'slabs', SurfaceIndex> {
  movers: MovingSolid[];
  doors: Door[];
  crateMeters: number;
  looseMeters: number;
  totalMeters: number;
}

function* doorsAmong(solids: PlacedSolid[]): Steps<Door[]> {
  const byOpeners = new Map<string, PlacedSolid[]>();
  for (const solid of solids) {
    const key = solid.openedBy?.join();
    if (key && !byOpeners.get(key)?.push(solid)) byOpeners.set(key, [solid]);
  }
  if (byOpeners.size > MAX_DOORS) throw new Error(`it has ${byOpeners.size} doors, and the limit is ${MAX_DOORS}`);
  const doors: Door[] = [];
  for (const parts of byOpeners.values())
    doors.push({ surfaces: yield* indexOf(parts), openedBy: parts[0]?.openedBy ?? [] });
  return doors;
}

function* partsOf(geometry: Geometry, isFlatCourse: boolean): Steps<Parts> {
  const placed = yield* placeSolids(geometry);
  const onMovers = placed.filter((solid) => solid.mover !== undefined);
  const movers: MovingSolid[] = [];
  for (const [index, mover] of geometry.movers.entries()) {
    yield;
    const carried = onMovers.filter((solid) => solid.mover === index);
    movers.push(new MovingSolid(index, mover, carried, yield* indexOf(carried)));
  }
  const unmoved = placed.filter((solid) => solid.mover === undefined);
  const loose = unmoved.filter((solid) => solid.kind === 'loose');
  const blocking = unmoved.filter(
    (solid) => solid.kind === 'fixed' && !solid.openedBy && !mayFall(solid, isFlatCourse),
  );
  const still = yield* indexOf(unmoved);
  return {
    movers,
    still,
    doors: yield* doorsAmong(unmoved),
    blocking: blocking.length === unmoved.length ? still : yield* indexOf(blocking),
    carriers: yield* indexOf(loose.filter((solid) => longestSideOf(solid) <= LARGEST_PLATFORM_METERS)),
    platforms: yield* indexOf(loose.filter((solid) => isPlatform(solid, isFlatCourse))),
    loose: yield* indexOf(loose),
    slabs: yield* indexOf(unmoved.filter((solid) => mayFall(solid, isFlatCourse))),
    looseMeters: metersIn(loose),
    totalMeters: metersIn(placed),
    crateMeters: loose
      .map(longestSideOf)
      .reduce((tallest, meters) => (meters <= LARGEST_CRATE_METERS ? Math.max(tallest, meters) : tallest), 0),
  };
}

/** A course's geometry, ready for queries. */
export class Solids {
  /** Every solid that is not on a mover, where the scene has it. */
  readonly still: SurfaceIndex;
  /** Those of them that no racer can pass. */
  readonly blocking: SurfaceIndex;
  /** The loose ones that are small enough to be a belt, a ferry or a ball, and not the course's floor. */
  readonly carriers: SurfaceIndex;
  readonly movers: MovingSolid[];
  readonly doors: Door[];
  /** The height of the tallest loose solid that a racer could push across the course, or 0. */
  readonly crateMeters: number;
  /** The sums of the diagonals of the loose solids, and of all. */
  readonly looseMeters: number;
  readonly totalMeters: number;
  private readonly platforms: SurfaceIndex;
  readonly #loose: SurfaceIndex;
  readonly #slabs: SurfaceIndex;
  readonly #looseMovers: MovingSolid[];

  constructor(parts: Parts) {
    this.still = parts.still;
    this.blocking = parts.blocking;
    this.carriers = parts.carriers;
    this.platforms = parts.platforms;
    this.movers = parts.movers;
    this.doors = parts.doors;
    this.crateMeters = parts.crateMeters;
    this.looseMeters = parts.looseMeters;
    this.totalMeters = parts.totalMeters;
    this.#loose = parts.loose;
    this.#slabs = parts.slabs;
    this.#looseMovers = this.movers.filter((mover) => mover.isLoose);
  }

  /** Whether a loose solid could have got to `box`. */
  mayHoldLoose(box: Box3): boolean {
    if (hasAbove(this.#loose, box, ROAMING_METERS)) return true;
    column.copy(box).expandByScalar(ROAMING_METERS).max.y = Number.POSITIVE_INFINITY;
    return this.#looseMovers.some((mover) => mover.range.intersectsBox(column));
  }

  /** Whether a loose platform, which may be a ferry or a lift with no mover, could have got to `box`. */
  mayHoldPlatform(box: Box3): boolean {
    return hasAbove(this.platforms, box, ROAMING_METERS);
  }

  /** Whether a platform could have fallen to `box`. */
  mayHoldFallen(box: Box3): boolean {
    return hasAbove(this.#slabs, box, 0);
  }

  /** Calls `visit` with each face of any kind in `box`, with the movers posed at `sim`. */
  eachFace(box: Box3, sim: number, visit: (face: Triangle) => void): void {
    this.still.eachFace(box, visit);
    for (const mover of this.movers) mover.eachFace(box, sim, visit);
  }

  /** The first surface of any kind that the segment meets from its front, with the movers posed at `sim`. */
  raycast(from: Vector, to: Vector, sim: number): SolidHit | null {
    const stillHit = this.still.raycast(from, to);
    let first: SolidHit | null = stillHit && { point: stillHit.point, normal: stillHit.normal, mover: null };
    for (const mover of this.movers) {
      const hit = mover.raycast(from, to, sim);
      if (!hit || (first && distance(from, first.point) <= distance(from, hit.point))) continue;
      first = { point: hit.point, normal: hit.normal, mover: mover.index };
    }
    return first;
  }
}

const built = new WeakMap<Geometry, Solids>();

/** Makes `solidsOf` quick for this course. */
export function* buildSolids({ geometry, pixelsPerMeter }: Course): Steps<void> {
  if (!geometry || geometry.solids.length === 0 || built.has(geometry)) return;
  built.set(geometry, new Solids(yield* partsOf(geometry, pixelsPerMeter !== null)));
}

/** Null where the course carries no solids, so that nothing is known of its surfaces. */
export function solidsOf(course: Course): Solids | null {
  finish(buildSolids(course));
  return (course.geometry && built.get(course.geometry)) ?? null;
}
