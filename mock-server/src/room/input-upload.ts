import { Refusal } from '../protocol/errors.js';
import { MAX_INPUT_BYTES } from '../protocol/limits.js';

/** An empty piece costs memory too. */
const LEAST_CHUNK_BYTES = 100;

/** Gathers the pieces of the inputs that one seat is sending. They are not read here. */
export class InputUpload {
  private ticket = '';
  private chunks: Uint8Array[] = [];
  private bytes = 0;

  /** Returns the whole, with the last piece. */
  add({ ticket, chunk, last }: { ticket: string; chunk: Uint8Array; last: boolean }): Uint8Array | null {
    if (ticket !== this.ticket) this.begin(ticket);
    this.bytes += last ? chunk.length : Math.max(chunk.length, LEAST_CHUNK_BYTES);
    if (this.bytes > MAX_INPUT_BYTES)
      throw new Refusal('limit_exceeded', `A run's inputs may take ${MAX_INPUT_BYTES} bytes at most.`);
    this.chunks.push(chunk);
    if (!last) return null;
    const whole = Buffer.concat(this.chunks);
    this.begin('');
    return whole;
  }

  private begin(ticket: string): void {
    this.ticket = ticket;
    this.chunks = [];
    this.bytes = 0;
  }
}
