import type { Course } from '../../course/course.js';
import type { RaceRoom } from '../../room/race-room.js';
import type { Part, Person } from './casting.js';

/** Finds the parts for a room's bots, away from the rooms' thread. None if nobody has raced the course. */
export type FindParts = (course: Course, people: Person[], bots: number) => Promise<Part[]>;

/** Bots glide rather than wait longer for a database. */
const PATIENCE_SECONDS = 10;
const ASKING_SECONDS = 1;

/** Keeps the parts of one room's bots in step with its course, its people and their latest races. */
export class RoomCast {
  parts: Part[] = [];
  private course: Course | null = null;
  /** Who the last question was about. Null when it must be asked again. */
  private askedAbout: string | null = null;
  private askedAt = Number.NEGATIVE_INFINITY;
  private isAsking = false;
  private answer: Part[] | null = null;
  private awaitedUntil = 0;

  constructor(
    private readonly room: RaceRoom,
    private readonly findParts: FindParts,
  ) {}

  /** Whether bots that joined now would not yet know what to race. */
  isAwaited(now: number): boolean {
    return now < this.awaitedUntil;
  }

  /** The parts change only between races. */
  advance(bots: number, now: number): void {
    const { room } = this;
    const { course } = room.courses.next.rules;
    if (course !== this.course) {
      [this.course, this.parts, this.answer, this.askedAbout] = [course, [], null, null];
      this.askedAt = Number.NEGATIVE_INFINITY;
      this.awaitedUntil = now + PATIENCE_SECONDS;
    }
    if (room.phase === 'countdown' || room.phase === 'racing') {
      [this.answer, this.askedAbout, this.awaitedUntil] = [null, null, 0];
    } else if (!this.answer) this.ask(course, bots, now);
    else [this.parts, this.answer, this.awaitedUntil] = [this.answer, null, 0];
  }

  private ask(course: Course, bots: number, now: number): void {
    const { people, all } = this.room.roster;
    const persons = people.map(({ ref, choice }) => ({ playerId: ref.playerId, className: choice.racerClass }));
    // An older game turns and animates every bot as if it glided.
    const isShown = all.every(({ seat }) => seat.agreement.capabilities.includes('run-bots'));
    const about = JSON.stringify([persons, bots, isShown]);
    if (about === this.askedAbout || this.isAsking || now < this.askedAt + ASKING_SECONDS) return;
    [this.askedAbout, this.askedAt, this.isAsking] = [about, now, true];
    // The store has warned of its own trouble.
    const found = isShown ? this.findParts(course, persons, bots).catch(() => this.parts) : Promise.resolve([]);
    void found.then((parts) => {
      this.isAsking = false;
      if (this.course === course && this.askedAbout === about) this.answer = parts;
    });
  }
}
