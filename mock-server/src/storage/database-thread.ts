import type { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import { startWorker } from '../threads/start-worker.js';
import { StorageFault, type Trouble } from './fault.js';
import type { Location } from './location.js';
import type { AnswerOf, ArgumentsOf, Askable, Operation } from './operations.js';

export interface Served {
  /** An error would lose its fields on the way, so a fault comes back as data. */
  ask(name: Operation, args: unknown[]): Promise<{ answer?: unknown; trouble?: Trouble }>;
}

/** A connection on a thread of its own, which starts when it is first asked. */
export class DatabaseThread implements Askable {
  private running: { worker: Worker; calls: BirpcReturn<Served> } | null = null;
  private stopping: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(private readonly location: Location) {}

  async ask<Name extends Operation>(name: Name, ...args: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
    await this.stopping;
    const { answer, trouble } = await this.call(name, args);
    if (!trouble) return answer as AnswerOf<Name>;
    // The file or the link that it holds may be the trouble, and only the thread's end lets go of a file.
    if (trouble.kind !== 'locked' && trouble.kind !== 'rejected') await this.stop();
    throw new StorageFault(trouble, this.location.label);
  }

  /** The next question starts it again. */
  async stop(): Promise<void> {
    if (this.running) this.stopping = this.running.worker.terminate();
    this.running = null;
    await this.stopping;
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.stop();
  }

  private async call(name: Operation, args: unknown[]): ReturnType<Served['ask']> {
    try {
      if (this.isClosed) throw new Error('The server is stopping');
      this.running ??= this.start();
      return await this.running.calls.ask(name, args);
    } catch (error) {
      const advice = `(${(error as Error).message})`;
      return { trouble: { kind: 'unavailable', why: "the database's thread stopped", advice } };
    }
  }

  private start(): NonNullable<DatabaseThread['running']> {
    const worker = startWorker('database', this.location);
    const calls = createBirpc<Served>(
      {},
      { post: (data) => worker.postMessage(data), on: (hear) => worker.on('message', hear), timeout: -1 },
    );
    worker.on('error', (error) => calls.$close(error)).on('exit', () => calls.$close(new Error('It was ended')));
    return { worker, calls };
  }
}
