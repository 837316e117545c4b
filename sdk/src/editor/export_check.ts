import { _Android } from './android';

/** Warns while a game is exported that could not race. */
@tool
export class _ExportCheck extends EditorExportPlugin {
  _get_name(): string {
    return 'Ghostline';
  }

  _export_begin(features: PackedStringArray, _is_debug: boolean, _path: string, _flags: int): void {
    const preset = this.get_export_preset();
    const platform = this.get_export_platform();
    if (!features.has('android') || preset === null || platform === null) return;
    if (_Android.allows_internet(preset.get('permissions/internet'), preset.get('permissions/custom_permissions')))
      return;
    const warning = _Android.warning(preset.get_preset_name());
    platform.add_message(EditorExportPlatform.EXPORT_MESSAGE_WARNING, 'Ghostline', warning);
  }
}
