import { join } from 'node:path';
import { cacheFolder } from '../../mock-server/src/godot/cache.js';
import { isDebian, unpackDebian } from '../../mock-server/src/godot/debian.js';
import { onPath } from '../../mock-server/src/godot/installed.js';
import { IS_LINUX, needsProgram } from './needs.js';

/** One on the PATH, or else that of Debian's package of the same name, unpacked into the cache. */
export async function findOrUnpack(name: string, executable: string): Promise<string> {
  if (!IS_LINUX) return needsProgram(name);
  const [installed] = onPath([name], process.env);
  if (installed) return installed;
  if (!isDebian()) throw new Error(`This test needs ${name}. Install it, and put it on the PATH.`);
  return unpackDebian({ suite: 'stable', packages: [name], executable }, join(cacheFolder(), `${name}-debian`));
}
