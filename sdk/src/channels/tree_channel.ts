import { _Channel } from './channel';

/**
 * What an AnimationTree shows in one parameter and takes orders for in another: the state of a state machine, the
 * input of a transition, or a one-shot.
 */
export class _TreeChannel extends _Channel {
  static handles(parameter: string): boolean {
    return parameter.begins_with('parameters/') && ['playback', 'current_state', 'active'].has(parameter.get_file());
  }

  twin(): _Channel {
    return new _TreeChannel();
  }

  read(): PackedByteArray {
    if (this.node === null) return PackedByteArray();
    const value: unknown = this.node.get(this.property);
    if (value instanceof AnimationNodeStateMachinePlayback) return str(value.get_current_node()).to_utf8_buffer();
    if (gd.is(value, bool)) return PackedByteArray([int(value)]);
    return gd.is(value, String) ? value.to_utf8_buffer() : PackedByteArray();
  }

  write(written: PackedByteArray): boolean {
    const tree = this.node;
    if (!(tree instanceof AnimationTree) || written.is_empty()) return false;
    const owner = this._owner_in(tree);
    const folder: string = this.property.get_base_dir();
    const text: string = written.get_string_from_utf8();
    if (owner instanceof AnimationNodeOneShot) {
      if (written[0] === 1) tree.set(`${folder}/request`, AnimationNodeOneShot.ONE_SHOT_REQUEST_FIRE);
      else if (tree.get(this.property) === true) {
        tree.set(`${folder}/request`, AnimationNodeOneShot.ONE_SHOT_REQUEST_FADE_OUT);
      }
    } else if (owner instanceof AnimationNodeTransition) {
      if (owner.find_input(text) >= 0) tree.set(`${folder}/transition_request`, text);
    } else if (owner instanceof AnimationNodeStateMachine && owner.has_node(text) && text !== 'Start') {
      const playback = gd.as(tree.get(this.property), AnimationNodeStateMachinePlayback);
      if (playback !== null && playback.is_playing()) playback.travel(text);
      else if (playback !== null) playback.start(text);
    }
    return false;
  }

  /** The node of the tree that the parameter belongs to. */
  private _owner_in(tree: AnimationTree): AnimationNode | null {
    let owner: AnimationNode | null = gd.as(tree.get('tree_root'), AnimationNode);
    for (const step of this.property.get_base_dir().split('/').slice(1)) {
      if (owner === null || !owner.has_method('has_node') || owner.call('has_node', step) !== true) return null;
      owner = gd.as(owner.call('get_node', step), AnimationNode);
    }
    return owner;
  }
}
