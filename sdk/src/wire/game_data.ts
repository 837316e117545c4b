import { _Protocol } from './protocol';

export namespace _GameData {
  /** JSON's numbers hold no larger whole number exactly. */
  export const LARGEST_INT: int = 9007199254740991;
  export const KINDS: string = 'null, bools, numbers, strings, Color, Vector2, Vector3, arrays and dictionaries';
  /** How many numbers each of these tags holds. */
  export const TAG_SIZES: Dictionary<string, int> = { '@float': 1, '@Vector2': 2, '@Vector3': 3, '@Color': 4 };
}

/**
 * A game's own data as JSON, which a server's hook can read and which can hold no object or code. What JSON lacks is
 * tagged, as in {"@Color": [1, 0, 0, 1]}, so that each value arrives with the type that it left with.
 */
@tool
export class _GameData extends RefCounted {
  json: string = '';
  /** Why the data cannot be sent, with the cure, or "". */
  problem: string = '';
  error_code: int = 0;
  private what: string;
  private values_left: int = _Protocol.MAX_DATA_BYTES;

  /** `name` begins the sentence of a problem. */
  constructor(value: unknown, name: string) {
    this.what = name;
    const text: string = JSON.stringify(this.tagged(value, 0), '', false, true);
    const size: int = text.to_utf8_buffer().size();
    if (size > _Protocol.MAX_DATA_BYTES) this.exceed(`takes ${size} bytes`);
    if (this.problem === '') this.json = text;
  }

  /** Another player wrote it, so whatever is out of shape stays the plain JSON that it is. */
  static read(text: string): unknown {
    // biome-ignore lint/correctness/noGlobalObjectCalls: this JSON is a class of Godot
    const parser = new JSON();
    return parser.parse(text) === 0 ? _GameData.untagged(parser.data) : null;
  }

  private refuse(code: int, cause: string): void {
    if (this.problem !== '') return;
    this.error_code = code;
    this.problem = `${this.what} ${cause}`;
  }

  private exceed(amount: string): void {
    const cause: string = `${amount} as JSON, and the limit is ${_Protocol.MAX_DATA_BYTES}. Send less, such as a name in place of the thing.`;
    this.refuse(_Protocol.ErrorCode.LIMIT_EXCEEDED, cause);
  }

  private tagged(value: unknown, depth: int): unknown {
    const type: int = gd.typeof(value);
    this.values_left -= 1;
    if (this.values_left < 0) this.exceed(`takes over ${_Protocol.MAX_DATA_BYTES} bytes`);
    if (depth > _Protocol.MAX_DATA_DEPTH)
      this.refuse(_Protocol.ErrorCode.LIMIT_EXCEEDED, `is nested over ${_Protocol.MAX_DATA_DEPTH} deep. Flatten it.`);
    if (this.problem !== '') return null;
    if (type === Variant.Type.TYPE_NIL || type === Variant.Type.TYPE_BOOL) return value;
    if (type === Variant.Type.TYPE_STRING || type === Variant.Type.TYPE_STRING_NAME) return str(value);
    if (type === Variant.Type.TYPE_INT) return this.checked_int(value as int);
    if (type === Variant.Type.TYPE_FLOAT) {
      const number: float = value as float;
      return is_finite(number) && number !== floorf(number) ? value : this.tag('@float', [number]);
    }
    if (type === Variant.Type.TYPE_VECTOR2) return this.tag('@Vector2', [(value as Vector2).x, (value as Vector2).y]);
    if (type === Variant.Type.TYPE_VECTOR3) {
      const vector: Vector3 = value as Vector3;
      return this.tag('@Vector3', [vector.x, vector.y, vector.z]);
    }
    if (type === Variant.Type.TYPE_COLOR) {
      const color: Color = value as Color;
      return this.tag('@Color', [color.r, color.g, color.b, color.a]);
    }
    if (type === Variant.Type.TYPE_DICTIONARY) return this.tagged_dictionary(value as Dictionary, depth);
    if (type === Variant.Type.TYPE_ARRAY) {
      const items: unknown[] = [];
      for (const item of value as Array<unknown>) items.append(this.tagged(item, depth + 1));
      return items;
    }
    const cause: string = `holds a value of type ${type_string(type)}. It can hold only ${_GameData.KINDS}.`;
    this.refuse(_Protocol.ErrorCode.BAD_SETUP, cause);
    return null;
  }

