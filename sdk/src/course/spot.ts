/** A place at which a racer is put: the start, a gate's respawn point, or a respawn point of its own. */
@tool
export class _Spot extends RefCounted {
  /** In the scene, in metres. */
  pose: Transform3D = Transform3D.IDENTITY;
  is_start: boolean = false;
  /** A node of the game's gives the pose, which may be turned as a racer is, or not turned at all. */
  is_marked: boolean = false;
  /** Which way the course goes on from here, or zero if that is not plain. */
  onward: Vector3 = Vector3.ZERO;
}
