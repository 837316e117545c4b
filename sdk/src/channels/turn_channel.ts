import { _Channel } from './channel';

export namespace _TurnChannel {
  export const STEPS_PER_RADIAN: float = 256.0 / TAU;
}

/** The rotation of a part of the racer: one byte for a turn about Y (or in 2D), three for any other. */
export class _TurnChannel extends _Channel {
  private _target: Quaternion = Quaternion.IDENTITY;
  private _target_angle: float = 0.0;

  twin(): _Channel {
    return new _TurnChannel();
  }

  read(): PackedByteArray {
    const part = this.node;
    if (part instanceof Node2D) return PackedByteArray([this._steps(part.rotation)]);
    if (!(part instanceof Node3D)) return PackedByteArray();
    const angles: Vector3 = part.rotation;
    const pitch: int = this._steps(angles.x);
    const roll: int = this._steps(angles.z);
    if (pitch === 0 && roll === 0) return PackedByteArray([this._steps(angles.y)]);
    return PackedByteArray([this._steps(angles.y), pitch, roll]);
  }

  write(written: PackedByteArray): boolean {
    if (written.size() !== 1 && written.size() !== 3) return false;
    const steps: Vector3 =
      written.size() === 1 ? Vector3(0, written[0], 0) : Vector3(written[1], written[0], written[2]);
    const angles: Vector3 = gd.ops.div(steps, _TurnChannel.STEPS_PER_RADIAN);
    this._target_angle = angles.y;
    const part = this.node;
    if (part instanceof Node3D) this._target = Basis.from_euler(angles, part.rotation_order).get_rotation_quaternion();
    return true;
  }

  blend(share: float): void {
    const part = this.node;
    if (part instanceof Node3D) part.quaternion = part.quaternion.slerp(this._target, share);
    else if (part instanceof Node2D)
      part.rotation = wrapf(lerp_angle(part.rotation, this._target_angle, share), -PI, PI);
  }

  private _steps(radians: float): int {
    return roundi(radians * _TurnChannel.STEPS_PER_RADIAN) & 255;
  }
}
