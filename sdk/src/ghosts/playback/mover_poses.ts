import { _Course } from '../../course/course';

export namespace _MoverPoses {
  // A mover that was last looked at longer ago than this gives no measure of its speed.
  export const MAX_STEPS_BETWEEN: int = 16;

  export class Sighting extends RefCounted {
    pose: Transform3D = Transform3D.IDENTITY;
    step: int = -1000;
    pose_before: Transform3D = Transform3D.IDENTITY;
    step_before: int = -1000;
  }
}

/** Where the movers are drawn in this frame. Under physics interpolation that is up to a step behind their nodes. */
export class _MoverPoses extends RefCounted {
  course: _Course | null = null;

  private _sightings: Dictionary = {};

  pose_of(index: int): Transform3D {
    if (this.course === null) return Transform3D.IDENTITY;
    const pose: Transform3D = this.course.mover_pose(index);
    if (!this.course.node.is_physics_interpolated_and_enabled()) return pose;

    if (!this._sightings.has(index)) this._sightings.set(index, new _MoverPoses.Sighting());
    const sighting: _MoverPoses.Sighting = this._sightings.get(index) as _MoverPoses.Sighting;
    const step: int = Engine.get_physics_frames();
    if (step !== sighting.step) {
      sighting.pose_before = sighting.pose;
      sighting.step_before = sighting.step;
      sighting.step = step;
    }
    sighting.pose = pose;
    const steps: int = step - sighting.step_before;
    if (steps > _MoverPoses.MAX_STEPS_BETWEEN) return pose;
    return pose.interpolate_with(sighting.pose_before, (1.0 - Engine.get_physics_interpolation_fraction()) / steps);
  }
}
