export namespace _Reader {
  /** Seven bytes of seven bits. */
  export const MAX_VARINT_BITS: int = 49;
}

/** Reads the values of one message. Bytes that are no such value set `failed` and read as zero. */
export class _Reader extends RefCounted {
  failed: boolean = false;
  private bytes: PackedByteArray = PackedByteArray();
  private offset: int = 0;
  private end: int = 0;

  /** Begins after the message's type. */
  open(message: PackedByteArray): void {
    this.bytes = message;
    this.offset = 1;
    this.end = message.size();
    this.failed = false;
  }

  has_more(): boolean {
    return this.offset < this.end;
  }

  /** Also skips the rest of the message, which ends every loop over it. */
  fail(): int {
    this.failed = true;
    this.offset = this.end;
    return 0;
  }

  u8(): int {
    return this.take(1) ? this.bytes[this.offset - 1] : 0;
  }

  u16(): int {
    return this.take(2) ? this.bytes.decode_u16(this.offset - 2) : 0;
  }

  u32(): int {
    return this.take(4) ? this.bytes.decode_u32(this.offset - 4) : 0;
  }

  f64(): float {
    const value: float = this.take(8) ? this.bytes.decode_double(this.offset - 8) : 0.0;
    return is_finite(value) ? value : float(this.fail());
  }

  /** One byte that must lie between `first` and `last`. */
  choice(first: int, last: int): int {
    const value: int = this.u8();
    return value >= first && value <= last ? value : this.fail();
  }

  unsigned(): int {
    let value: int = 0;
    let shift: int = 0;
    while (this.offset < this.end && shift < _Reader.MAX_VARINT_BITS) {
      const byte: int = this.bytes[this.offset];
      this.offset += 1;
      if (byte < 128) return value + (byte << shift);
      value += (byte - 128) << shift;
      shift += 7;
    }
    return this.fail();
  }

  signed(): int {
    const folded: int = this.unsigned();
    return (folded >> 1) ^ -(folded & 1);
  }

  vector(steps_per_unit: float): Vector3 {
    // Three `signed` in one loop: most of what a client reads is vectors, and a call costs more than a byte.
    let steps: Vector3 = Vector3.ZERO;
    let axis: int = 0;
    let folded: int = 0;
    let shift: int = 0;
    while (this.offset < this.end && shift < _Reader.MAX_VARINT_BITS) {
      const byte: int = this.bytes[this.offset];
      this.offset += 1;
      folded += (byte & 127) << shift;
      shift += 7;
      if (byte >= 128) continue;
      steps = Vector3(steps.y, steps.z, (folded >> 1) ^ -(folded & 1));
      if (axis === 2) return gd.ops.div(steps, steps_per_unit);
      axis += 1;
      folded = 0;
      shift = 0;
    }
    this.fail();
    return Vector3.ZERO;
  }

  blob(): PackedByteArray {
    const length: int = this.unsigned();
    return length > 0 && this.take(length) ? this.bytes.slice(this.offset - length, this.offset) : PackedByteArray();
  }

  text(): string {
    const utf8 = this.blob();
    if (_Reader.is_utf8(utf8)) return utf8.get_string_from_utf8();
    this.fail();
    return '';
  }

  private take(count: int): boolean {
    this.offset += count;
    if (this.offset <= this.end) return true;
    this.fail();
    return false;
  }

  /** Godot's own decoder logs an error for each bad byte, and cannot be asked first. */
  private static is_utf8(utf8: PackedByteArray): boolean {
    let awaited: int = 0;
    let code: int = 0;
    let least: int = 0;
    for (const byte of utf8) {
      if (awaited > 0) {
        if (byte >> 6 !== 2) return false;
        code = (code << 6) + (byte & 63);
        awaited -= 1;
        if (awaited === 0 && (code < least || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))) return false;
      } else if (byte >= 0x80) {
        if (byte < 0xc2 || byte > 0xf4) return false;
        awaited = 1 + int(byte >= 0xe0) + int(byte >= 0xf0);
        code = byte & (63 >> awaited);
        least = awaited === 1 ? 0x80 : 1 << (5 * awaited + 1);
      }
    }
    return awaited === 0;
  }
}
