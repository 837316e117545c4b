import { malformed, Refusal } from '../../protocol/errors.js';
import { MAX_DEFLATED_GEOMETRY_BYTES } from '../../protocol/limits.js';
import type { Seat } from '../../seats/seat.js';

const PATIENCE_SECONDS = 10;
/** What keeping a chunk costs, however short it is. */
const LEAST_CHUNK_BYTES = 256;

/** Gets a course's geometry from each client that is to race it. */
export class GeometryUpload {
  private readonly uploads = new Map<Seat, { chunks: Uint8Array[]; bytes: number; progressAt: number }>();
  private readonly asked = new Set<Seat>();

  ask(people: Seat[], now: number): void {
    for (const seat of people) {
      if (this.asked.has(seat)) continue;
      this.asked.add(seat);
      this.uploads.set(seat, { chunks: [], bytes: 0, progressAt: now });
      seat.send({ type: 'geometryWanted' });
    }
  }

  isExpected(seat: Seat, now: number): boolean {
    const upload = this.uploads.get(seat);
    return upload ? now - upload.progressAt < PATIENCE_SECONDS : !this.asked.has(seat);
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
      upload.progressAt = now;
    }
    if (!last) return null;
    this.uploads.delete(seat);
    return Buffer.concat(upload.chunks);
  }

  awaits(seat: Seat): boolean {
    return this.uploads.has(seat);
  }

  forget(seat: Seat): void {
    this.asked.delete(seat);
    this.uploads.delete(seat);
  }
}
