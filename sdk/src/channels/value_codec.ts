export namespace _ValueCodec {
  export enum Kind {
    BOOL,
    BYTE,
    INT,
    TEXT,
    FLOAT,
    VECTOR2,
    VECTOR3,
    COLOR,
    QUATERNION,
  }
  // Set on the kind when its numbers are 16-bit floats.
  export const COARSE: int = 16;
}

/** Packs the value of a synced property. `bytes_to_var` is too long-winded, and trusts its input too far. */
export class _ValueCodec extends RefCounted {
  /** Empty for a type that cannot be synced. */
  static encode(value: unknown, coarse: boolean): PackedByteArray {
    const type: int = gd.typeof(value);
    if (type === Variant.Type.TYPE_BOOL) return PackedByteArray([_ValueCodec.Kind.BOOL, value === true ? 1 : 0]);
    if (type === Variant.Type.TYPE_INT) return _ValueCodec._encode_int(value as int);
    if (type === Variant.Type.TYPE_STRING || type === Variant.Type.TYPE_STRING_NAME) {
      return gd.ops.add(PackedByteArray([_ValueCodec.Kind.TEXT]), str(value).to_utf8_buffer());
    }
    if (type === Variant.Type.TYPE_FLOAT) return _ValueCodec._floats(_ValueCodec.Kind.FLOAT, [value as float], coarse);
    if (type === Variant.Type.TYPE_VECTOR2) {
      const flat: Vector2 = value as Vector2;
      return _ValueCodec._floats(_ValueCodec.Kind.VECTOR2, [flat.x, flat.y], coarse);
    }
    if (type === Variant.Type.TYPE_VECTOR3) {
      const vector: Vector3 = value as Vector3;
      return _ValueCodec._floats(_ValueCodec.Kind.VECTOR3, [vector.x, vector.y, vector.z], coarse);
    }
    if (type === Variant.Type.TYPE_COLOR) {
      const color: Color = value as Color;
      return _ValueCodec._floats(_ValueCodec.Kind.COLOR, [color.r, color.g, color.b, color.a], coarse);
    }
    if (type === Variant.Type.TYPE_QUATERNION) {
      const turn: Quaternion = value as Quaternion;
      return _ValueCodec._floats(_ValueCodec.Kind.QUATERNION, [turn.x, turn.y, turn.z, turn.w], coarse);
    }
    return PackedByteArray();
  }

  /** Null for bytes that are no value. */
  static decode(bytes: PackedByteArray): unknown {
    if (bytes.is_empty()) return null;
    const kind: int = bytes[0] & ~_ValueCodec.COARSE;
    const size: int = bytes.size() - 1;
    if (kind === _ValueCodec.Kind.BOOL && size === 1) return bytes[1] !== 0;
    if (kind === _ValueCodec.Kind.BYTE && size === 1) return bytes[1];
    if (kind === _ValueCodec.Kind.INT && size === 4) return bytes.decode_s32(1);
    if (kind === _ValueCodec.Kind.INT && size === 8) return bytes.decode_s64(1);
    if (kind === _ValueCodec.Kind.TEXT) return bytes.slice(1).get_string_from_utf8();

    const numbers: float[] = _ValueCodec._read_floats(bytes);
    const count: int = numbers.size();
    if (kind === _ValueCodec.Kind.FLOAT && count === 1) return numbers[0];
    if (kind === _ValueCodec.Kind.VECTOR2 && count === 2) return Vector2(numbers[0], numbers[1]);
    if (kind === _ValueCodec.Kind.VECTOR3 && count === 3) return Vector3(numbers[0], numbers[1], numbers[2]);
    if (count !== 4) return null;
    if (kind === _ValueCodec.Kind.COLOR) return Color(numbers[0], numbers[1], numbers[2], numbers[3]);
    const turn: Quaternion = Quaternion(numbers[0], numbers[1], numbers[2], numbers[3]);
    if (kind === _ValueCodec.Kind.QUATERNION && absf(turn.length() - 1.0) < 0.1) return turn.normalized();
    return null;
  }

  private static _encode_int(value: int): PackedByteArray {
    if (value >= 0 && value <= 255) return PackedByteArray([_ValueCodec.Kind.BYTE, value]);
    const bytes: PackedByteArray = PackedByteArray([_ValueCodec.Kind.INT]);
    bytes.resize(9);
    bytes.encode_s64(1, value);
    return bytes.decode_s32(1) === value ? bytes.slice(0, 5) : bytes;
  }

  private static _floats(kind: int, numbers: float[], coarse: boolean): PackedByteArray {
    const bytes: PackedByteArray = PackedByteArray([coarse ? kind | _ValueCodec.COARSE : kind]);
    bytes.resize(1 + numbers.size() * (coarse ? 2 : 4));
    for (const index of range(numbers.size())) {
      if (coarse) bytes.encode_half(1 + index * 2, snappedf(numbers[index], 1.0 / 64.0));
      else bytes.encode_float(1 + index * 4, numbers[index]);
    }
    return bytes;
  }

  private static _read_floats(bytes: PackedByteArray): float[] {
    const width: int = (bytes[0] & _ValueCodec.COARSE) !== 0 ? 2 : 4;
    const numbers: float[] = [];
    for (const offset of range(1, bytes.size() - width + 1, width)) {
      const value: float = width === 2 ? bytes.decode_half(offset) : bytes.decode_float(offset);
      if (!is_finite(value)) return [];
      numbers.append(value);
    }
    return numbers;
  }
}
