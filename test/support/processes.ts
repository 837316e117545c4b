import { readFileSync } from 'node:fs';
import { IS_LINUX } from './needs.js';

/** A process that has died, but that no parent has collected yet, counts as gone. */
export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return !IS_LINUX || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
