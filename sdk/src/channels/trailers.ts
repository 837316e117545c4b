export namespace _Trailers {
  export const MAX_TRAILERS: int = 4;
}

/** Finds the bodies that a racer tows on joints. They look like a part of it, but are not under it in the tree. */
export class _Trailers extends RefCounted {
  static of(racer: Node): RigidBody3D[] {
    const parent = racer.get_parent();
    if (!(racer instanceof RigidBody3D) || parent === null || !racer.is_inside_tree()) return [];
    const joints: Node[] = parent.find_children('*', 'Joint3D', true, false);
    const train: RigidBody3D[] = [racer];
    let index: int = 0;
    while (index < train.size()) {
      for (const joint of joints) {
        const other = _Trailers._other_end(joint, train[index]);
        if (other === null || train.has(other) || train.size() > _Trailers.MAX_TRAILERS) continue;
        if (other.top_level || !racer.is_ancestor_of(other)) train.append(other);
      }
      index += 1;
    }
    train.remove_at(0);
    return train;
  }

  /** The name of a trailer's copy under the ghost. */
  static name_of(index: int): string {
    return `Trailer${index + 1}`;
  }

  private static _other_end(joint: Node, body: Node): RigidBody3D | null {
    if (!(joint instanceof Joint3D)) return null;
    const first = joint.get_node_or_null(joint.node_a);
    const second = joint.get_node_or_null(joint.node_b);
    if (first === body) return gd.as(second, RigidBody3D);
    return second === body ? gd.as(first, RigidBody3D) : null;
  }
}
