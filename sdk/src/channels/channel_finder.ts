import { _Level } from '../course/level';
import { _Channel } from './channel';
import { _ClipChannel } from './clip_channel';
import { _FlipChannel } from './flip_channel';
import { _PropertyChannel } from './property_channel';
import { _RacerParts } from './racer_parts';
import { _TrailerChannel } from './trailer_channel';
import { _Trailers } from './trailers';
import { _TreeChannel } from './tree_channel';
import { _TurnChannel } from './turn_channel';
import { _Visuals } from './visuals';

export namespace _ChannelFinder {
  export const MAX_SYNCED_PROPERTIES: int = 32;
  export const MAX_PARTS: int = 12;
  export const MAX_PART_DEPTH: int = 3;
  export const MAX_PLAYERS: int = 8;
  // Ids go by kind and order, and not by name, so that racers that are only built alike understand each other.
  export const FIRST_TURN_ID: int = 32;
  export const FIRST_FLIP_ID: int = 48;
  export const FIRST_FRAME_ID: int = 64;
  export const FIRST_CLIP_ID: int = 80;
  export const FIRST_SPEED_ID: int = 96;
  export const FIRST_TRAILER_ID: int = 112;
  export const FIRST_PARAMETER_ID: int = 128;
  export const USUAL_BYTES_KEY: string = '_ghostline_usual_bytes';
}

/** Lists a racer's channels: the game's synced properties, and whatever else turns or animates it. */
export class _ChannelFinder extends RefCounted {
  channels: _Channel[] = [];

  private _racer: Node | null = null;
  private _parts: _RacerParts | null = null;
  /** Instance id and property of all that the racer's animations set. A ghost plays those for itself. */
  private _animated: Dictionary = {};

  /** Without a racer, there are only the synced properties. `parts` counts if `racer` is its model. */
  constructor(racer: Node | null, synced_properties: Array<unknown>, parts: _RacerParts | null = null) {
    this._racer = racer;
    if (parts !== null && parts.has_model() && racer === parts.model) this._parts = parts;
    for (const index of range(mini(synced_properties.size(), _ChannelFinder.MAX_SYNCED_PROPERTIES))) {
      this._add_synced(index, str(synced_properties[index]));
    }
    if (racer === null) return;
    const nodes: Node[] = _Visuals.nodes_of(racer);
    for (const node of nodes) {
      if (node instanceof AnimationMixer) this._note_animated(node);
    }
    this._add_parts(racer, nodes);
    this._add_players(nodes);
    this._add_trailers(racer);
  }

  private _add_synced(id: int, path: string): void {
    const node_path: string = path.contains(':') ? path.get_slice(':', 0) : '';
    const property: string = path.substr(path.find(':') + 1);
    let channel: _Channel = new _PropertyChannel();
    if (_TreeChannel.handles(property)) channel = new _TreeChannel();
    channel.id = id;
    channel.property = property;
    channel.node_path = node_path === '' ? '.' : node_path;
    const racer = this._racer;
    if (racer !== null && this._parts !== null) {
      // A ghost is a copy of the model, so its paths lead from there.
      channel.node = this._parts.node_at(NodePath(channel.node_path), property);
      if (channel.node !== null && _Level.holds(racer, channel.node))
        channel.node_path = str(racer.get_path_to(channel.node));
    } else if (racer !== null) channel.node = racer.get_node_or_null(NodePath(channel.node_path));
    this.channels.append(channel);
  }

  private _add_parts(racer: Node, nodes: Node[]): void {
    let count: int = 0;
    for (const node of nodes) {
      if (count >= _ChannelFinder.MAX_PARTS || !this._is_part(racer, node)) continue;
      _Visuals.remember_rest(node);
      if (node !== racer && !this._is_animated(node, ['rotation', 'rotation_degrees', 'quaternion', 'transform'])) {
        this._add(new _TurnChannel(), _ChannelFinder.FIRST_TURN_ID + count, node, 'rotation', true);
      }
      if (!this._is_animated(node, ['visible', 'flip_h', 'flip_v'])) {
        this._add(new _FlipChannel(), _ChannelFinder.FIRST_FLIP_ID + count, node, 'flip_h', false);
      }
      if (
        (node instanceof Sprite2D || node instanceof Sprite3D) &&
        !this._is_animated(node, ['frame', 'frame_coords'])
      ) {
        this._add(new _PropertyChannel(), _ChannelFinder.FIRST_FRAME_ID + count, node, 'frame', true);
      }
      count += 1;
    }
  }

