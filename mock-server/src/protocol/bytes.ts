import { malformed } from './errors.js';
import { PROTOCOL_VERSION } from './limits.js';

/** Seven bytes of seven bits stay exact in a double and in GDScript's int. */
export const MAX_VARINT_BYTES = 7;
const MAX_INT32 = 2 ** 31 - 1;
const utf8Encoder = new TextEncoder();
const utf8Decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const floatView = new DataView(new ArrayBuffer(8));

export class ByteWriter {
  /** The protocol version to write. */
  version = PROTOCOL_VERSION;
  private buffer = new Uint8Array(256);
  private length = 0;

  u8(value: number): void {
    this.reserve(1);
    this.buffer[this.length++] = value;
  }

  u16(value: number): void {
    this.u8(value & 0xff);
    this.u8((value >>> 8) & 0xff);
  }

  u32(value: number): void {
    this.u16(value & 0xffff);
    this.u16(value >>> 16);
  }

  f64(value: number): void {
    floatView.setFloat64(0, value, true);
    for (let index = 0; index < 8; index++) this.u8(floatView.getUint8(index));
  }

  uint(value: number): void {
    let rest = value;
    for (; rest > MAX_INT32; rest = Math.floor(rest / 128)) this.u8(128 + (rest % 128));
    // Shifts are several times faster, and work up to here.
    this.reserve(5);
    for (; rest >= 128; rest >>= 7) this.buffer[this.length++] = 128 | (rest & 127);
    this.buffer[this.length++] = rest;
  }

  int(value: number): void {
    this.uint(value < 0 ? -2 * value - 1 : 2 * value);
  }

  raw(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  blob(bytes: Uint8Array): void {
    this.uint(bytes.length);
    this.raw(bytes);
  }

  text(value: string): void {
    this.blob(utf8Encoder.encode(value));
  }

  /** Removes and returns what `write` adds. */
  aside(write: () => void): Uint8Array {
    const start = this.length;
    write();
    return this.takeFrom(start);
  }

  /** Returns what was written and starts afresh, so that one writer serves many messages. */
  take(): Uint8Array {
    return this.takeFrom(0);
  }

  private takeFrom(start: number): Uint8Array {
    // From Node's pool: a socket takes it without a copy, which a small typed array would need.
    const bytes = Buffer.allocUnsafe(this.length - start);
    for (let index = 0; index < bytes.length; index++) bytes[index] = this.buffer[start + index] as number;
    this.length = start;
    return bytes;
  }

  private reserve(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.buffer);
    this.buffer = larger;
  }
}

/** Throws a `malformed` refusal rather than read past the end. */
export class ByteReader {
  private offset = 0;

  constructor(
    private readonly bytes: Uint8Array,
    /** The protocol version to read. */
    public version = PROTOCOL_VERSION,
  ) {}

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  u8(): number {
    const value = this.bytes[this.offset++];
    if (value === undefined) throw malformed('it ends too soon');
    return value;
  }

  u16(): number {
    return this.u8() + this.u8() * 0x100;
  }

  u32(): number {
    return this.u16() + this.u16() * 0x10000;
  }

  f64(): number {
    for (let index = 0; index < 8; index++) floatView.setUint8(index, this.u8());
    const value = floatView.getFloat64(0, true);
    if (!Number.isFinite(value)) throw malformed('a number is not finite');
    return value;
  }

  uint(): number {
    let value = 0;
    for (let count = 0, scale = 1; count < MAX_VARINT_BYTES; count++, scale *= 128) {
      const byte = this.u8();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
    throw malformed('a number is too large');
  }

  int(): number {
    const folded = this.uint();
    if (folded <= MAX_INT32) return (folded >> 1) ^ -(folded & 1);
    return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
  }

  /** The next bytes, not copied. */
  view(length: number): Uint8Array {
    if (length > this.remaining) throw malformed('it ends too soon');
    this.offset += length;
    return this.bytes.subarray(this.offset - length, this.offset);
  }

  blob(): Uint8Array {
    // A copy, so that keeping it does not keep the socket's whole read buffer.
    return new Uint8Array(this.view(this.uint()));
  }

  text(): string {
    const bytes = this.view(this.uint());
    try {
      return utf8Decoder.decode(bytes);
    } catch {
      throw malformed('a text is not UTF-8');
    }
  }
}
