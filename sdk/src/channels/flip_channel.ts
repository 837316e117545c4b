import { _Channel } from './channel';

export namespace _FlipChannel {
  export const MIRRORED_X: int = 1;
  export const MIRRORED_Y: int = 2;
  export const MIRRORED_Z: int = 4;
  export const FLIP_H: int = 8;
  export const FLIP_V: int = 16;
  export const HIDDEN: int = 32;
}

/** Whether a part of the racer is mirrored, by its scale or as a sprite, and whether it is hidden. */
export class _FlipChannel extends _Channel {
  twin(): _Channel {
    return new _FlipChannel();
  }

  read(): PackedByteArray {
    const part = this.node;
    if (part === null) return PackedByteArray();
    let scale: Vector3 = Vector3.ONE;
    if (part instanceof Node3D && !this._is_root()) scale = part.scale;
    else if (part instanceof Node2D && !this._is_root()) scale = Vector3(part.scale.x, part.scale.y, 1.0);
    let flags: int = 0;
    if (scale.x < 0.0) flags += _FlipChannel.MIRRORED_X;
    if (scale.y < 0.0) flags += _FlipChannel.MIRRORED_Y;
    if (scale.z < 0.0) flags += _FlipChannel.MIRRORED_Z;
    if (part.get('flip_h') === true) flags += _FlipChannel.FLIP_H;
    if (part.get('flip_v') === true) flags += _FlipChannel.FLIP_V;
    if (!this._is_root() && part.get('visible') === false) flags += _FlipChannel.HIDDEN;
    return PackedByteArray([flags]);
  }

  write(written: PackedByteArray): boolean {
    const part = this.node;
    if (part === null || written.size() !== 1) return false;
    const flags: int = written[0];
    part.set('flip_h', (flags & _FlipChannel.FLIP_H) !== 0);
    part.set('flip_v', (flags & _FlipChannel.FLIP_V) !== 0);
    if (this._is_root()) return false;
    const signs: Vector3 = Vector3(
      this._sign(flags & _FlipChannel.MIRRORED_X),
      this._sign(flags & _FlipChannel.MIRRORED_Y),
      this._sign(flags & _FlipChannel.MIRRORED_Z),
    );
    if (part instanceof Node3D) part.scale = gd.ops.mul(part.scale.abs(), signs);
    else if (part instanceof Node2D) part.scale = gd.ops.mul(part.scale.abs(), Vector2(signs.x, signs.y));
    part.set('visible', (flags & _FlipChannel.HIDDEN) === 0);
    return false;
  }

  /** The root's mirroring travels in the state's rotation. */
  private _is_root(): boolean {
    return this.node_path === '.';
  }

  private _sign(mirrored: int): float {
    return mirrored === 0 ? 1.0 : -1.0;
  }
}