  private _is_part(racer: Node, node: Node): boolean {
    if (node === racer) return true;
    const path: NodePath = racer.get_path_to(node);
    if (path.get_name_count() > _ChannelFinder.MAX_PART_DEPTH || !_Visuals.shows_something(node)) return false;
    // Wheels spin too fast to follow, and bones follow their animation.
    if (node instanceof VehicleWheel3D || node instanceof BoneAttachment3D || node instanceof Bone2D) return false;
    return node instanceof Node3D || node instanceof Node2D;
  }

  private _add_players(nodes: Node[]): void {
    let count: int = 0;
    for (const node of nodes) {
      if (node instanceof AnimationTree) this._add_tree(node);
      const is_sprite: boolean = node instanceof AnimatedSprite2D || node instanceof AnimatedSprite3D;
      const plays: boolean = node instanceof AnimationPlayer || is_sprite;
      if (!plays || count >= _ChannelFinder.MAX_PLAYERS || this._is_animated(node, ['animation', 'frame'])) continue;
      this._add(new _ClipChannel(), _ChannelFinder.FIRST_CLIP_ID + count, node, 'current_animation', false);
      this._add(new _PropertyChannel(), _ChannelFinder.FIRST_SPEED_ID + count, node, 'speed_scale', true);
      count += 1;
    }
  }

  private _add_trailers(racer: Node): void {
    const trailers: RigidBody3D[] = _Trailers.of(racer);
    for (const index of range(trailers.size())) {
      const channel = new _TrailerChannel();
      channel.racer = gd.as(racer, Node3D);
      this._add(channel, _ChannelFinder.FIRST_TRAILER_ID + index, trailers[index], 'transform', true);
      channel.node_path = _Trailers.name_of(index);
    }
  }

  private _add_tree(tree: AnimationTree): void {
    for (const entry of tree.get_property_list()) {
      const parameter: string = str(entry.get('name'));
      if (!parameter.begins_with('parameters/')) continue;
      const id: int = this._free_id(parameter.hash());
      const leaf: string = parameter.get_file();
      if (id < 0) return;
      if (_TreeChannel.handles(parameter)) this._add(new _TreeChannel(), id, tree, parameter, false);
      else if (leaf.ends_with('_amount') || leaf === 'blend_position' || leaf === 'scale') {
        this._add(new _PropertyChannel(), id, tree, parameter, true);
      }
    }
  }

  /** -1 when all are taken. */
  private _free_id(name_hash: int): int {
    const taken: int[] = [];
    for (const channel of this.channels) taken.append(channel.id);
    for (const step of range(128)) {
      const id: int = _ChannelFinder.FIRST_PARAMETER_ID + ((name_hash + step) & 127);
      if (!taken.has(id)) return id;
    }
    return -1;
  }

  private _add(channel: _Channel, id: int, node: Node, property: string, rationed: boolean): void {
    if (this._racer === null) return;
    for (const other of this.channels) {
      if (other.node === node && other.property.get_slice(':', 0) === property) return;
    }
    channel.id = id;
    channel.node = node;
    channel.node_path = str(this._racer.get_path_to(node));
    channel.property = property;
    channel.rationed = rationed;
    // What a part showed when it was first seen is the same for every player, and need not be sent.
    const usual: Dictionary = node.get_meta(_ChannelFinder.USUAL_BYTES_KEY, {}) as Dictionary;
    if (!usual.has(property)) usual.set(property, channel.read());
    node.set_meta(_ChannelFinder.USUAL_BYTES_KEY, usual);
    channel.usual_bytes = usual.get(property) as PackedByteArray;
    this.channels.append(channel);
  }

  private _note_animated(mixer: AnimationMixer): void {
    const root = mixer.get_node_or_null(mixer.root_node);
    if (root === null) return;
    for (const clip of mixer.get_animation_list()) {
      const animation = mixer.get_animation(clip);
      if (animation === null || clip === 'RESET') continue;
      for (const track of range(animation.get_track_count())) {
        const path: NodePath = animation.track_get_path(track);
        const target = root.get_node_or_null(path);
        if (target === null) continue;
        const turns: boolean = animation.track_get_type(track) === Animation.TYPE_ROTATION_3D;
        if (path.get_subname_count() > 0)
          this._animated.set(`${target.get_instance_id()}:${path.get_subname(0)}`, true);
        else if (turns) this._animated.set(`${target.get_instance_id()}:rotation`, true);
      }
    }
  }

  private _is_animated(node: Node, properties: string[]): boolean {
    for (const property of properties) {
      if (this._animated.has(`${node.get_instance_id()}:${property}`)) return true;
    }
    return false;
  }
}
