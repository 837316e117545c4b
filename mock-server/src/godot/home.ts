/** With this environment Godot keeps `user://` and the editor's settings in `folder`, on every system. */
export function homeAt(folder: string): NodeJS.ProcessEnv {
  const onMac = process.platform === 'darwin' && { HOME: folder };
  return { XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder, APPDATA: folder, ...onMac };
}
