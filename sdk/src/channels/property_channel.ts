import { _Channel } from './channel';
import { _ValueCodec } from './value_codec';

/** Any property. Floats, vectors and colours blend to a new value; the rest switch. */
export class _PropertyChannel extends _Channel {
  private _target: unknown = null;

  twin(): _Channel {
    return new _PropertyChannel();
  }

  read(): PackedByteArray {
    return _ValueCodec.encode(this._current(), this.rationed);
  }

  write(written: PackedByteArray): boolean {
    const first: boolean = this._target === null;
    const value: unknown = _ValueCodec.decode(written);
    const current: unknown = this._current();
    const type: int = gd.typeof(value);
    const is_name: boolean = type === Variant.Type.TYPE_STRING && gd.typeof(current) === Variant.Type.TYPE_STRING_NAME;
    if (this.node === null || type === Variant.Type.TYPE_NIL) return false;
    if (gd.typeof(current) === Variant.Type.TYPE_NIL) {
      this._keep_as_metadata(this.node, value);
      return false;
    }
    if (type !== gd.typeof(current) && !is_name) return false;
    this._target = value;
    if (!first && type !== Variant.Type.TYPE_STRING && type >= Variant.Type.TYPE_FLOAT) return true;
    this.node.set_indexed(NodePath(this.property), value);
    return false;
  }

  blend(share: float): void {
    if (this.node === null) return;
    const is_angle: boolean = this.property.begins_with('rotation') && !this.property.begins_with('rotation_degrees');
    let value: unknown = this._target;
    if (share < 1.0)
      value = is_angle ? this._turned(share) : lerp(this._current() as Vector3, this._target as Vector3, share);
    this.node.set_indexed(NodePath(this.property), value);
  }

  /** Angles go the short way round. */
  private _turned(share: float): unknown {
    if (gd.is(this._target, float)) return lerp_angle(this._current() as float, this._target, share);
    if (gd.typeof(this._target) !== Variant.Type.TYPE_VECTOR3) return this._target;
    const from: Vector3 = this._current() as Vector3;
    const to: Vector3 = this._target as Vector3;
    return Vector3(lerp_angle(from.x, to.x, share), lerp_angle(from.y, to.y, share), lerp_angle(from.z, to.z, share));
  }

  /** A default ghost has no scripts, and so none of their variables. */
  private _keep_as_metadata(holder: Node, value: unknown): void {
    if (this.property.is_valid_ascii_identifier()) holder.set_meta(this.property, value);
  }

  private _current(): unknown {
    if (this.node === null) return null;
    return this.node.get_indexed(NodePath(this.property));
  }
}
