import { beforeAll, beforeEach } from 'vitest';
import { onPath } from '../../mock-server/src/godot/installed.js';
import { testedSystem } from '../../scripts/tally.js';
import { runningTest } from './setup.js';

declare module 'vitest' {
  interface TaskMeta {
    /** What this system lacks, if the test did not run for that. */
    needs?: string;
  }
}

class UnmetNeed extends Error {}

function skipFor(need: string): never {
  const context = runningTest.getStore();
  if (!context) throw new UnmetNeed(need);
  context.task.meta.needs = need;
  return context.skip(`needs ${need}`);
}

/** A `beforeAll` that may need something. Where that is lacking, none of the file's tests runs. */
export function beforeAllIfAble(setUp: () => Promise<void>, timeoutMs?: number): void {
  let unmet = '';
  beforeAll(async () => {
    try {
      await setUp();
    } catch (error) {
      if (!(error instanceof UnmetNeed)) throw error;
      unmet = error.message;
    }
  }, timeoutMs);
  beforeEach(() => void (unmet && skipFor(unmet)));
}

export const IS_LINUX = testedSystem() === 'linux';

/** On another system it ends the test, which `npm test` then lists. A helper can call it for the tests that use it. */
export function needsLinux(what: string): void {
  if (!IS_LINUX) skipFor(`Linux, for ${what}`);
}

export function needsUnix(what: string): void {
  if (testedSystem() === 'win32') skipFor(`Linux or macOS, for ${what}`);
}

/** Returns the program's path. On Linux a test fails without it, as nothing is skipped there. */
export function needsProgram(name: string, [found] = onPath([name], process.env)): string {
  if (found) return found;
  if (IS_LINUX) throw new Error(`${name} is missing. On Debian, run the tests as root once, or install its package.`);
  return skipFor(`${name}, which is not installed`);
}
