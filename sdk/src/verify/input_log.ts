import { _SceneBinding } from '../scene/scene_binding';
import { _Protocol } from '../wire/protocol';
import { _Writer } from '../wire/writer';
import { _Listed } from './listed';
import { _Track } from './track';

export namespace _InputLog {
  export const MAGIC: string = 'GLIN';
  /** The bits of an action's flags. */
  export const PRESSED: int = 1;
  export const JUST_PRESSED: int = 2;
  export const JUST_RELEASED: int = 4;
  /** Its strength is its level less the dead zone, as a joypad's is. */
  export const STICK: int = 8;
  /** It was pressed or released in steps that the run leaves out, such as those of a pause. */
  export const CHANGED_UNSEEN: int = 16;
}

/** One run's inputs as they are recorded, and their bytes. The server's `verify/inputs.ts` reads those. */
export class _InputLog extends RefCounted {
  /** Those of the countdown, and then those of sim. */
  steps: int = 0;
  private countdown_steps: int = 0;
  private heading: _Writer = new _Writer(0, _Protocol.PROTOCOL_VERSION);
  private actions: string[] = [];
  private flags: _Track[] = [];
  private levels: _Track[] = [];
  /** Of the actions whose flags in the next step have `CHANGED_UNSEEN`. */
  private unseen_indexes: int[] = [];
  private paths: NodePath[] = [];
  /** For each property, a track for each of its numbers. */
  private tracks_of: Array<_Track[]> = [];
  private before: _Track = new _Track();
  private within: _Track = new _Track();
  private paused: _Track = new _Track();
  private anchors: _Writer = new _Writer(0, _Protocol.PROTOCOL_VERSION);
  private anchor_count: int = 0;

  constructor(scene: _SceneBinding) {
    const client = scene.client;
    const current = client.get_tree().current_scene;
    this.heading.text(current === null ? '' : current.scene_file_path);
    this.heading.text(client.name);
    for (const title of _Listed.actions(client)) {
      this.actions.append(title);
      this.flags.append(new _Track());
      this.levels.append(new _Track());
    }
    for (const path of client.recorded_properties) {
      const none: _Track[] = [];
      this.paths.append(path);
      this.tracks_of.append(none);
    }
  }

  /** Each listed property's numbers now. They are empty where it is missing. */
  read_properties(scene: _SceneBinding): PackedFloat32Array[] {
    const all: PackedFloat32Array[] = [];
    for (const path of this.paths) {
      const node = _Listed.owner_of(scene, path);
      all.append(_Listed.numbers_of(node === null ? null : node.get_indexed(_Listed.property_of(path))));
    }
    return all;
  }

  /** As a step begins that does not directly follow the last one added. */
  look_for_unseen_changes(): void {
    this.unseen_indexes.clear();
    for (const index of range(this.actions.size())) {
      const action: string = this.actions[index];
      if (!InputMap.has_action(action)) continue;
      const is_down: boolean = Input.is_action_just_pressed(action);
      const is_up: boolean = Input.is_action_just_released(action);
      const pressed_until_now: boolean = is_down === is_up ? Input.is_action_pressed(action) : is_up;
      if (pressed_until_now !== ((this.flags[index].value & _InputLog.PRESSED) !== 0))
        this.unseen_indexes.append(index);
    }
  }

  /** Adds a step, with the actions as they are now. A placement is the gate count of its checkpoint, or -1. */
  add_step(properties: PackedFloat32Array[], anchor: PackedFloat32Array, placed_before: int, placed_within: int): void {
    for (const index of range(this.actions.size())) this.note_action(index);
    for (const index of range(properties.size())) this.note_property(this.tracks_of[index], properties[index]);
    this.before.note(this.steps, placed_before + 1);
    this.within.note(this.steps, placed_within + 1);
    if (!anchor.is_empty()) {
      this.anchors.unsigned(this.steps);
      this.anchors.blob(anchor.to_byte_array());
      this.anchor_count += 1;
    }
    this.unseen_indexes.clear();
    this.steps += 1;
  }

  /** The step that was added last is one of the countdown, which goes on while the game is paused. */
  note_countdown_step(was_paused: boolean): void {
    this.paused.note(this.steps - 1, int(was_paused));
    this.countdown_steps = this.steps;
  }

  /** The first listed property that never had a value that can be recorded, or "". */
  missing_property(): string {
    for (const index of range(this.paths.size())) {
      if (this.tracks_of[index].is_empty()) return str(this.paths[index]);
    }
    return '';
  }

  to_bytes(): PackedByteArray {
    const body = new _Writer(0, _Protocol.PROTOCOL_VERSION);
    body.unsigned(this.steps);
    body.unsigned(this.countdown_steps);
    body.rest(this.heading.bytes.slice(1));
    body.unsigned(this.actions.size());
    for (const index of range(this.actions.size())) {
      body.text(this.actions[index]);
      this.flags[index].write(body);
      this.levels[index].write(body);
    }
    body.unsigned(this.paths.size());
    for (const index of range(this.paths.size())) {
      body.text(str(this.paths[index]));
      body.unsigned(this.tracks_of[index].size());
      for (const track of this.tracks_of[index]) track.write(body);
    }
    this.before.write(body);
    this.within.write(body);
    this.paused.write(body);
    body.unsigned(this.anchor_count);
    body.rest(this.anchors.bytes.slice(1));
    const bytes = _InputLog.MAGIC.to_ascii_buffer();
    bytes.append(_Protocol.INPUTS_VERSION);
    bytes.append_array(body.bytes.slice(1).compress(FileAccess.COMPRESSION_DEFLATE));
    return bytes;
  }

  private note_action(index: int): void {
    const action: string = this.actions[index];
    if (!InputMap.has_action(action)) return;
    const raw: float = Input.get_action_raw_strength(action);
    let bits: int = int(Input.is_action_pressed(action)) * _InputLog.PRESSED;
    if (Input.is_action_just_pressed(action)) bits += _InputLog.JUST_PRESSED;
    if (Input.is_action_just_released(action)) bits += _InputLog.JUST_RELEASED;
    if (raw > 0.0 && raw !== Input.get_action_strength(action)) bits += _InputLog.STICK;
    if (this.unseen_indexes.has(index)) bits += _InputLog.CHANGED_UNSEEN;
    this.flags[index].note(this.steps, bits);
    // The least push must not round to none.
    const level: int = raw > 0.0 ? clampi(roundi(raw * _Protocol.INPUT_LEVELS), 1, _Protocol.INPUT_LEVELS) : 0;
    this.levels[index].note(this.steps, level);
  }

  /** A float is kept as its bits, which for near values differ little. */
  private note_property(tracks: _Track[], numbers: PackedFloat32Array): void {
    const bits = numbers.to_byte_array().to_int32_array();
    while (tracks.size() < bits.size()) tracks.append(new _Track());
    for (const index of range(bits.size())) {
      if (is_finite(numbers[index])) tracks[index].note(this.steps, bits[index]);
    }
  }
}
