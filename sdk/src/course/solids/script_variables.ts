/** Reads those variables of the game's scripts that may hold a node. */
@tool
export class _ScriptVariables extends RefCounted {
  private _names_by_script: Dictionary = {};
  private _noted: Dictionary = {};

  static is_games(script: Script | null): boolean {
    return script !== null && !script.resource_path.contains('addons/ghostline/');
  }

  /** Keeps the values that a node with a script has now, for `of`. */
  note(node: Node): void {
    this._noted.set(node, this.of(node));
  }

  /** With the items of each array in its place. */
  of(node: Node): unknown[] {
    if (this._noted.has(node)) return this._noted.get(node) as unknown[];
    const values: unknown[] = [];
    for (const variable of this.names_in(node.get_script() as Script)) {
      const value: unknown = node.get(variable);
      if (gd.typeof(value) === Variant.Type.TYPE_OBJECT) values.append(value);
      else if (gd.typeof(value) === Variant.Type.TYPE_ARRAY) values.append_array(value as unknown[]);
    }
    return values;
  }

  private names_in(script: Script): PackedStringArray {
    if (this._names_by_script.has(script)) return this._names_by_script.get(script) as PackedStringArray;
    const names = PackedStringArray();
    if (_ScriptVariables.is_games(script)) {
      for (const property of script.get_script_property_list()) {
        if (_ScriptVariables.may_hold_node(property)) names.append(property.get('name') as string);
      }
    }
    this._names_by_script.set(script, names);
    return names;
  }

  private static may_hold_node(property: Dictionary): boolean {
    if (((property.get('usage') as int) & PropertyUsageFlags.PROPERTY_USAGE_SCRIPT_VARIABLE) === 0) return false;
    const type: int = property.get('type') as int;
    return type === Variant.Type.TYPE_NIL || type === Variant.Type.TYPE_OBJECT || type === Variant.Type.TYPE_ARRAY;
  }
}
