import type { Course } from '../course/course.js';
import { type Door, solidsOf } from '../course/solids.js';
import type { SurfaceHit, SurfaceIndex } from '../course/surface-index.js';
import { distance, lerp, type Vector } from '../course/vector.js';
import type { Move } from './move.js';
import { touchesZone } from './moves/conditions.js';

/** A path is tested this much past its end, or rounding could let it end in a face unseen. */
const OVERSHOOT_METERS = 0.002;

export interface BarrierHit extends SurfaceHit {
  door?: Door;
}

/** What stops one racer: the walls, and each door until it has touched a trigger. Then that stays open for the race. */
export class Barriers {
  private readonly walls: SurfaceIndex | undefined;
  private shut: Door[];

  constructor(private readonly course: Course) {
    const solids = solidsOf(course);
    this.walls = solids?.blocking;
    this.shut = solids?.doors ?? [];
  }

  openDoors({ previous, next }: Move): void {
    if (this.shut.length === 0) return;
    const isTouched = (index: number): boolean => {
      const zone = this.course.zones[index];
      return !zone || touchesZone(this.course, zone, previous, next);
    };
    this.shut = this.shut.filter(({ openedBy }) => !openedBy.some(isTouched));
  }

  /** The first front face on the way. */
  raycast(from: Vector, end: Vector): BarrierHit | null {
    const to = lerp(from, end, 1 + OVERSHOOT_METERS / (distance(from, end) || 1));
    let first: BarrierHit | null = this.walls?.raycast(from, to) ?? null;
    for (const door of this.shut) {
      const hit = door.surfaces.raycast(from, to);
      if (hit && (!first || distance(from, hit.point) < distance(from, first.point))) first = { ...hit, door };
    }
    return first;
  }

  /** Whether nothing stops a path through these points. */
  isClear(...points: Vector[]): boolean {
    return points.every((point, at) => at === 0 || !this.raycast(points[at - 1] as Vector, point));
  }

  hasDoorBetween(from: Vector, to: Vector): boolean {
    return this.shut.some(({ surfaces }) => surfaces.raycast(from, to));
  }
}
