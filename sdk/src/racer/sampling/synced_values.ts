import { _Channel } from '../../channels/channel';
import { _ChannelFinder } from '../../channels/channel_finder';
import { _RacerParts } from '../../channels/racer_parts';
import { _Protocol } from '../../wire/protocol';

export namespace _SyncedValues {
  // An id and a length.
  export const ENTRY_HEADER_BYTES: int = 2;
  // A state that carries values has a longer flags field, and their length.
  export const STATE_OVERHEAD_BYTES: int = 2;
  export const RATIONED_BYTES_PER_SECOND: float = 45.0;
  export const RATIONED_BURST_BYTES: float = 90.0;
  export const POLL_SECONDS: float = 0.099;
  // For those who joined late or lost a state.
  export const REFRESH_SECONDS: float = 1.9;
}

/** Fills a state's values with the channels that changed: an id, a length and the bytes, for each. */
export class _SyncedValues extends RefCounted {
  parts: _RacerParts | null = null;

  private _channels: _Channel[] = [];
  /** Those that have ever been sent. */
  private _told: _Channel[] = [];
  /** Those to send whether they change or not, longest waiting first. */
  private _owed: _Channel[] = [];
  private _racer_id: int = 0;
  private _properties_hash: int = 0;
  private _polled_sim: float = -INF;
  private _refreshed_sim: float = 0.0;
  private _rationed_sim: float = 0.0;
  private _ration_bytes: float = _SyncedValues.RATIONED_BURST_BYTES;

  /** For a racer at rest, which sends too few states to carry a change in time. */
  have_changed(racer: Node, synced_properties: Array<unknown>, sim: float): boolean {
    if (sim - this._polled_sim < _SyncedValues.POLL_SECONDS) return false;
    this._polled_sim = sim;
    this._find_channels(racer, synced_properties);
    for (const channel of this._channels) {
      if (this._is_news(channel, this._read(channel))) return true;
    }
    return false;
  }

  collect(racer: Node, synced_properties: Array<unknown>, sim: float): PackedByteArray {
    this._find_channels(racer, synced_properties);
    const earned: float = (sim - this._rationed_sim) * _SyncedValues.RATIONED_BYTES_PER_SECOND;
    this._ration_bytes = minf(this._ration_bytes + earned, _SyncedValues.RATIONED_BURST_BYTES);
    this._rationed_sim = sim;
    if (sim - this._refreshed_sim >= _SyncedValues.REFRESH_SECONDS) {
      this._refreshed_sim = sim;
      for (const told of this._told) this._owe(told);
    }

    const values: PackedByteArray = PackedByteArray();
    const owed: _Channel[] = this._owed;
    this._owed = [];
    for (const waiting of owed) this._append(values, waiting, this._read(waiting));
    for (const channel of this._channels) {
      if ((channel.rationed && this._ration_bytes <= 0.0) || owed.has(channel)) continue;
      const bytes: PackedByteArray = this._read(channel);
      if (this._is_news(channel, bytes)) this._append(values, channel, bytes);
    }
    if (!values.is_empty()) this._spend(values);
    return values;
  }

  private _is_news(channel: _Channel, bytes: PackedByteArray): boolean {
    return gd.ops.ne(bytes, channel.bytes) && !bytes.is_empty();
  }

  private _append(values: PackedByteArray, channel: _Channel, bytes: PackedByteArray): void {
    if (bytes.is_empty()) return;
    if (values.size() + _SyncedValues.ENTRY_HEADER_BYTES + bytes.size() > _Protocol.MAX_VALUES_BYTES) {
      this._owe(channel);
      return;
    }
    values.append(channel.id);
    values.append(bytes.size());
    values.append_array(bytes);
    channel.bytes = bytes;
    if (!this._told.has(channel)) this._told.append(channel);
  }

  /** What the game asked for by name is not charged to the ration. */
  private _spend(values: PackedByteArray): void {
    let spent: int = 0;
    let offset: int = 0;
    while (offset < values.size()) {
      const size: int = _SyncedValues.ENTRY_HEADER_BYTES + values[offset + 1];
      if (values[offset] >= _ChannelFinder.MAX_SYNCED_PROPERTIES) spent += size;
      offset += size;
    }
    if (spent > 0) spent += _SyncedValues.STATE_OVERHEAD_BYTES;
    this._ration_bytes = maxf(this._ration_bytes - spent, -_SyncedValues.RATIONED_BURST_BYTES);
  }

  private _owe(channel: _Channel): void {
    if (!this._owed.has(channel)) this._owed.append(channel);
  }

  private _read(channel: _Channel): PackedByteArray {
    if (!is_instance_valid(channel.node)) return PackedByteArray();
    const bytes: PackedByteArray = channel.read();
    return bytes.size() + _SyncedValues.ENTRY_HEADER_BYTES > _Protocol.MAX_VALUES_BYTES ? PackedByteArray() : bytes;
  }

  private _find_channels(racer: Node, synced_properties: Array<unknown>): void {
    if (racer.get_instance_id() === this._racer_id && synced_properties.hash() === this._properties_hash) return;
    // Ghosts still show what the racer before this one told them.
    const told_ids: int[] = [];
    for (const told of this._told) told_ids.append(told.id);
    this._racer_id = racer.get_instance_id();
    this._properties_hash = synced_properties.hash();
    this._channels = new _ChannelFinder(racer, synced_properties, this.parts).channels;
    this._told = [];
    this._owed = [];
    for (const channel of this._channels) {
      channel.bytes = channel.usual_bytes;
      if (told_ids.has(channel.id)) this._owe(channel);
    }
    this._warn_of_unusable(synced_properties);
  }

  private _warn_of_unusable(synced_properties: Array<unknown>): void {
    const limit: int = _ChannelFinder.MAX_SYNCED_PROPERTIES;
    if (synced_properties.size() > limit) {
      push_warning(`Ghostline: only the first ${limit} synced_properties are sent. Remove the others.`);
    }
    for (const channel of this._channels) {
      const is_state_machine: boolean = channel.node instanceof AnimationTree && channel.property.ends_with('playback');
      if (channel.id >= limit || is_state_machine || !this._read(channel).is_empty()) continue;
      push_warning(
        `Ghostline: the synced property "${synced_properties[channel.id]}" is not sent. Write it from the racer, as ` +
          '"Child:property", and use a bool, int, float, Vector2, Vector3, Color, Quaternion or a text of up to 93 bytes.',
      );
    }
  }
}
