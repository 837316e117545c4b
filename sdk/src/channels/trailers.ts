import { _Level } from '../course/level';

export namespace _Trailers {
  export const MAX_TRAILERS: int = 4;
}

/** Finds the bodies that a racer tows on joints. They look like a part of it, but are not under it in the tree. */
export class _Trailers extends RefCounted {
  static of(racer: Node): RigidBody3D[] {
    const parent = racer.get_parent();
    if (!(racer instanceof RigidBody3D) || parent === null || !racer.is_inside_tree()) return [];
    const train: RigidBody3D[] = [racer];
    let index: int = 0;
    while (index < train.size()) {
      for (const joint of _Level.joints_on(train[index])) {
        const other = parent.is_ancestor_of(joint) ? gd.as(_Level.other_end(joint, train[index]), RigidBody3D) : null;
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
}
