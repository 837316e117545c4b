import { isSameGeometry } from '../../course/compare.js';
import type { Course } from '../../course/course.js';
import type { Geometry } from '../../course/geometry.js';
import type { Rules } from '../../referee/referee.js';
import type { Seat } from '../../seats/seat.js';
import type { RoomOptions } from '../options.js';
import { CourseBuild } from './course-build.js';
import type { CourseStore } from './course-store.js';
import { GeometryUpload } from './geometry-upload.js';

/** However slowly an upload goes on, it holds a start for no longer. */
const LONGEST_HOLD_SECONDS = 30;

/**
 * The course of a room's next race, from its outline until it has the geometry that the referee needs. The outline
 * cannot show a forged wall, so each racer sends its geometry, and nobody is judged by another's.
 */
export class NextCourse {
  private readonly upload = new GeometryUpload();
  private readonly builds = new Map<Seat, CourseBuild>();
  /** Senders whose geometries agree have the same object here. */
  private readonly geometries = new Map<Seat, Geometry>();
  private readonly takesUploads: boolean;
  private holdingSince: number | null = null;

  /** The store keeps the geometry until it is told to release `room`. */
  constructor(
    private course: Course,
    private readonly room: object,
    private readonly store: CourseStore,
    private readonly options: RoomOptions,
  ) {
    this.takesUploads = !options.courses && course.geometrySummary !== null && course.geometry === null;
  }

  /** What a race on it is judged by. */
  get rules(): Rules {
    const { course } = this;
    const { mode, stallCreditSeconds } = this.options;
    return { course, enforced: mode !== 'watch' && course.tuning !== null, stallCreditSeconds };
  }

  get needsGeometry(): boolean {
    return this.takesUploads && this.course.geometry === null;
  }

  /** With the geometry that most of `racers` have sent. Of equals, the first that came stands. */
  rulesFor(racers: Seat[]): Rules {
    const { rules } = this;
    const sent = racers.map((seat) => this.geometryOf(seat));
    const sendersOf = (geometry: Geometry | null): number => sent.filter((each) => each === geometry).length;
    let { geometry } = this.course;
    for (const other of this.geometries.values()) if (sendersOf(other) > sendersOf(geometry)) geometry = other;
    return geometry === this.course.geometry ? rules : { ...rules, course: { ...this.course, geometry } };
  }

  geometryOf(seat: Seat): Geometry | undefined {
    return this.geometries.get(seat);
  }

  /** Whether a start should wait for the geometry of one of `racers`. Ask at each tick of the lobby. */
  holdsStart(racers: Seat[], now: number): boolean {
    const isComing =
      this.takesUploads && racers.some((seat) => this.builds.has(seat) || this.upload.isExpected(seat, now));
    this.holdingSince = isComing ? (this.holdingSince ?? now) : null;
    return this.holdingSince !== null && now - this.holdingSince < LONGEST_HOLD_SECONDS;
  }

  /** Asks `people` for their geometry, and builds on one that has come. */
  fetchGeometry(people: Seat[], now: number): void {
    if (!this.takesUploads) return;
    this.upload.ask(people, now);
    const [next] = this.builds;
    if (next) this.buildOn(...next, now);
  }

  receiveGeometry(seat: Seat, chunk: Uint8Array, last: boolean, now: number): void {
    const deflated = this.upload.receive(seat, chunk, last, now);
    if (!deflated) return;
    this.store.release(seat);
    const build = new CourseBuild(this.store.complete(this.course, deflated, seat, now), seat, this.options);
    this.builds.set(seat, build);
    if (this.builds.size === 1) this.buildOn(seat, build, now);
    if (seat.refusal) throw seat.refusal;
  }

  awaitsUploadFrom(seat: Seat): boolean {
    return this.upload.awaits(seat);
  }

  forget(seat: Seat): void {
    this.upload.forget(seat);
    this.builds.delete(seat);
    this.geometries.delete(seat);
    this.store.release(seat);
  }

  private buildOn(seat: Seat, build: CourseBuild, now: number): void {
    const outcome = build.takeTurn(now);
    if (outcome === 'unfinished') return;
    this.builds.delete(seat);
    if (outcome === 'refused' || !outcome.geometry) return;
    const { geometry } = outcome;
    // The first geometry stays with the room. Any other goes with its senders, so that no visitor can pile them up.
    if (this.needsGeometry) {
      this.course = outcome;
      this.store.share(geometry, this.room);
    }
    const known = [this.course.geometry, ...this.geometries.values()].find(
      (each) => each && isSameGeometry(each, geometry),
    );
    this.geometries.set(seat, known ?? geometry);
    if (!known || known === geometry) return;
    this.store.release(seat);
    this.store.share(known, seat);
  }
}
