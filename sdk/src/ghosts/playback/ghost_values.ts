import { _Channel } from '../../channels/channel';
import { _OwnResources } from '../look/own_resources';

export namespace _GhostValues {
  export const SHORTEST_BLEND_SECONDS: float = 0.1;
  export const LONGEST_BLEND_SECONDS: float = 0.2;
}

/** Shows the values of a racer's states on its ghost. */
export class _GhostValues extends RefCounted {
  is_blending: boolean = false;

  /** Channels on their way to a new value. */
  private _blending: _Channel[] = [];
  private _channels: Dictionary = {};
  /** The latest bytes by id, for a ghost node that is built later. */
  private _latest: Dictionary = {};
  private _seconds_left: float = 0.0;
  private _written_time: float = -INF;

  /** Binds the local racer's channels to the nodes at the same paths in `ghost`. */
  bind(ghost: Node, racer_channels: _Channel[]): void {
    this._channels.clear();
    this._blending.clear();
    for (const original of racer_channels) {
      const channel: _Channel = original.twin();
      // A copy cannot keep the "@" of a name that Godot made up.
      channel.node = ghost.get_node_or_null(NodePath(original.node_path.replace('@', '_')));
      if (channel.node === null || (channel.node !== ghost && !ghost.is_ancestor_of(channel.node))) continue;
      _OwnResources.claim(channel.node, original.property);
      channel.node_path = original.node_path;
      channel.property = original.property;
      channel.rationed = original.rationed;
      channel.bytes = channel.read();
      this._channels.set(original.id, channel);
      const bytes: PackedByteArray = this._latest.get(original.id, original.usual_bytes) as PackedByteArray;
      if (!bytes.is_empty()) this._write(channel, bytes);
    }
    this.blend(INF);
  }

  apply(values: PackedByteArray, race_time: float): void {
    let offset: int = 0;
    while (offset + 2 <= values.size()) {
      const id: int = values[offset];
      const end: int = offset + 2 + values[offset + 1];
      if (end > values.size()) break;
      const bytes: PackedByteArray = values.slice(offset + 2, end);
      this._latest.set(id, bytes);
      if (this._channels.has(id)) this._write(this._channels.get(id) as _Channel, bytes);
      offset = end;
    }
    // A blend that lasts until the next values are due is one steady movement.
    const interval: float = race_time - this._written_time;
    this._seconds_left = clampf(interval, _GhostValues.SHORTEST_BLEND_SECONDS, _GhostValues.LONGEST_BLEND_SECONDS);
    this._written_time = race_time;
    this.is_blending = !this._blending.is_empty();
  }

  blend(seconds: float): void {
    const share: float = seconds >= this._seconds_left ? 1.0 : seconds / this._seconds_left;
    this._seconds_left = maxf(this._seconds_left - seconds, 0.0);
    for (const channel of this._blending) {
      if (is_instance_valid(channel.node)) channel.blend(share);
    }
    this.is_blending = share < 1.0;
    if (!this.is_blending) this._blending.clear();
  }

  private _write(channel: _Channel, bytes: PackedByteArray): void {
    if (gd.ops.eq(bytes, channel.bytes) || !is_instance_valid(channel.node)) return;
    channel.bytes = bytes;
    if (channel.write(bytes) && !this._blending.has(channel)) this._blending.append(channel);
  }
}
