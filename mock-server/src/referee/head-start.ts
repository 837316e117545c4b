import type { Body } from '../course/body.js';
import type { Course } from '../course/course.js';
import type { Tuning } from '../course/tuning.js';
import { horizontalLength, subtract, type Vector } from '../course/vector.js';
import { nearestInZone } from '../course/zone-effects.js';
import type { TeleporterZone } from '../course/zones.js';
import type { State } from '../protocol/state.js';

const ROUNDING_METERS = 0.01;
/** A game stands its racer on the floor near a marker, and not exactly at the marker's height. */
const SETTLING_METERS = 0.25;

/** A place and time at which a racer's standing was known. */
export interface Mark {
  position: Vector;
  sim: number;
  /** How much of the distance check's slack it was using. */
  overrunMeters: number;
}

/**
 * The seconds that respawns, corrections and the margins of teleporters have put a racer ahead of one that ran all the
 * way at its limits. That is no fault, as a game may place its racer loosely. Going slower than the limits pays it
 * back, and what is left at a gate is added to the time there.
 */
export class HeadStart {
  seconds = 0;
  /** Where the racer crossed each gate, by the gates passed then. */
  private readonly crossings: (Mark & { seconds: number })[] = [];

  /** What the last step had to spare, and what was owed before it. */
  private spareSeconds = 0;
  private secondsBefore = 0;

  constructor(
    private readonly course: Course,
    private readonly tuning: Tuning,
    private readonly body: Body,
  ) {}

  beginStep(): void {
    this.secondsBefore = this.seconds;
    this.spareSeconds = 0;
  }

  /** Returns the head start at a gate that lies `share` of the way through the step. Dawdling after it pays nothing there. */
  noteGate(passed: number, share: number, mark: Mark): number {
    const seconds = Math.max(this.seconds, this.secondsBefore - share * this.spareSeconds);
    this.crossings[passed] = { ...mark, seconds };
    return seconds;
  }

  /** Time to spare first pays back the distance check's slack, here `repaidMeters`, and cannot pay for both. */
  move(previous: State, next: State, repaidMeters: number): void {
    if (this.seconds === 0) return;
    const needed = this.secondsBetween(previous.position, next.position, 0, 0) + this.secondsFor(repaidMeters);
    this.spareSeconds = Math.max(0, next.sim - previous.sim - needed);
    this.seconds = Math.max(0, this.seconds - this.spareSeconds);
  }

  teleport(zone: TeleporterZone, previous: State, next: State): void {
    const { radius, below, above } = this.body;
    const entry = nearestInZone(zone, previous.position);
    const before = this.secondsBetween(previous.position, entry, radius, Math.max(below, above));
    const after = this.secondsBetween(zone.exit, next.position, ROUNDING_METERS, below + SETTLING_METERS);
    this.seconds += Math.max(0, before + after - (next.sim - previous.sim));
  }

  /**
   * The racer is back at `state` with `passed` gates. It could have run there from the last of them, or from `last`,
   * where it was with as many. Returns the slack that it is still using, so that no respawn renews that.
   */
  respawn(passed: number, state: State, last: Mark | null): number {
    const crossing = this.crossings[passed] ?? { position: this.course.start, sim: 0, overrunMeters: 0, seconds: 0 };
    const lead = (from: Mark, seconds: number): number =>
      seconds +
      this.secondsFor(from.overrunMeters) +
      this.secondsBetween(from.position, state.position, ROUNDING_METERS, this.body.below + SETTLING_METERS) -
      (state.sim - from.sim);
    const fromLast = last ? lead(last, this.seconds) : Number.POSITIVE_INFINITY;
    const seconds = Math.max(0, Math.min(lead(crossing, crossing.seconds), fromLast));
    const overrunMeters = Math.min(crossing.overrunMeters, seconds * this.tuning.maxHorizontalSpeed);
    this.seconds = Math.max(0, seconds - this.secondsFor(overrunMeters));
    return overrunMeters;
  }

  private secondsFor(meters: number, speed = this.tuning.maxHorizontalSpeed): number {
    return meters > 0 && speed > 0 ? meters / speed : 0;
  }

  /** The least time from one point to another, where so many metres across and up or down are free. */
  private secondsBetween(from: Vector, to: Vector, freeAcross: number, freeHeight: number): number {
    const { maxHorizontalSpeed, maxRiseSpeed, maxFallSpeed } = this.tuning;
    const way = subtract(to, from);
    const verticalSpeed = Math.max(maxHorizontalSpeed, way.y > 0 ? maxRiseSpeed : maxFallSpeed);
    return Math.max(
      this.secondsFor(horizontalLength(way) - freeAcross),
      this.secondsFor(Math.abs(way.y) - freeHeight, verticalSpeed),
    );
  }
}
