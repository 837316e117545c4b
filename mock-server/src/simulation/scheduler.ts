import { Heap } from './heap.js';

/** Time for bots and links, in seconds on the server clock. */
export interface Scheduler {
  now(): number;
  /** Runs `task` once that time has come, and never within this call. Equal times run in the order given. */
  at(time: number, task: () => void): void;
}

/** Jumps from task to task, so a race takes only as long as its arithmetic. */
export class VirtualScheduler implements Scheduler {
  private readonly tasks = new Heap<() => void>();
  private time = 0;

  now(): number {
    return this.time;
  }

  at(time: number, task: () => void): void {
    this.tasks.push(Math.max(time, this.time), task);
  }

  /** Runs up to `time`, or until `isDone`. */
  runUntil(time: number, isDone: () => boolean = () => false): void {
    while (!isDone()) {
      if (this.tasks.lowestKey > time) {
        this.time = Math.max(this.time, time);
        return;
      }
      this.time = this.tasks.lowestKey;
      this.tasks.pop()?.();
    }
  }
}

/** Follows a real clock, with one timer for all its tasks, which does not keep the process alive. */
export class RealScheduler implements Scheduler {
  private readonly tasks = new Heap<() => void>();
  private timer: NodeJS.Timeout | undefined;
  private wakeAt = Infinity;
  private stopped = false;

  constructor(
    readonly now: () => number,
    private readonly onError: (error: unknown) => void,
  ) {}

  at(time: number, task: () => void): void {
    if (this.stopped) return;
    this.tasks.push(time, task);
    if (time < this.wakeAt) this.arm();
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private arm(): void {
    clearTimeout(this.timer);
    this.wakeAt = this.tasks.lowestKey;
    if (this.stopped || this.wakeAt === Infinity) return;
    const delayMs = Math.min(Math.ceil((this.wakeAt - this.now()) * 1000), 2 ** 30);
    this.timer = setTimeout(() => this.runDue(), Math.max(0, delayMs)).unref();
  }

  private runDue(): void {
    const now = this.now();
    // Tasks that schedule others need not arm the timer: that is done once, below.
    this.wakeAt = -Infinity;
    try {
      while (!this.stopped && this.tasks.lowestKey <= now) this.tasks.pop()?.();
    } catch (error) {
      this.onError(error);
    }
    this.arm();
  }
}

/** Calls `task` every `seconds`, for as long as the scheduler runs. */
export function every(scheduler: Scheduler, seconds: number, task: () => void): void {
  const repeat = (): void => {
    scheduler.at(scheduler.now() + seconds, repeat);
    task();
  };
  scheduler.at(scheduler.now() + seconds, repeat);
}
