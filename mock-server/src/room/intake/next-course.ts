import type { Course } from '../../course/course.js';
import type { Rules } from '../../referee/referee.js';
import type { Seat } from '../../seats/seat.js';
import type { RoomOptions } from '../options.js';
import { CourseBuild } from './course-build.js';
import type { CourseStore } from './course-store.js';
import { GeometryUpload } from './geometry-upload.js';

/** The course of a room's next race, from its outline until it has the geometry that the referee needs. */
export class NextCourse {
  private readonly upload = new GeometryUpload();
  private build: CourseBuild | null = null;

  /** The store keeps the geometry until it is told to release `room`. */
  constructor(
    private course: Course,
    private readonly room: object,
    private readonly store: CourseStore,
    private readonly options: RoomOptions,
  ) {}

  /** What a race on it is judged by. */
  get rules(): Rules {
    const { course } = this;
    const { mode, stallCreditSeconds } = this.options;
    return { course, enforced: mode !== 'watch' && course.tuning !== null, stallCreditSeconds };
  }

  get needsGeometry(): boolean {
    const { geometrySummary, geometry } = this.course;
    return !this.options.courses && geometrySummary !== null && geometry === null;
  }

  /** Asks one of `people` for the geometry, or builds on what has come. */
  fetchGeometry(people: Seat[], now: number): void {
    if (this.build) this.buildOn(this.build, now);
    else this.upload.ask(people, now);
  }

  receiveGeometry(seat: Seat, chunk: Uint8Array, last: boolean, now: number): void {
    const deflated = this.upload.receive(seat, chunk, last, now);
    if (!deflated || !this.needsGeometry || this.build) return;
    const steps = this.store.complete(this.course, deflated, this.room, now);
    this.buildOn(new CourseBuild(steps, seat, this.options), now);
    if (seat.refusal) throw seat.refusal;
  }

  awaitsUploadFrom(seat: Seat): boolean {
    return this.upload.awaits(seat);
  }

  forget(seat: Seat): void {
    this.upload.forget(seat);
  }

  private buildOn(build: CourseBuild, now: number): void {
    const outcome = build.takeTurn(now);
    this.build = outcome === 'unfinished' ? build : null;
    if (typeof outcome === 'object') this.course = outcome;
  }
}
