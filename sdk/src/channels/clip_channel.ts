import { _Channel } from './channel';

export namespace _ClipChannel {
  export const PAUSED: int = 1;
  export const BACKWARDS: int = 2;
  // The bits above count the replays of a clip that does not loop.
  export const REPLAY: int = 4;
  /** `SpriteFrames.LOOP_PINGPONG`, which came with Godot 4.7. */
  export const PING_PONG: int = 2;
}

/** The clip of an AnimationPlayer or an animated sprite: a hash of its name, and how it plays. */
export class _ClipChannel extends _Channel {
  private _clip: string = '';
  private _progress: float = 0.0;
  private _replays: int = 0;

  twin(): _Channel {
    return new _ClipChannel();
  }

  read(): PackedByteArray {
    const player = this.node;
    if (player === null) return PackedByteArray();
    const clip: string = str(player.get(player instanceof AnimationPlayer ? 'assigned_animation' : 'animation'));
    if (!this._has_clip(clip)) return PackedByteArray();

    // A sprite that bounces turns its own speed round, and so does its ghost.
    const bounces: boolean = this._bounces(clip);
    const backwards: boolean = !bounces && (player.call('get_playing_speed') as float) < 0.0;
    const looping: boolean = bounces || this._loops(clip);
    const playing: boolean = player.call('is_playing') === true;
    const progress: float = this._position() * (backwards ? -1.0 : 1.0);
    if (!looping && playing && clip === this._clip && progress < this._progress) this._replays += 1;
    this._clip = clip;
    this._progress = playing ? progress : INF;

    let flags: int = (this._replays * _ClipChannel.REPLAY) & 255;
    if (looping && !playing) flags += _ClipChannel.PAUSED;
    if (backwards) flags += _ClipChannel.BACKWARDS;
    const name_hash: int = clip.hash();
    return PackedByteArray([name_hash & 255, (name_hash >> 8) & 255, flags]);
  }

  write(written: PackedByteArray): boolean {
    const player = this.node;
    if (player === null || written.size() !== 3) return false;
    const flags: int = written[2];
    for (const clip of this._clips()) {
      if ((clip.hash() & 0xffff) !== written.decode_u16(0)) continue;
      if (clip === this._clip && flags >> 2 !== this._replays) player.call('stop');
      this._clip = clip;
      this._replays = flags >> 2;
      player.call((flags & _ClipChannel.BACKWARDS) === 0 ? 'play' : 'play_backwards', clip);
      if ((flags & _ClipChannel.PAUSED) !== 0) player.call('pause');
      break;
    }
    return false;
  }

  private _frames(): SpriteFrames | null {
    return this.node === null ? null : gd.as(this.node.get('sprite_frames'), SpriteFrames);
  }

  private _clips(): PackedStringArray {
    const player = this.node;
    if (player instanceof AnimationPlayer) return player.get_animation_list();
    const frames = this._frames();
    return frames === null ? PackedStringArray() : frames.get_animation_names();
  }

  private _has_clip(clip: string): boolean {
    const player = this.node;
    if (player instanceof AnimationPlayer) return player.has_animation(clip);
    const frames = this._frames();
    return frames !== null && frames.has_animation(clip);
  }

  private _bounces(clip: string): boolean {
    const frames = this._frames();
    if (frames === null || !frames.has_method('get_animation_loop_mode')) return false;
    return frames.call('get_animation_loop_mode', clip) === _ClipChannel.PING_PONG;
  }

  private _loops(clip: string): boolean {
    const player = this.node;
    if (player instanceof AnimationPlayer) {
      const animation = player.get_animation(clip);
      return animation !== null && animation.loop_mode !== Animation.LOOP_NONE;
    }
    const frames = this._frames();
    return frames !== null && frames.get_animation_loop(clip);
  }

  private _position(): float {
    const player = this.node;
    if (player instanceof AnimationPlayer) return player.current_animation_position;
    return player === null ? 0.0 : float(player.get('frame') as int);
  }
}
