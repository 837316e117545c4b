import { mkdirSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { cacheFolder } from '../../mock-server/src/godot/cache.js';
import { homeAt } from '../../mock-server/src/godot/home.js';
import { findGodot } from '../../mock-server/src/godot/index.js';
import { bundleWorkers } from '../../scripts/bundle.js';

declare module 'vitest' {
  export interface ProvidedContext {
    godot: string;
    scratch: string;
  }
}

/** Every process that a test starts inherits this, so none can write to the real `user://`. The caches stay put. */
function leaveHome(folder: string): void {
  process.env.XDG_CACHE_HOME = dirname(cacheFolder());
  process.env.npm_config_userconfig ??= join(homedir(), '.npmrc');
  mkdirSync(folder);
  Object.assign(process.env, homeAt(folder));
}

export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  // Tests run the server's source, but its workers only as bundles.
  await bundleWorkers();
  const godot = await findGodot();
  const scratch = mkdtempSync(join(tmpdir(), 'ghostline-test-'));
  leaveHome(join(scratch, 'home'));
  project.provide('godot', godot);
  project.provide('scratch', scratch);
  // Windows does not remove a file that a worker still has open.
  return () => rm(scratch, { recursive: true, force: true }).catch((error) => console.warn(error.message));
}
