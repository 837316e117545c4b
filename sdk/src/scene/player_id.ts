export namespace _PlayerId {
  export const PATH: string = 'user://ghostline_player.json';
  export const VERSION: int = 1;
  export const RANDOM_BYTES: int = 16;
}

/** The id under which this installation earns rewards, unless the game names another. */
export class _PlayerId extends RefCounted {
  /** An id that could not be stored still lasts for this run, so that a reloaded scene keeps its seat. */
  private static unstored: string = '';

  static load_or_create(): string {
    const stored: string = _PlayerId.stored();
    if (stored !== '') return stored;
    if (_PlayerId.unstored !== '') return _PlayerId.unstored;
    const id: string = new Crypto().generate_random_bytes(_PlayerId.RANDOM_BYTES).hex_encode();
    const file = FileAccess.open(_PlayerId.PATH, FileAccess.WRITE);
    if (file === null) _PlayerId.unstored = id;
    else file.store_string(JSON.stringify({ version: _PlayerId.VERSION, player_id: id }));
    if (file === null || !OS.is_userfs_persistent())
      push_warning(`Ghostline: cannot keep ${_PlayerId.PATH}, so the player's id will not last. Set player_id.`);
    return id;
  }

  private static stored(): string {
    // biome-ignore lint/correctness/noGlobalObjectCalls: this JSON is a class of Godot
    const json = new JSON();
    if (!FileAccess.file_exists(_PlayerId.PATH)) return '';
    if (json.parse(FileAccess.get_file_as_string(_PlayerId.PATH)) !== 0) return '';
    if (gd.typeof(json.data) !== Variant.Type.TYPE_DICTIONARY) return '';
    return str((json.data as Dictionary).get('player_id', ''));
  }
}
