import { _Level } from '../../course/level';

/** Finds what is jointed to a racer. A trailer that is left behind would tear the racer back. */
export class _PlacementJoints extends RefCounted {
  /** The rigid bodies that joints tie to `racer`, directly or through each other. */
  static bodies_tied_to(racer: Node): Node[] {
    const tied: Node[] = [];
    if (!(racer instanceof PhysicsBody3D || racer instanceof PhysicsBody2D)) return tied;
    tied.append(racer);
    let visited: int = 0;
    while (visited < tied.size()) {
      for (const joint of _Level.joints_on(tied[visited])) {
        const other = _Level.other_end(joint, tied[visited]);
        if ((other instanceof RigidBody3D || other instanceof RigidBody2D) && !tied.has(other)) tied.append(other);
      }
      visited += 1;
    }
    return tied.slice(1);
  }
}
