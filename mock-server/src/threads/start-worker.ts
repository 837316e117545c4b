import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

/** A worker's garbage is short-lived, and Node's default would hold 48 MB for it. */
const YOUNG_MEGABYTES = 8;

/** Starts `NAME.worker.ts`, which the build puts in `dist/workers/`, where package.json's `imports` finds it. */
export function startWorker(name: string, workerData?: unknown): Worker {
  return new Worker(createRequire(import.meta.url).resolve(`#workers/${name}`), {
    workerData,
    // The flags of a studio's own process, such as `--input-type`, may not suit a worker.
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
  });
}
