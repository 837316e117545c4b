/** Finds what is jointed to a racer. A trailer that is left behind would tear the racer back. */
export class _PlacementJoints extends RefCounted {
  /** The rigid bodies that joints tie to `racer`, directly or through each other. */
  static bodies_tied_to(racer: Node): Node[] {
    const tied: Node[] = [];
    if (!(racer instanceof PhysicsBody3D || racer instanceof PhysicsBody2D)) return tied;
    const joint_class: string = racer instanceof Node3D ? 'Joint3D' : 'Joint2D';
    const joints = racer.get_viewport().find_children('*', joint_class, true, false);
    tied.append(racer);
    let visited: int = 0;
    while (visited < tied.size()) {
      for (const joint of joints) {
        const other = _PlacementJoints.other_end(joint, tied[visited]);
        if ((other instanceof RigidBody3D || other instanceof RigidBody2D) && !tied.has(other)) tied.append(other);
      }
      visited += 1;
    }
    return tied.slice(1);
  }

  private static other_end(joint: Node, body: Node): Node | null {
    const a: Node | null = joint.get_node_or_null(joint.get('node_a') as NodePath);
    const b: Node | null = joint.get_node_or_null(joint.get('node_b') as NodePath);
    if (a === body) return b;
    return b === body ? a : null;
  }
}
