import type { Course } from '../course/course.js';
import { type Door, solidsOf } from '../course/solids.js';
import type { Vector } from '../course/vector.js';
import type { Move } from './move.js';
import { touchesZone } from './moves/conditions.js';
import type { RacerBody } from './racer-body.js';
import type { Fault } from './violation.js';
import { WallCheck } from './walls.js';

/** A door is a wall until this racer has touched one of its triggers. Then it stays open for the race. */
export class DoorCheck {
  private shut: { door: Door; wall: WallCheck }[];
  private isPlaced = false;

  constructor(
    private readonly course: Course,
    body: RacerBody,
  ) {
    this.shut = (solidsOf(course)?.doors ?? []).map((door) => ({
      door,
      wall: new WallCheck(door.surfaces, body, course.pixelsPerMeter !== null),
    }));
  }

  /** No path leads to where the next move starts. */
  cut(): void {
    this.isPlaced = false;
  }

  /** Whether a door that is still shut lies between two points. */
  isShut(from: Vector, to: Vector): boolean {
    return this.shut.some(({ door }) => door.surfaces.raycast(from, to));
  }

  judge(move: Move, speedLimit: number): Fault | null {
    if (this.shut.length === 0) return null;
    const { course } = this;
    const { previous, next } = move;
    const isTouched = (index: number): boolean => {
      const zone = course.zones[index];
      return !zone || touchesZone(course, zone, previous, next);
    };
    this.shut = this.shut.filter(({ door }) => !door.openedBy.some(isTouched));
    if (!this.isPlaced) for (const { wall } of this.shut) wall.placeAt(previous);
    this.isPlaced = true;
    for (const { door, wall } of this.shut) {
      const fault = wall.judge(move, speedLimit);
      if (!fault) continue;
      const trigger = course.zones[door.openedBy[0] ?? 0]?.name;
      return {
        ...fault,
        reason: `Went ${fault.measured.toFixed(2)} m into a door before touching its trigger, "${trigger}".`,
      };
    }
    return null;
  }
}
