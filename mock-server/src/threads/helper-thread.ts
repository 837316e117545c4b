import { type MessagePort, parentPort, type Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import { startWorker } from './start-worker.js';

const IDLE_MS = 60_000;

/** A thread for occasional heavy work. It starts when it is first asked, and gives its memory back when idle. */
export class HelperThread<Chores extends object> {
  private running: { worker: Worker; chores: BirpcReturn<Chores> } | null = null;
  private openCalls = 0;
  private idleTimer: NodeJS.Timeout | undefined;

  /** `NAME.worker.ts` calls `offerChores`. */
  constructor(private readonly name: string) {}

  async run<Result>(call: (chores: BirpcReturn<Chores>) => Promise<Result>): Promise<Result> {
    clearTimeout(this.idleTimer);
    this.running ??= this.start();
    this.openCalls++;
    try {
      return await call(this.running.chores);
    } finally {
      if (--this.openCalls === 0) this.idleTimer = setTimeout(() => void this.stop(), IDLE_MS).unref();
    }
  }

  /** Calls that are still open are never answered. */
  async stop(): Promise<void> {
    const { running } = this;
    this.running = null;
    clearTimeout(this.idleTimer);
    await running?.worker.terminate();
  }

  private start(): NonNullable<typeof this.running> {
    const worker = startWorker(this.name);
    const chores = createBirpc<Chores>(
      {},
      { post: (data) => worker.postMessage(data), on: (hear) => worker.on('message', hear), timeout: -1 },
    );
    worker.on('error', (error) => {
      if (this.running?.worker === worker) this.running = null;
      chores.$close(error);
    });
    worker.unref();
    return { worker, chores };
  }
}

/** In the worker: answers the calls of its `HelperThread`. */
export function offerChores(chores: object): void {
  const port = parentPort as MessagePort;
  createBirpc(chores, { post: (data) => port.postMessage(data), on: (hear) => port.on('message', hear) });
}