  private checked_int(number: int): int {
    if (number > _GameData.LARGEST_INT || number < -_GameData.LARGEST_INT)
      this.refuse(_Protocol.ErrorCode.LIMIT_EXCEEDED, `holds ${number}, which is past 53 bits. Send it as a string.`);
    return number;
  }

  private tag(name: string, numbers: float[]): Dictionary<string, unknown> {
    for (const number of numbers) {
      if (!is_finite(number)) this.refuse(_Protocol.ErrorCode.BAD_SETUP, 'holds INF or NAN. Send finite numbers.');
    }
    const wrapped: Dictionary<string, unknown> = {};
    if (this.problem === '') wrapped.set(name, numbers);
    return wrapped;
  }

  private tagged_dictionary(fields: Dictionary, depth: int): Dictionary<string, unknown> {
    const plain: Dictionary<string, unknown> = {};
    const pairs: unknown[] = [];
    for (const key of fields.keys()) {
      const sent_key: unknown = this.tagged(key, depth + 1);
      const sent_value: unknown = this.tagged(fields.get(key), depth + 1);
      pairs.append_array([sent_key, sent_value]);
      const is_plain: boolean = gd.typeof(sent_key) === Variant.Type.TYPE_STRING && !str(sent_key).begins_with('@');
      if (is_plain) plain.set(str(sent_key), sent_value);
    }
    return plain.size() === fields.size() ? plain : { '@Dictionary': pairs };
  }

  private static untagged(value: unknown): unknown {
    const type: int = gd.typeof(value);
    if (type === Variant.Type.TYPE_FLOAT) {
      const number: float = value as float;
      if (number === floorf(number) && absf(number) <= _GameData.LARGEST_INT) return int(number);
    } else if (type === Variant.Type.TYPE_ARRAY) {
      const items: Array<unknown> = [];
      for (const item of value as Array<unknown>) items.append(_GameData.untagged(item));
      return items;
    } else if (type === Variant.Type.TYPE_DICTIONARY) return _GameData.untagged_dictionary(value as Dictionary);
    return value;
  }

  private static untagged_dictionary(fields: Dictionary): unknown {
    const plain: Dictionary = {};
    const name: string = fields.size() === 1 ? str(fields.keys()[0]) : '';
    if (gd.typeof(fields.get(name)) === Variant.Type.TYPE_ARRAY) {
      const parts = fields.get(name) as Array<unknown>;
      if (_GameData.are_numbers(parts, _GameData.TAG_SIZES.get(name, -1))) return _GameData.built(name, parts);
      if (name === '@Dictionary') {
        for (const at of range(0, parts.size() - 1, 2))
          plain.set(_GameData.untagged(parts[at]), _GameData.untagged(parts[at + 1]));
        return plain;
      }
    }
    for (const key of fields.keys()) plain.set(key, _GameData.untagged(fields.get(key)));
    return plain;
  }

  private static are_numbers(parts: Array<unknown>, count: int): boolean {
    for (const part of parts) {
      if (gd.typeof(part) !== Variant.Type.TYPE_FLOAT) return false;
    }
    return parts.size() === count;
  }

  private static built(name: string, parts: Array<unknown>): unknown {
    const numbers: float[] = [];
    numbers.assign(parts as float[]);
    if (name === '@Vector2') return Vector2(numbers[0], numbers[1]);
    if (name === '@Vector3') return Vector3(numbers[0], numbers[1], numbers[2]);
    if (name === '@Color') return Color(numbers[0], numbers[1], numbers[2], numbers[3]);
    return numbers[0];
  }
}
