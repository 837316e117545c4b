import { _Protocol } from './protocol';

/** Reads the values of one message. Bytes that are no such value set `failed` and read as zero. */
export class _Reader extends RefCounted {
  failed: boolean = false;
  /** False in protocol 2, which has no counts, no lengths of items and no added fields. */
  can_grow: boolean = true;
  private bytes: PackedByteArray = PackedByteArray();
  private offset: int = 0;
  private end: int = 0;

  open(message: PackedByteArray, from: int, version: int): void {
    this.bytes = message;
    this.offset = from;
    this.can_grow = version > _Protocol.OLDEST_PROTOCOL_VERSION;
    this.end = message.size();
    this.failed = false;
  }

  has_more(): boolean {
    return this.offset < this.end;
  }

  has_added_field(): boolean {
    return this.can_grow && this.offset < this.end;
  }

  /** Begins a list. */
  count(): int {
    return this.can_grow ? this.unsigned() : 0;
  }

  has_item(items_read: int, item_count: int): boolean {
    return this.can_grow ? items_read < item_count && !this.failed : this.offset < this.end;
  }

  /** Reads no further than the item's length. Returns what `leave_item` needs. */
  enter_item(): int {
    const outer_end: int = this.end;
    if (!this.can_grow) return outer_end;
    const length: int = this.unsigned();
    if (this.offset + length > outer_end) this.fail();
    else this.end = this.offset + length;
    return outer_end;
  }

  /** Skips the fields that a later version has added to the item. */
  leave_item(outer_end: int): void {
    if (this.can_grow) this.offset = this.end;
    this.end = outer_end;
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

  flag(): boolean {
    return this.choice(0, 1) === 1;
  }

  /** One byte between `first` and `last`. A later version's value reads as `otherwise`, if that is given. */
  choice(first: int, last: int, otherwise: int = -1): int {
    const value: int = this.u8();
    if (value >= first && value <= last) return value;
    return this.can_grow && otherwise >= 0 ? otherwise : this.fail();
  }

  unsigned(): int {
    let value: int = 0;
    let shift: int = 0;
    while (this.offset < this.end && shift < _Protocol.MAX_VARINT_BITS) {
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
    while (this.offset < this.end && shift < _Protocol.MAX_VARINT_BITS) {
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

  rest(): PackedByteArray {
    const from: int = this.offset;
    this.offset = this.end;
    return this.bytes.slice(from, this.end);
  }

  text(): string {
    return this.blob().get_string_from_utf8();
  }

  private take(count: int): boolean {
    this.offset += count;
    if (this.offset <= this.end) return true;
    this.fail();
    return false;
  }
}
