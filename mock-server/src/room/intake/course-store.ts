import { createHash } from 'node:crypto';
import type { Course } from '../../course/course.js';
import { type Geometry, trianglesIn } from '../../course/geometry.js';
import { keepPacked } from '../../course/packed-course.js';
import { fromPieces } from '../../course/pieces.js';
import { type CourseHelper, type Steps, withHelper } from '../../course/steps.js';
import { Refusal } from '../../protocol/errors.js';
import { MAX_GEOMETRY_BYTES, MAX_OUTLINE_BYTES } from '../../protocol/limits.js';
import { Allowance } from '../../seats/allowance.js';
import { geometryFrom, inflate, isSlowToRead, outlineFrom, prepareSolids } from './course-intake.js';

const MIB = 2 ** 20;
// Reading a course takes time from every room, and a few deflated bytes can stand for many.
const READ_BYTES_PER_SECOND = MIB;
const READ_BYTE_BURST = 96 * MIB;
/** No flood of large courses keeps one of this size out. */
const ALWAYS_READ_BYTES = 32 * 1024;
const MAX_HELD_BYTES = 128 * MIB;
/** A triangle may take few bytes of JSON, and costs about as much as this many. */
const BYTES_PER_TRIANGLE = 100;

interface Holding {
  geometry: Geometry;
  bytes: number;
  /** Rooms and seats. */
  holders: Set<unknown>;
}

/** Reads the courses that clients send, within limits for the whole server. Rooms with the same geometry share it. */
export class CourseStore {
  private readonly reading = new Allowance(READ_BYTES_PER_SECOND, READ_BYTE_BURST);
  private readonly holdings = new Map<string, Holding>();
  private helperIsFree: Promise<unknown> = Promise.resolve();
  /** One join shows its outline to every room that might take it, and a room's bots all come with the same. */
  private lastRead: { deflated: Uint8Array; outline: Course } | null = null;

  get heldBytes(): number {
    return [...this.holdings.values()].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  readOutline(deflated: Uint8Array, now: number): Course {
    if (!this.lastRead || Buffer.compare(this.lastRead.deflated, deflated) !== 0) {
      this.lastRead = { deflated, outline: outlineFrom(this.inflate(deflated, MAX_OUTLINE_BYTES, now)) };
    }
    return this.lastRead.outline;
  }

  /** `course` with its geometry, which is kept until `holder` is released. */
  *complete(course: Course, deflated: Uint8Array, holder: unknown, now: number): Steps<Course> {
    // The same solids are sorted in another way on a 2D course.
    const key = `${createHash('sha256').update(deflated).digest('hex')} ${course.pixelsPerMeter === null}`;
    const own = this.holdings.get(key) ?? (yield* this.build(course, deflated, now));
    // Another room may have built the same meanwhile.
    const holding = this.holdings.get(key) ?? own;
    this.holdings.set(key, holding);
    holding.holders.add(holder);
    return { ...course, geometry: holding.geometry };
  }

  /** Keeps a geometry that the store has until `holder` too is released. */
  share(geometry: Geometry, holder: unknown): void {
    for (const holding of this.holdings.values()) if (holding.geometry === geometry) holding.holders.add(holder);
  }

  release(holder: unknown): void {
    for (const [key, { holders }] of this.holdings) {
      if (holders.delete(holder) && holders.size === 0) this.holdings.delete(key);
    }
  }

  private *build(course: Course, deflated: Uint8Array, now: number): Steps<Holding> {
    const { geometry, jsonBytes } = yield* this.readGeometry(deflated, now);
    keepPacked(geometry, deflated);
    const bytes = Math.max(jsonBytes, BYTES_PER_TRIANGLE * trianglesIn(geometry));
    if (this.heldBytes + bytes > MAX_HELD_BYTES) {
      const limit = `${MAX_HELD_BYTES / MIB} MiB of course geometry`;
      throw new Refusal('server_full', `The server holds its limit of ${limit}. Try again later.`);
    }
    if (bytes > jsonBytes + ALWAYS_READ_BYTES && !this.reading.take(bytes - jsonBytes, now)) throw busy();
    yield* prepareSolids({ ...course, geometry });
    return { geometry, bytes, holders: new Set() };
  }

  private *readGeometry(deflated: Uint8Array, now: number): Steps<{ geometry: Geometry; jsonBytes: number }> {
    const read = isSlowToRead(deflated) ? yield* withHelper((helper) => this.readWith(helper, deflated, now)) : null;
    if (read instanceof Refusal) throw read;
    if (read) return { geometry: (yield* fromPieces(read.pieces)) as Geometry, jsonBytes: read.jsonBytes };
    const json = this.inflate(deflated, MAX_GEOMETRY_BYTES, now);
    yield;
    return { geometry: yield* geometryFrom(json), jsonBytes: json.length };
  }

  /** One at a time, so that only one sets aside the most that it could cost. */
  private readWith(helper: CourseHelper, deflated: Uint8Array, now: number) {
    const reading = this.helperIsFree.then(async () => {
      if (!this.reading.take(MAX_GEOMETRY_BYTES, now)) return busy();
      const read = await helper.readGeometry(deflated);
      if ('flaw' in read) return new Refusal('course_invalid', read.flaw);
      this.reading.refund(MAX_GEOMETRY_BYTES - read.jsonBytes);
      return read;
    });
    this.helperIsFree = reading.catch(() => {});
    return reading;
  }

  /** The most that it could cost is set aside first, so that a refusal is cheap. */
  private inflate(deflated: Uint8Array, maxBytes: number, now: number): Buffer {
    if (!this.reading.take(maxBytes, now)) return inflate(deflated, ALWAYS_READ_BYTES, busy);
    const json = inflate(deflated, maxBytes);
    this.reading.refund(maxBytes - (json.length > ALWAYS_READ_BYTES ? json.length : 0));
    return json;
  }
}

function busy(): Refusal {
  return new Refusal('server_full', 'The server has been sent too many large courses. Try again in a minute.');
}
