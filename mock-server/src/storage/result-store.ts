import { stat } from 'node:fs/promises';
import { DatabaseThread } from './database-thread.js';
import { causeOfFailure, checkWritable } from './disk-error.js';
import { StorageFault } from './fault.js';
import type { Location } from './location.js';
import type { AnswerOf, ArgumentsOf, Askable, Operation } from './operations.js';

/** How often an idle database is checked, and a failed write tried again. */
const RETRY_MS = 2000;
/** How long a server that is stopping waits out a lock. */
const CLOSING_MS = 5000;
/** Hours of a busy playtest. */
const MAX_PENDING_WRITES = 20_000;

interface Write {
  run(): Promise<void>;
  giveUp(fault: StorageFault): void;
  /** Those who wait for it to be stored, or held up. */
  waiting: (() => void)[];
}

/**
 * The database as the rooms' thread sees it: nothing here blocks. Writes are stored in order, and wait out any trouble.
 * Questions have a thread of their own, so that a slow one delays no reward.
 */
export class ResultStore implements Askable {
  /** Why nothing can be stored now. */
  fault: StorageFault | null = null;
  /** Why earlier results are gone. It stays until the server is restarted. */
  loss: StorageFault | null = null;
  private readonly writer: DatabaseThread;
  private readonly reader: DatabaseThread;
  private readonly pending: Write[] = [];
  private working: Promise<void> | null = null;
  private wake = (): void => {};
  /** False while there is no file, and no race that needs one. */
  private isInUse: boolean;
  private closesAtMs: number | null = null;

  constructor(
    readonly location: Location,
    private readonly warn: (message: string) => void,
  ) {
    this.writer = new DatabaseThread(location);
    this.reader = new DatabaseThread(location);
    this.isInUse = location.engine !== 'sqlite';
  }

  get pendingWrites(): number {
    return this.pending.length;
  }

  /** Refuses a database that somebody must mend first. Any other trouble is a warning, and races go on. */
  async open(): Promise<void> {
    const { location } = this;
    if (location.engine === 'sqlite') this.isInUse = (await stat(location.path).catch(() => null)) !== null;
    const fault = await this.attempt(() => this.check(true));
    if (fault?.trouble.kind === 'unusable' || fault?.trouble.kind === 'rejected') {
      await this.close();
      throw fault;
    }
    this.note(fault);
    this.working ??= this.work(false);
  }

  /** A countdown has time to spare for opening the database. */
  prepare(): void {
    if (this.isInUse) return;
    this.isInUse = true;
    this.hurry();
  }

  /** Resolves once it is stored, however long that takes. It rejects if it never will be. */
  write<Name extends Operation>(name: Name, ...args: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
    return new Promise((resolve, giveUp) => {
      if (this.pending.length >= MAX_PENDING_WRITES || this.closesAtMs !== null) {
        const why = this.closesAtMs === null ? `${MAX_PENDING_WRITES} writes wait already` : 'the server is stopping';
        return giveUp(new StorageFault({ kind: 'unavailable', why }, this.location.label));
      }
      this.pending.push({ run: () => this.writer.ask(name, ...args).then(resolve), giveUp, waiting: [] });
      this.isInUse = true;
      if (!this.fault) this.hurry();
    });
  }

  /** The answer has all that was written before, unless that is held up. */
  async ask<Name extends Operation>(name: Name, ...args: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
    await this.settled();
    return this.reader.ask(name, ...args);
  }

  /** Resolves when the writes so far are stored, or held up by a fault. */
  async settled(): Promise<void> {
    const last = this.pending.at(-1);
    if (last && !this.fault) await new Promise<void>((resolve) => last.waiting.push(resolve));
  }

  async close(): Promise<void> {
    this.closesAtMs ??= performance.now() + CLOSING_MS;
    this.wake();
    await this.reader.close();
    await this.working;
    await this.writer.close();
    const lost = this.pending.splice(0);
    if (lost.length > 0) this.warn(`Writes that were never stored: ${lost.length}. ${this.fault?.message}`);
    for (const write of lost) write.giveUp(this.fault as StorageFault);
  }

  private hurry(): void {
    this.working ??= this.work(true);
    this.wake();
  }

  private async work(isDue: boolean): Promise<void> {
    if (!isDue) await this.rest();
    for (;;) {
      const [write] = this.pending;
      const wasInUse = this.isInUse;
      const fault = await this.attempt(write ? write.run : () => this.check(false));
      const kind = fault?.trouble.kind;
      if (fault && kind === 'removed') await this.startAfresh(fault);
      else if (write && (!fault || kind === 'rejected')) this.finish(write, fault);
      else {
        this.note(fault);
        const isDone = !fault && this.pending.length === 0 && wasInUse === this.isInUse;
        const isPassing = !fault || (kind === 'locked' && write !== undefined);
        if (this.closesAtMs !== null && (isDone || !isPassing || (fault && performance.now() > this.closesAtMs)))
          return;
        if (isDone || !isPassing) await this.rest();
      }
    }
  }

  private finish(write: Write, rejection: StorageFault | null): void {
    this.pending.shift();
    for (const resume of write.waiting) resume();
    this.note(null);
    if (!rejection) return;
    this.warn(`A result or a report was not stored. ${rejection.message}`);
    write.giveUp(rejection);
  }

  private async startAfresh(loss: StorageFault): Promise<void> {
    this.loss = loss;
    this.warn(`${loss.message} Results from now on go to the file that has its name, which is made anew if need be.`);
    await this.reader.stop();
    // Nothing is made until the next race, so that a folder that was moved by mistake can be moved back.
    this.isInUse = this.pending.length > 0;
  }

  private async check(isThorough: boolean): Promise<void> {
    const { location } = this;
    if (this.isInUse || location.engine !== 'sqlite') return this.writer.ask('check', isThorough);
    await checkWritable(location.path, 'file').catch((error) => {
      throw new StorageFault({ kind: 'unavailable', why: causeOfFailure(error) }, location.label);
    });
  }

  private attempt(task: () => Promise<void>): Promise<StorageFault | null> {
    return task().then(
      () => null,
      (fault) => fault,
    );
  }

  /** Warns once for each cause. */
  private note(fault: StorageFault | null): void {
    if (fault && fault.trouble.why !== this.fault?.trouble.why) {
      this.warn(`Results are not being stored, so rewards are pending. ${fault.message}`);
    } else if (!fault && this.fault) this.warn('Results are being stored again.');
    this.fault = fault;
    if (fault) for (const write of this.pending) for (const resume of write.waiting.splice(0)) resume();
  }

  private rest(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, RETRY_MS).unref();
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
