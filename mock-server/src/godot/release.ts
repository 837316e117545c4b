import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { unzipSync } from 'fflate';
import { cacheFolder, ensureFolder } from './cache.js';
import { download } from './download.js';
import { ToolError } from './errors.js';

const RELEASE = '4.7.2-stable';
const RELEASE_URL = `https://github.com/godotengine/godot/releases/download/${RELEASE}`;

const STEM = `Godot_v${RELEASE}`;
const linux = (arch: string) => ({ archive: `${STEM}_linux.${arch}.zip`, executable: `${STEM}_linux.${arch}` });
const windows = (arch: string) => ({ archive: `${STEM}_${arch}.exe.zip`, executable: `${STEM}_${arch}.exe` });
const macos = { archive: `${STEM}_macos.universal.zip`, executable: 'Godot.app/Contents/MacOS/Godot' };
const BUILDS: Record<string, { archive: string; executable: string }> = {
  'linux-x64': linux('x86_64'),
  'linux-arm64': linux('arm64'),
  'darwin-x64': macos,
  'darwin-arm64': macos,
  'win32-x64': windows('win64'),
  'win32-arm64': windows('windows_arm64'),
};

export interface ReleaseSource {
  /** The folder that holds the archives and `SHA512-SUMS.txt`. */
  url?: string;
  /** Node's platform and architecture, such as `linux-x64`. */
  system?: string;
}

async function downloadVerified(url: string, name: string, env: NodeJS.ProcessEnv): Promise<Buffer> {
  const sums = (await download(`${url}/SHA512-SUMS.txt`, env)).toString().split('\n');
  const expected = sums.map((line) => line.trim().split(/\s+\*?/)).find(([, file]) => file === name)?.[0];
  if (!expected) throw new ToolError(`The release lists no checksum for ${name}.`);
  const archive = await download(`${url}/${name}`, env);
  if (createHash('sha512').update(archive).digest('hex') !== expected.toLowerCase()) {
    throw new ToolError(`${name} does not match its SHA-512 checksum, so it was thrown away.`);
  }
  return archive;
}

/** Fetches Godot's official build into the cache, once, and returns its executable. */
export async function fetchRelease(env: NodeJS.ProcessEnv, source: ReleaseSource = {}): Promise<string> {
  const { url = RELEASE_URL, system = `${process.platform}-${process.arch}` } = source;
  const build = BUILDS[system];
  if (!build) throw new ToolError(`Godot has no official build for ${system}.`);
  const folder = releaseFolder(cacheFolder(env));
  await ensureFolder(folder, async (draft) => {
    const entries = unzipSync(await downloadVerified(url, build.archive, env));
    if (!entries[build.executable]) throw new ToolError(`${build.archive} does not hold ${build.executable}.`);
    for (const [name, content] of Object.entries(entries)) {
      if (name.endsWith('/')) continue;
      const file = resolve(draft, name);
      if (!file.startsWith(resolve(draft) + sep)) throw new ToolError(`${build.archive} has a bad path: ${name}.`);
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, content, { mode: name === build.executable ? 0o755 : 0o644 });
    }
  });
  return join(folder, build.executable);
}

export function releaseFolder(cache: string): string {
  return join(cache, `godot-${RELEASE}`);
}
