import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findGodot } from '../../mock-server/src/godot/index.js';
import { installedGodots } from '../../mock-server/src/godot/installed.js';
import { writeFiles } from '../support/files.js';
import { scratchFolder } from '../support/godot.js';
import { needsUnix } from '../support/needs.js';

const METADATA = '.godot/editor/project_metadata.cfg';
const openedWith = (editor) => `[editor_metadata]\r\n\r\nexecutable_path="${editor.replaceAll('\\', '/')}"\r\n`;

function machineWith(paths) {
  const root = writeFiles(scratchFolder(), Object.fromEntries(paths.map((path) => [path, ''])));
  const [HOME, PATH, LOCALAPPDATA, programs] = ['home', 'bin', 'local', 'x86'].map((name) => join(root, name));
  const env = { HOME, PATH, LOCALAPPDATA, 'ProgramFiles(x86)': programs };
  const found = (project) => installedGodots(env, project).filter((path) => path.startsWith(root));
  return { root, found };
}

test.each([
  'bin/godot4.exe',
  'bin/Godot_v4.7.2-stable_win64.exe',
  'bin/Godot_v4.6-stable_linux.x86_64',
  'bin/org.godotengine.Godot',
  'home/Applications/Godot.app/Contents/MacOS/Godot',
  'home/Applications/Godot_mono.app/Contents/MacOS/Godot',
  'local/Programs/Godot/Godot_v4.7-stable_mono_win64/Godot_v4.7-stable_mono_win64.exe',
  'local/Microsoft/WinGet/Packages/GodotEngine.GodotEngine_Microsoft.Winget/Godot_v4.7-stable_win64.exe',
  'x86/Steam/steamapps/common/Godot Engine/godot.windows.opt.tools.64.exe',
])('%s is found', (path) => {
  const { root, found } = machineWith([path]);
  expect(found()).toEqual([join(root, path)]);
});

test("the project's own editor comes first, then the newest, and never an archive or a console's starter", () => {
  const [editor, newer, older] = [
    'Desktop/My Godot.exe',
    'bin/Godot_v4.10-stable_win64.exe',
    'bin/Godot_v4.7-stable_win64.exe',
  ];
  const { root, found } = machineWith([older, newer, editor, `${older}.zip`, older.replace('.exe', '_console.exe')]);
  const project = writeFiles(scratchFolder(), { [METADATA]: openedWith(join(root, editor)) });
  expect(found(project)).toEqual([editor, newer, older].map((path) => join(root, path)));
});

test('an editor that was fetched into the cache, or is gone, does not count', () => {
  const fetched = 'local/ghostline/godot-4.7-stable/Godot.exe';
  const { root, found } = machineWith([fetched]);
  for (const editor of [fetched, 'gone/Godot.exe']) {
    expect(found(writeFiles(scratchFolder(), { [METADATA]: openedWith(join(root, editor)) }))).toEqual([]);
  }
});

test('a project with C# gets a .NET build, and no other is fetched for it', async () => {
  needsUnix('a shell script that poses as Godot');
  const versions = { godot: '4.7.stable.official', 'godot-mono': '4.7.stable.mono.official' };
  const bin = (...names) => {
    const folder = writeFiles(
      scratchFolder(),
      Object.fromEntries(names.map((name) => [name, `#!/bin/sh\necho ${versions[name]}`])),
    );
    for (const name of names) chmodSync(join(folder, name), 0o755);
    return folder;
  };
  const project = writeFiles(scratchFolder(), { 'Game.csproj': '' });
  const [both, plain] = [bin('godot', 'godot-mono'), bin('godot')];
  const HOME = scratchFolder();
  expect(await findGodot({ project, env: { PATH: both, HOME } })).toBe(join(both, 'godot-mono'));
  await expect(findGodot({ project, env: { GODOT: `"${join(plain, 'godot')}"` } })).rejects.toThrow(/has no C#.*\.NET/);
  await expect(findGodot({ project, env: { PATH: plain, HOME } })).rejects.toThrow(
    /godot has no C#\.\nThe project uses C#/,
  );
});
