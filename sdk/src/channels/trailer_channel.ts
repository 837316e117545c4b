import { _Channel } from './channel';
import { _TurnChannel } from './turn_channel';

export namespace _TrailerChannel {
  export const STEPS_PER_METER: float = 64.0;
}

/** The pose of a towed body relative to the racer: three angles of a byte each, then three 16-bit coordinates. */
export class _TrailerChannel extends _Channel {
  /** Null on a ghost, where the trailer is a child. */
  racer: Node3D | null = null;

  private _target: Transform3D = Transform3D.IDENTITY;

  twin(): _Channel {
    return new _TrailerChannel();
  }

  read(): PackedByteArray {
    const trailer = this.node;
    if (!(trailer instanceof Node3D) || this.racer === null || !trailer.is_inside_tree()) return PackedByteArray();
    const pose: Transform3D = gd.ops.mul(this.racer.global_transform.affine_inverse(), trailer.global_transform);
    const angles: Vector3i = Vector3i(
      gd.ops.mul(pose.basis.orthonormalized().get_euler(), _TurnChannel.STEPS_PER_RADIAN).round(),
    );
    const steps: Vector3i = Vector3i(gd.ops.mul(pose.origin, _TrailerChannel.STEPS_PER_METER).round());
    const result: PackedByteArray = PackedByteArray([angles.x & 255, angles.y & 255, angles.z & 255]);
    result.resize(9);
    result.encode_s16(3, steps.x);
    result.encode_s16(5, steps.y);
    result.encode_s16(7, steps.z);
    return result;
  }

  write(written: PackedByteArray): boolean {
    if (written.size() !== 9) return false;
    const angles: Vector3 = gd.ops.div(Vector3(written[0], written[1], written[2]), _TurnChannel.STEPS_PER_RADIAN);
    const steps: Vector3 = Vector3(written.decode_s16(3), written.decode_s16(5), written.decode_s16(7));
    this._target = Transform3D(Basis.from_euler(angles), gd.ops.div(steps, _TrailerChannel.STEPS_PER_METER));
    return true;
  }

  blend(share: float): void {
    const trailer = this.node;
    if (!(trailer instanceof Node3D)) return;
    trailer.position = trailer.position.lerp(this._target.origin, share);
    trailer.quaternion = trailer.quaternion.slerp(this._target.basis.get_rotation_quaternion(), share);
  }
}
