import { _Level } from '../../course/level';

export namespace _OwnResources {
  /** The metadata in which a copied Skeleton2D keeps the racer's modifications until it has its own. */
  export const STACK_KEY: string = '_ghostline_modifications';
}

/** A copied node shares its resources with the player's own scene. These give a ghost its own of those that it changes. */
export class _OwnResources extends RefCounted {
  /** Before `property`, such as `material_override:albedo_color`, is written on a node of a ghost. */
  static claim(node: Node, property: string): void {
    const steps: PackedStringArray = property.split(':');
    let holder: GodotObject = node;
    for (const index of range(steps.size() - 1)) {
      const shared = holder.get(steps[index]);
      if (!(shared instanceof Resource)) return;
      let own: Resource = shared;
      if (own.get_meta(_Level.GHOST_KEY, 0) !== node.get_instance_id()) {
        own = own.duplicate() as Resource;
        own.set_meta(_Level.GHOST_KEY, node.get_instance_id());
        holder.set(steps[index], own);
      }
      holder = own;
    }
  }

  /** For the resources that a ghost's animations reach into. */
  static claim_animated(mixer: AnimationMixer): void {
    for (const clip of mixer.get_animation_list()) {
      const animation = mixer.get_animation(clip);
      if (animation === null) continue;
      for (const track of range(animation.get_track_count())) {
        const path: NodePath = animation.track_get_path(track);
        if (path.get_subname_count() < 2 || path.is_absolute()) continue;
        const target = _OwnResources.target_of(mixer, path);
        if (target !== null) _OwnResources.claim(target, path.get_concatenated_subnames());
      }
    }
  }

  /** A 2D skeleton's modifications remember the one skeleton that they work on. */
  static claim_modifications(skeleton: Skeleton2D): void {
    if (!skeleton.has_meta(_OwnResources.STACK_KEY)) return;
    const stack = skeleton.get_meta(_OwnResources.STACK_KEY) as SkeletonModificationStack2D;
    skeleton.set_modification_stack(stack.duplicate_deep(Resource.DEEP_DUPLICATE_ALL) as SkeletonModificationStack2D);
  }

  private static target_of(mixer: AnimationMixer, path: NodePath): Node | null {
    const root = mixer.root_node.is_absolute() ? null : mixer.get_node_or_null(mixer.root_node);
    return root === null ? null : root.get_node_or_null(path);
  }
}
