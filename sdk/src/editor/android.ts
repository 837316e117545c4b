/** An Android app can open no socket without the INTERNET permission, and Godot leaves it off. */
@tool
export class _Android extends RefCounted {
  static warning(preset_name: string): string {
    return `The Android export "${preset_name}" lacks the INTERNET permission, so the game will reach no server. Turn on Permissions > Internet in Project > Export.`;
  }

  static allows_internet(permission: unknown, custom_permissions: unknown): boolean {
    return bool(permission as boolean) || str(custom_permissions).contains('android.permission.INTERNET');
  }

  /** From the project's saved presets, which needs no plugin. */
  static warnings(): PackedStringArray {
    const found = PackedStringArray();
    const presets = new ConfigFile();
    if (presets.load('res://export_presets.cfg') !== Error.OK) return found;
    for (const section of presets.get_sections()) {
      if (presets.get_value(section, 'platform', '') !== 'Android') continue;
      const options = `${section}.options`;
      const permission = presets.get_value(options, 'permissions/internet', false);
      if (_Android.allows_internet(permission, presets.get_value(options, 'permissions/custom_permissions', '')))
        continue;
      found.append(_Android.warning(str(presets.get_value(section, 'name', ''))));
    }
    return found;
  }
}
