import { _Protocol } from './protocol';

export namespace _Writer {
  /** Keeps an infinite or absurd coordinate within a varint, so that the referee judges it. */
  export const MAX_STEPS: float = 1000000000000.0;
}

/** Builds one message. */
export class _Writer extends RefCounted {
  bytes: PackedByteArray = PackedByteArray();
  /** False in protocol 2, which has no counts, no lengths of items and no added fields. */
  can_grow: boolean;

  constructor(type: int, version: int) {
    this.bytes.append(type);
    this.can_grow = version > _Protocol.OLDEST_PROTOCOL_VERSION;
  }

  /** Begins a list. */
  count(items: int): void {
    if (this.can_grow) this.unsigned(items);
  }

  /** Puts the length of the item that began at `start` in front of it. */
  end_item(start: int): void {
    if (!this.can_grow) return;
    const item = this.bytes.slice(start);
    this.bytes.resize(start);
    this.blob(item);
  }

  f64(value: float): void {
    this.bytes.append_array(PackedFloat64Array([value]).to_byte_array());
  }

  flag(value: boolean): void {
    this.bytes.append(int(value));
  }

  u8(value: int): void {
    this.bytes.append(value & 255);
  }

  u16(value: int): void {
    this.bytes.append(value & 255);
    this.bytes.append((value >> 8) & 255);
  }

  u32(value: int): void {
    this.u16(value);
    this.u16(value >> 16);
  }

  unsigned(value: int): void {
    let rest: int = value;
    while (rest >= 128) {
      this.bytes.append((rest & 127) + 128);
      rest = rest >> 7;
    }
    this.bytes.append(rest);
  }

  signed(value: int): void {
    this.unsigned(value < 0 ? -2 * value - 1 : 2 * value);
  }

  seconds(value: float, steps_per_second: float): void {
    this.unsigned(maxi(0, roundi(value * steps_per_second)));
  }

  rest(value: PackedByteArray): void {
    this.bytes.append_array(value);
  }

  vector(value: Vector3, steps_per_unit: float): void {
    const steps = _Writer.to_steps(value, steps_per_unit);
    this.signed(int(steps.x));
    this.signed(int(steps.y));
    this.signed(int(steps.z));
  }

  blob(value: PackedByteArray): void {
    this.unsigned(value.size());
    this.bytes.append_array(value);
  }

  text(value: string): void {
    this.blob(value.to_utf8_buffer());
  }

  /** The whole numbers that stand for a vector on the wire. */
  static to_steps(value: Vector3, steps_per_unit: float): Vector3 {
    if (!value.is_finite()) return Vector3.ZERO;
    return gd.ops.mul(value, steps_per_unit).round().clampf(-_Writer.MAX_STEPS, _Writer.MAX_STEPS);
  }
}
