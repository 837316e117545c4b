import type { Course } from '../../course/course.js';
import { Refusal } from '../../protocol/errors.js';
import type { Seat } from '../../seats/seat.js';
import { checkBody } from '../intake/course-intake.js';
import type { CourseStore } from '../intake/course-store.js';
import { NextCourse } from '../intake/next-course.js';
import type { Member } from '../member.js';
import type { RoomOptions } from '../options.js';
import type { Roster } from '../roster.js';
import { CourseChoice } from './course-choice.js';
import type { Level } from './level.js';

/** A room's courses, one after another: which is next, who has it, and its geometry. */
export class RoomCourses {
  readonly choice: CourseChoice;
  next: NextCourse;
  /** Those whose geometry is on its way, and is of a level that the room or they have left since. */
  private readonly outdatedUploaders = new Set<Seat>();

  /** The store keeps the geometry until it is told to release `room`. */
  constructor(
    first: Level,
    private readonly room: object,
    private readonly roster: Roster,
    private readonly store: CourseStore,
    private readonly options: RoomOptions,
  ) {
    this.choice = new CourseChoice(first, roster, options);
    this.next = new NextCourse(first.course, room, store, options);
  }

  /** Whether a race on the next course could be judged now. */
  get isComplete(): boolean {
    return this.choice.isKnown && !this.next.needsGeometry;
  }

  /** The member's game has loaded `outline`, or built it anew. Returns what has changed. */
  noteLoaded(member: Member, outline: Course, layout: number, rebuilt: boolean): 'level' | 'solids' | null {
    // A trusted course has its solids from its file, whatever a game builds beside them.
    const { geometrySummary } = member.level.course;
    const keepsSolids = rebuilt && this.options.courses && outline.name === member.courseName;
    const level = this.choice.levelOf(keepsSolids ? { ...outline, geometrySummary } : outline, layout);
    checkBody(level.course, outline, this.options);
    const isSameLevel = level === member.level;
    const isRebuilt = rebuilt && isSameLevel && !this.options.courses;
    const isAhead = member.hasRebuilt || !this.roster.all.some(({ hasRebuilt }) => hasRebuilt);
    member.load(level, outline, this.options);
    member.hasRebuilt = isRebuilt || (isSameLevel && member.hasRebuilt);
    this.choice.mark(member);
    if (isSameLevel && !isRebuilt) return null;
    this.outdateUploadOf(member.seat);
    if (isRebuilt && isAhead && level === this.choice.level)
      this.renew({ ...level.course, name: this.next.rules.course.name });
    return isSameLevel ? 'solids' : 'level';
  }

  /** Between races, follows what the members have loaded. */
  review(now: number): void {
    const course = this.choice.review(now);
    if (course) this.renew(course);
  }

  endRace(startedAt: number): void {
    // No start waits for a spectator, so it has had the whole race in which to load.
    this.dismissThoseWithout(this.roster.spectators.filter(({ joinedAt }) => joinedAt < startedAt));
    this.choice.endRace();
    for (const member of this.roster.all) {
      member.hasRebuilt = false;
      member.withdrawals = 0;
    }
  }

  /** In the lobby, asks for the geometry or builds on what has come. */
  prepare(now: number): void {
    this.dismissOutdatedBots();
    if (!this.choice.isKnown) return;
    const { people, spectators } = this.roster;
    const holders = (people.length > 0 ? people : spectators).filter((each) => !each.isLoading && !each.isUnloaded);
    const rebuilders = holders.filter(({ hasRebuilt }) => hasRebuilt);
    const seats = (this.next.needsGeometry && rebuilders.length > 0 ? rebuilders : holders).map(({ seat }) => seat);
    this.next.fetchGeometry(
      seats.filter((seat) => !this.outdatedUploaders.has(seat)),
      now,
    );
  }

  /** Whether the geometry of someone who is ready is still on its way. */
  holdsStart(now: number): boolean {
    const ready = this.roster.people.filter((each) => each.isReady && !each.isLoading && !each.isUnloaded);
    return this.next.holdsStart(
      ready.map(({ seat }) => seat),
      now,
    );
  }

  receiveGeometry(seat: Seat, chunk: Uint8Array, last: boolean, now: number): void {
    if (!this.outdatedUploaders.has(seat)) this.next.receiveGeometry(seat, chunk, last, now);
    else if (last) this.outdatedUploaders.delete(seat);
  }

  /** A bot is made for one course, so it gives up its seat once that is no longer the next. */
  private dismissOutdatedBots(): void {
    for (const member of this.roster.all) {
      if (!member.ref.bot || member.joinedFor === this.next) continue;
      member.seat.refusal ??= new Refusal('course_mismatch', 'The room has gone on to another course.');
    }
  }

  /** The wait for these is over, and still no race starts. Those who have no hope of racing here are told so. */
  giveUpOn(overdue: Member[]): void {
    if (overdue.length === 0) return;
    const { name, isNamed } = this.choice;
    if (this.choice.dropUnknownName()) {
      this.roster.tellAll({ type: 'notice', text: `Nobody has loaded "${name}", so the room keeps its course.` });
    } else {
      this.dismissThoseWithout(overdue.filter(({ hasSay, readySince }) => readySince !== null && (isNamed || !hasSay)));
    }
  }

  /** Removes each member that is there and has not loaded the course, and tells it why. */
  dismissThoseWithout(members: Member[]): void {
    for (const member of members) {
      if (!member.isLoading || member.away) continue;
      member.seat.refusal ??= new Refusal('course_mismatch', this.choice.explainLack(member));
    }
  }

  forget(seat: Seat): void {
    this.next.forget(seat);
    this.outdatedUploaders.delete(seat);
  }

  private outdateUploadOf(seat: Seat): void {
    if (this.next.awaitsUploadFrom(seat)) this.outdatedUploaders.add(seat);
    this.next.forget(seat);
  }

  private renew(course: Course): void {
    for (const { seat } of this.roster.all) this.outdateUploadOf(seat);
    this.store.release(this.room);
    this.next = new NextCourse(course, this.room, this.store, this.options);
  }
}
