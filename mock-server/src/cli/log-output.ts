import { setTimeout as sleep } from 'node:timers/promises';
import sonicBoom, { type SonicBoom } from 'sonic-boom';

const MAX_WAITING_BYTES = 4 * 2 ** 20;
const POLL_MS = 10;

/**
 * Standard output or error, written off the rooms' thread. While a terminal is stopped, a pipe is not read or a disk
 * is full, lines wait, and past a limit are dropped.
 */
export class LogOutput {
  private readonly stream: SonicBoom;
  private isIdle = true;
  private droppedLines = 0;

  /** `onResumed` hears how many lines were dropped, once the output takes lines again. */
  constructor(fd: number, onResumed: (droppedLines: number) => void) {
    this.stream = new sonicBoom.SonicBoom({ fd, sync: false, maxLength: MAX_WAITING_BYTES });
    // What could not be written is tried again with the next line.
    this.stream.on('error', () => {
      this.isIdle = true;
    });
    this.stream.on('drop', () => {
      this.droppedLines++;
      this.stream.write('');
    });
    this.stream.on('drain', () => {
      const { droppedLines } = this;
      this.isIdle = true;
      this.droppedLines = 0;
      if (droppedLines > 0) onResumed(droppedLines);
    });
  }

  write(line: string): void {
    this.isIdle = false;
    this.stream.write(line);
  }

  /** Returns whether nothing waits any more, which it waits up to `patienceMs` for. */
  async settle(patienceMs: number): Promise<boolean> {
    for (let waitedMs = 0; !this.isIdle && waitedMs < patienceMs; waitedMs += POLL_MS) await sleep(POLL_MS);
    return this.isIdle;
  }
}
