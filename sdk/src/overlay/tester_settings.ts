export namespace _TesterSettings {
  export const PATH: string = 'user://ghostline_settings.json';
  export const VERSION: int = 1;
}

/**
 * The address, room, name and password that a playtester chose. Each stands in for one value of the game's, so a game
 * that later asks for another, from its own join screen or in a new build, gets its way.
 */
export class _TesterSettings extends RefCounted {
  /** By the client's property: `value`, and the game's value that it `replaces`. */
  private changes: Dictionary<string, Dictionary<string, string>> = {};

  constructor() {
    // biome-ignore lint/correctness/noGlobalObjectCalls: this JSON is a class of Godot
    const json = new JSON();
    if (!FileAccess.file_exists(_TesterSettings.PATH)) return;
    json.parse(FileAccess.get_file_as_string(_TesterSettings.PATH));
    const stored = _TesterSettings.as_dictionary(json.data);
    if (str(stored.get('version')).to_int() !== _TesterSettings.VERSION) return;
    for (const property of ['server_url', 'room', 'player_name', 'password']) {
      const change = _TesterSettings.as_dictionary(stored.get(property));
      if (!change.has_all(['value', 'replaces'])) continue;
      this.changes.set(property, { value: str(change.get('value')), replaces: str(change.get('replaces')) });
    }
  }

  apply_to(client: Node): void {
    this.swap(client, 'replaces', 'value');
  }

  /** Sets these properties, and gives the others back to the game. Returns false if that could not be remembered. */
  choose(client: Node, values: Dictionary<string, string>): boolean {
    this.swap(client, 'value', 'replaces');
    this.changes.clear();
    for (const property of values.keys()) {
      const original: string = str(client.get(property));
      if (values.get(property) !== original) {
        this.changes.set(property, { value: values.get(property), replaces: original });
      }
    }
    this.apply_to(client);
    const stored: Dictionary<string, unknown> = { version: _TesterSettings.VERSION };
    stored.merge(this.changes);
    const file = FileAccess.open(_TesterSettings.PATH, FileAccess.WRITE);
    if (file === null) return false;
    return file.store_string(JSON.stringify(stored, '\t'));
  }

  private swap(client: Node, from: string, to: string): void {
    for (const property of this.changes.keys()) {
      const change = this.changes.get(property);
      if (client.get(property) === change.get(from)) client.set(property, change.get(to));
    }
  }

  private static as_dictionary(value: unknown): Dictionary {
    return gd.typeof(value) === Variant.Type.TYPE_DICTIONARY ? (value as Dictionary) : {};
  }
}
