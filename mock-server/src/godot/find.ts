import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { cacheFolder } from './cache.js';
import { isDebian, unpackDebian } from './debian.js';
import { messageOf, ToolError } from './errors.js';
import { executableOf, installedGodots, onPath, usesCSharp } from './installed.js';
import { fetchRelease, type ReleaseSource, releaseFolder } from './release.js';

const OLDEST_MINOR = 6;
const CURE = `Install Godot 4.${OLDEST_MINOR} or later from godotengine.org and set GODOT to its executable.`;
const C_SHARP_CURE = 'The project uses C#. Set GODOT to the .NET build of Godot that you open it with.';

/** Godot loads these at run time, so its package does not depend on them. */
const GRAPHICS_PACKAGES = [
  ...['libgl1', 'libegl1', 'libglx-mesa0', 'libegl-mesa0', 'libgl1-mesa-dri'],
  ...['libx11-6', 'libxcursor1', 'libxext6', 'libxi6', 'libxinerama1', 'libxrandr2', 'libxrender1', 'libxkbcommon0'],
];

export interface FindOptions {
  /** Whether Godot will open a window. On Debian that takes a larger download. */
  graphics?: boolean;
  /** The project that it will run. Its editor comes first, and one with C# needs a .NET build. */
  project?: string;
  env?: NodeJS.ProcessEnv;
  /** Told before a download starts. Standard error by default. */
  onProgress?: (message: string) => void;
  /** Fetches the official release from here, on Debian too. */
  release?: ReleaseSource;
}

export function hasDisplay(env: NodeJS.ProcessEnv = process.env): boolean {
  if (process.platform === 'darwin' || process.platform === 'win32') return !env.SSH_CONNECTION && !env.CI;
  return Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/** Why this executable will not do, or null if it will. */
async function faultOf(executable: string, needsCSharp = false): Promise<string | null> {
  try {
    const { stdout } = await promisify(execFile)(executable, ['--headless', '--version'], { timeout: 60_000 });
    const [version, major, minor] = stdout.match(/^(\d+)\.(\d+)(?:\.\d+)?(?=\.[a-z])/m) ?? [];
    if (!version) return 'is not Godot';
    if (Number(major) !== 4 || Number(minor) < OLDEST_MINOR) return `is Godot ${version}`;
    return needsCSharp && !/^\d\S*\.mono\b/m.test(stdout) ? 'has no C#' : null;
  } catch (error) {
    const isMissing = error instanceof Error && 'code' in error && error.code === 'ENOENT';
    return isMissing ? 'does not exist' : `does not run (${messageOf(error).trim().split('\n').at(-1)})`;
  }
}

function fetchGodot({
  graphics,
  env = process.env,
  release,
  onProgress = console.error,
}: FindOptions): Promise<string> {
  const cache = cacheFolder(env);
  const announce = (folder: string) => existsSync(folder) || onProgress(`Fetching Godot into ${folder} (once)...`);
  if (release || !isDebian()) {
    announce(releaseFolder(cache));
    return fetchRelease(env, release);
  }
  const withGraphics = join(cache, 'godot-debian-graphics');
  const folder = graphics || existsSync(withGraphics) ? withGraphics : join(cache, 'godot-debian');
  const packages = ['godot', ...(graphics ? GRAPHICS_PACKAGES : [])];
  announce(folder);
  return unpackDebian({ suite: 'forky', packages, executable: 'usr/bin/godot' }, folder);
}

/** The path of a Godot that runs: `GODOT`, one that is installed, or else one fetched into the cache. */
export async function findGodot(options: FindOptions = {}): Promise<string> {
  const env = options.env ?? process.env;
  const needsCSharp = options.project !== undefined && usesCSharp(options.project);
  if (env.GODOT) {
    // cmd.exe keeps the quotes of `set GODOT="..."`.
    const named = executableOf(env.GODOT.trim().replace(/^"(.*)"$/, '$1'));
    const executable = /[\\/]/.test(named) ? resolve(named) : (onPath([named], env)[0] ?? resolve(named));
    const fault = await faultOf(executable, needsCSharp);
    if (fault)
      throw new ToolError(`GODOT is set to ${env.GODOT}, which ${fault}. ${needsCSharp ? C_SHARP_CURE : CURE}`);
    return executable;
  }
  const passedOver: string[] = [];
  for (const executable of installedGodots(env, options.project)) {
    const fault = await faultOf(executable, needsCSharp);
    if (!fault) return executable;
    passedOver.push(`${executable} ${fault}.`);
  }
  if (needsCSharp) throw new ToolError(['No usable Godot was found.', ...passedOver, C_SHARP_CURE].join('\n'));
  try {
    const executable = await fetchGodot(options);
    const fault = await faultOf(executable);
    if (fault) throw new ToolError(`${executable} ${fault}; delete ${cacheFolder(env)} to fetch it again.`);
    return executable;
  } catch (error) {
    throw new ToolError(['No usable Godot was found.', ...passedOver, messageOf(error), CURE].join('\n'));
  }
}
