import { malformed, Refusal } from '../../protocol/errors.js';
import { MAX_DEFLATED_GEOMETRY_BYTES } from '../../protocol/limits.js';
import type { Seat } from '../../seats/seat.js';

const PATIENCE_SECONDS = 10;
/** What keeping a chunk costs, however short it is. */
const LEAST_CHUNK_BYTES = 256;

/** Gets a course's geometry from one client, and from another if that one stops. */
export class GeometryUpload {
  private readonly uploads = new Map<Seat, { chunks: Uint8Array[]; bytes: number }>();
  private progressAt = Number.NEGATIVE_INFINITY;

  ask(people: Seat[], now: number): void {
    if (this.uploads.size > 0 && now - this.progressAt < PATIENCE_SECONDS) return;
    const seat = people.find((person) => !person.isAway(now) && !this.uploads.has(person));
    if (!seat) return;
    this.uploads.set(seat, { chunks: [], bytes: 0 });
    this.progressAt = now;
    seat.send({ type: 'geometryWanted' });
  }

  /** Returns the whole once its last chunk is in. */
  receive(seat: Seat, chunk: Uint8Array, last: boolean, now: number): Uint8Array | null {
    const upload = this.uploads.get(seat);
    if (!upload) throw malformed('nobody asked for geometry');
    upload.bytes += Math.max(chunk.length, LEAST_CHUNK_BYTES);
    if (upload.bytes > MAX_DEFLATED_GEOMETRY_BYTES) {
      const limit = `${MAX_DEFLATED_GEOMETRY_BYTES / 2 ** 20} MiB`;
      throw new Refusal('limit_exceeded', `The course's geometry is over ${limit}. Use simpler collision shapes.`);
    }
    if (chunk.length > 0) {
      upload.chunks.push(chunk);
      this.progressAt = now;
    }
    if (!last) return null;
    this.forget(seat);
    return Buffer.concat(upload.chunks);
  }

  awaits(seat: Seat): boolean {
    return this.uploads.has(seat);
  }

  forget(seat: Seat): void {
    this.uploads.delete(seat);
  }
}
