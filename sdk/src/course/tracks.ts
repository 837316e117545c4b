export namespace _Tracks {
  export enum Effect {
    /** Only looks or sound. */
    NONE,
    MOVES,
    /** May switch, reshape or free what it acts on. */
    ALTERS,
  }
}

/** What an animation's track can do to collision. */
@tool
export class _Tracks extends RefCounted {
  private static MOVING = PackedStringArray(
    'position rotation rotation_degrees quaternion basis transform scale skew progress progress_ratio h_offset v_offset'.split(
      ' ',
    ),
  );
  private static ALTERING = PackedStringArray(
    'disabled enabled shape polygon depth process_mode collision_layer collision_enabled use_collision one_way_collision size radius height operation constant_linear_velocity constant_angular_velocity'.split(
      ' ',
    ),
  );

  private static SWITCHING = PackedStringArray(
    'disabled enabled process_mode collision_layer collision_enabled use_collision one_way_collision'.split(' '),
  );

  /** Whether a track can only turn collision on and off. */
  static only_switches(animation: Animation, track: int): boolean {
    return _Tracks.SWITCHING.has(String(animation.track_get_path(track)).get_slice(':', 1));
  }

  static effect_of(animation: Animation, track: int): _Tracks.Effect {
    const type: int = animation.track_get_type(track);
    if (type === Animation.TYPE_METHOD) return _Tracks.Effect.ALTERS;
    if (type === Animation.TYPE_POSITION_3D || type === Animation.TYPE_ROTATION_3D) return _Tracks.Effect.MOVES;
    if (type === Animation.TYPE_SCALE_3D) return _Tracks.Effect.MOVES;
    const path = String(animation.track_get_path(track));
    const property = path.get_slice(':', 1).trim_prefix('global_');
    if (_Tracks.MOVING.has(property)) return _Tracks.Effect.MOVES;
    return _Tracks.ALTERING.has(property) ? _Tracks.Effect.ALTERS : _Tracks.Effect.NONE;
  }

  /** Whether any track calls a method or starts a sound or another animation. */
  static has_events(animation: Animation): boolean {
    for (const track of range(animation.get_track_count())) {
      const type: int = animation.track_get_type(track);
      if (type === Animation.TYPE_METHOD || type === Animation.TYPE_AUDIO) return true;
      if (type === Animation.TYPE_ANIMATION) return true;
    }
    return false;
  }
}
