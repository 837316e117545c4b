import { readdirSync } from 'node:fs';
import { availableParallelism, constants, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/**
 * With one core, a worker or a thread of V8's compiler takes half of it while it is busy. At a low priority it runs in
 * the gaps. Only Linux lists the threads, and takes a priority for each.
 */
function lowerOtherThreads(): void {
  try {
    for (const thread of readdirSync('/proc/self/task').map(Number)) {
      if (thread !== process.pid) setPriority(thread, constants.priority.PRIORITY_BELOW_NORMAL);
    }
  } catch {
    // A sandbox may allow neither, and the server works without.
  }
}

/** Makes Node pause a busy process less often. It changes the whole process, so the library does not call it. */
export function tuneRuntime(): void {
  // Left alone, a small heap gets a full collection every few seconds under load.
  setFlagsFromString('--heap-growing-percent=80');
  if (process.platform !== 'linux' || availableParallelism() > 1) return;
  lowerOtherThreads();
  process.on('worker', lowerOtherThreads);
}
