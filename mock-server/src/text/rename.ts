import { renameSync } from 'node:fs';

const LOCKED = ['EPERM', 'EBUSY', 'EACCES'];
const PATIENCE_MS = 60_000;
const RETRY_MS = 100;

/** On Windows a virus scanner holds a new file for a while, and until then neither it nor its folder can be renamed. */
export function renameWhenFree(from: string, to: string): void {
  const deadline = Date.now() + (process.platform === 'win32' ? PATIENCE_MS : 0);
  for (;;) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!LOCKED.includes((error as NodeJS.ErrnoException).code ?? '') || Date.now() >= deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}
