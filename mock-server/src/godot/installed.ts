import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { cacheFolder } from './cache.js';

const COMMAND_NAMES = ['godot', 'godot4', 'godot-mono'];
/** As Godot's downloads, Steam and Flatpak name it. Windows's `_console.exe` only starts the one beside it. */
const DOWNLOAD_NAME =
  /^(godot_v4\.(?!.*_console\.exe$).*\.(exe|x86_64|arm64)|godot.*\.app|godot\.\w+\.opt\.tools\.64(\.exe)?|org\.godotengine\.Godot(Sharp)?)$/i;
/** The builds with C# unpack into a folder of their own. */
const DOWNLOAD_FOLDER = /^godot(_v4\..*| engine|engine\..*)?$/i;

const pathFolders = (env: NodeJS.ProcessEnv): string[] => (env.PATH ?? '').split(delimiter).filter(Boolean);

/** The programs of these names on the PATH, with or without `.exe`. */
export function onPath(names: string[], env: NodeJS.ProcessEnv): string[] {
  const files = names.flatMap((name) => [name, `${name}.exe`]);
  return pathFolders(env)
    .flatMap((folder) => files.map((file) => resolve(folder, file)))
    .filter((file) => existsSync(file));
}

/** A Mac's application is a folder. */
export const executableOf = (path: string): string =>
  /\.app[\\/]?$/.test(path) ? join(path, 'Contents/MacOS/Godot') : path;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort((first, second) => second.localeCompare(first, 'en', { numeric: true }));
  } catch {
    return [];
  }
}

function downloadsIn(folder: string, depth: number): string[] {
  return namesIn(folder).flatMap((name) => {
    if (DOWNLOAD_NAME.test(name)) return [executableOf(resolve(folder, name))];
    return depth > 0 && DOWNLOAD_FOLDER.test(name) ? downloadsIn(join(folder, name), depth - 1) : [];
  });
}

function applicationFolders(env: NodeJS.ProcessEnv): string[] {
  const home = env.HOME || homedir();
  const within = (base: string | undefined, ...inner: string[]) => (base ? inner.map((each) => join(base, each)) : []);
  const steam = 'Steam/steamapps/common';
  return [
    ...(home.startsWith('/Users/') ? ['/Applications'] : []),
    ...within(home, 'Applications', `Library/Application Support/${steam}`, `.local/share/${steam}`),
    ...within(env.LOCALAPPDATA, 'Programs', 'Microsoft/WinGet/Packages'),
    ...within(env.ProgramFiles, '.'),
    ...within(env['ProgramFiles(x86)'], steam),
  ];
}

/** The editor notes its own path in each project that it opens. One that we fetched is no sign of the user's choice. */
function editorOf(project: string, env: NodeJS.ProcessEnv): string[] {
  const file = join(project, '.godot/editor/project_metadata.cfg');
  const noted = existsSync(file) && readFileSync(file, 'utf8').match(/^executable_path="(.*godot[^/]*)"/im)?.[1];
  return noted && !resolve(noted).startsWith(cacheFolder(env)) ? [resolve(noted)] : [];
}

/** What may be the user's own Godot, the likeliest first. */
export function installedGodots(env: NodeJS.ProcessEnv, project?: string): string[] {
  const found = [
    ...(project ? editorOf(project, env) : []),
    ...onPath(COMMAND_NAMES, env),
    ...[...pathFolders(env), ...applicationFolders(env)].flatMap((folder) => downloadsIn(folder, 2)),
  ];
  return [...new Set(found)].filter((file) => existsSync(file));
}

export function usesCSharp(project: string): boolean {
  return namesIn(project).some((name) => name.endsWith('.csproj'));
}
