import { _Job } from '../../work/job';

export namespace _AnimationCopy {
  // The stage sets these on the ghost's root.
  export const ROOT_PROPERTIES = ['position', 'rotation', 'rotation_degrees', 'quaternion', 'transform', 'modulate'];
}

/** Gives a default ghost the racer's animations, without the tracks that call scripts or reach for missing nodes. */
export class _AnimationCopy extends RefCounted {
  /** The clips come in steps of `job`, since each takes a millisecond. */
  fill(copy: AnimationMixer, original: AnimationMixer, ghost: Node, job: _Job): void {
    copy.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_IDLE;
    const root = copy.root_node.is_absolute() ? null : copy.get_node_or_null(copy.root_node);
    if (root === null) copy.root_node = copy.get_path_to(ghost);
    if (copy instanceof AnimationTree && original instanceof AnimationTree) {
      _AnimationCopy._fill_tree(copy, original);
      if (!copy.anim_player.is_absolute() && copy.has_node(copy.anim_player)) return;
      copy.anim_player = NodePath('');
    }
    for (const library_name of original.get_animation_library_list()) {
      const source = original.get_animation_library(library_name);
      if (source === null) continue;
      const library = new AnimationLibrary();
      for (const clip of source.get_animation_list()) {
        const animation = source.get_animation(clip);
        if (animation !== null) job.add(this._add_clip.bind(library, clip, animation, root, ghost));
      }
      copy.add_animation_library(library_name, library);
    }
  }

  private _add_clip(
    library: AnimationLibrary,
    clip: string,
    animation: Animation,
    root: Node | null,
    ghost: Node,
  ): void {
    let result: Animation = animation;
    for (const track of range(animation.get_track_count() - 1, -1, -1)) {
      if (root !== null && _AnimationCopy._only_shows(animation, track, root, ghost)) continue;
      if (result === animation) result = animation.duplicate() as Animation;
      result.remove_track(track);
    }
    library.add_animation(clip, result);
  }

  private static _only_shows(animation: Animation, track: int, root: Node, ghost: Node): boolean {
    const type: int = animation.track_get_type(track);
    const path: NodePath = animation.track_get_path(track);
    if (type === Animation.TYPE_METHOD || type === Animation.TYPE_AUDIO) return false;
    const target = path.is_absolute() ? null : root.get_node_or_null(path);
    if (target === null) return false;
    if (type !== Animation.TYPE_VALUE && type !== Animation.TYPE_BEZIER) {
      return target !== ghost || type === Animation.TYPE_SCALE_3D;
    }
    if (path.get_subname_count() === 0) return false;
    const property: string = str(path.get_subname(0));
    if (property === 'use_collision' || (target === ghost && _AnimationCopy.ROOT_PROPERTIES.has(property)))
      return false;
    // A resource is shared with the racer, which would change too.
    const type_now: int = gd.typeof(target.get(property));
    if (type_now === Variant.Type.TYPE_OBJECT) return path.get_subname_count() === 1;
    return type_now !== Variant.Type.TYPE_NIL;
  }

  private static _fill_tree(copy: AnimationTree, original: AnimationTree): void {
    const source = gd.as(original.get('tree_root'), AnimationNode);
    if (source === null) return;
    const tree_root = source.duplicate_deep(Resource.DEEP_DUPLICATE_ALL);
    _AnimationCopy._make_obedient(tree_root as AnimationNode);
    copy.set('tree_root', tree_root);
    for (const entry of original.get_property_list()) {
      const parameter: string = str(entry.get('name'));
      const stored: boolean = ((entry.get('usage') as int) & PropertyUsageFlags.PROPERTY_USAGE_STORAGE) !== 0;
      if (!stored || !parameter.begins_with('parameters/') || parameter.ends_with('request')) continue;
      const value: unknown = original.get(parameter);
      if (gd.typeof(value) !== Variant.Type.TYPE_OBJECT) copy.set(parameter, value);
    }
  }

  /** A ghost's state machines go where the racer's went, and ask no script's opinion. */
  private static _make_obedient(node: AnimationNode): void {
    for (const entry of node.get_property_list()) {
      const child: unknown = node.get(str(entry.get('name')));
      if (child instanceof AnimationNode) _AnimationCopy._make_obedient(child);
    }
    if (!(node instanceof AnimationNodeStateMachine)) return;
    if (node.state_machine_type === AnimationNodeStateMachine.STATE_MACHINE_TYPE_GROUPED) {
      node.state_machine_type = AnimationNodeStateMachine.STATE_MACHINE_TYPE_NESTED;
    }
    for (const index of range(node.get_transition_count())) {
      const transition = node.get_transition(index);
      if (transition === null) continue;
      const automatic: boolean = transition.advance_mode === AnimationNodeStateMachineTransition.ADVANCE_MODE_AUTO;
      const conditional: boolean = transition.advance_expression !== '' || transition.advance_condition !== '';
      transition.advance_expression = '';
      transition.advance_condition = '';
      if (automatic && (!conditional || node.get_transition_from(index) === 'Start')) continue;
      transition.advance_mode = AnimationNodeStateMachineTransition.ADVANCE_MODE_ENABLED;
      if (transition.switch_mode === AnimationNodeStateMachineTransition.SWITCH_MODE_AT_END) {
        transition.switch_mode = AnimationNodeStateMachineTransition.SWITCH_MODE_IMMEDIATE;
      }
    }
  }
}
