import { type FileHandle, mkdir, open, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { RaceInput } from '../../race/race.js';
import type { RaceReport, RaceSetup } from '../../race/race-report.js';
import { causeOfFailure } from '../disk-error.js';
import { type RaceHeader, RECORDING_EXTENSION } from './format.js';
import { readHeader } from './read.js';
import { RecordingFile } from './recording-file.js';

const FLUSH_MS = 1000;
/** How stale the folder's size may be, since another server may write there too. */
const RECOUNT_MS = 30_000;
/** Deleting a little more than needed spares a count of the folder at every write. */
const PRUNED_SHARE = 0.9;
/** The start in UTC, so that names sort by age, and the race's id. No other file is ever deleted. */
const FILE_NAME = /^\d{4}-\d\d-\d\dT[\d-]+Z-([0-9a-f]+)\.glrec$/;

export interface RecordingInfo extends RaceHeader {
  path: string;
  bytes: number;
}

/** A folder with one recording for each race, kept under a cap. */
export class Archive {
  private readonly live = new Map<string, { name: string; file: RecordingFile; timer: NodeJS.Timeout }>();
  private readonly closing = new Set<Promise<void>>();
  private usedBytes = 0;
  private countedAtMs = Number.NEGATIVE_INFINITY;
  private pruning: Promise<void> | null = null;
  private hasWarned = false;

  constructor(
    readonly folder: string,
    private readonly capBytes: number,
    private readonly warn: (message: string) => void,
  ) {}

  begin(setup: RaceSetup): void {
    if (this.capBytes === 0) return;
    const name = `${new Date().toISOString().replace(/[:.]/g, '-')}-${setup.id}${RECORDING_EXTENSION}`;
    const file = new RecordingFile({
      open: () => this.create(name),
      makeRoom: (bytes) => this.makeRoom(bytes),
      onFailure: (error) => this.complain(error),
    });
    // A timer for each race, so that the writes of many rooms do not come in one heap.
    const timer = setInterval(() => void file.flush(), FLUSH_MS).unref();
    this.live.set(setup.id, { name, file, timer });
    file.begin(setup);
  }

  add(raceId: string, input: RaceInput): void {
    this.live.get(raceId)?.file.add(input);
  }

  end(report: RaceReport): void {
    this.live.get(report.id)?.file.end(report);
    this.finish(report.id);
  }

  /** Resolves when all that has arrived so far can be read from the files. */
  async flush(): Promise<void> {
    await Promise.all([...this.closing, ...[...this.live.values()].map(({ file }) => file.flush())]);
  }

  /** Newest first, races under way included. */
  async list(limit = 50): Promise<RecordingInfo[]> {
    await this.flush();
    const names = (await this.names()).reverse().slice(0, limit);
    return (await this.measure(names)).flatMap(({ path, bytes }) => {
      const header = readHeader(path);
      return header ? [{ ...header, path, bytes }] : [];
    });
  }

  /** For `readRecording`. Null if the race has no recording, or no longer. */
  async pathOf(raceId: string): Promise<string | null> {
    await this.flush();
    const name = (await this.names()).find((each) => FILE_NAME.exec(each)?.[1] === raceId);
    return name === undefined ? null : join(this.folder, name);
  }

  async close(): Promise<void> {
    for (const raceId of this.live.keys()) this.finish(raceId);
    await this.flush();
  }

  private finish(raceId: string): void {
    const { file, timer } = this.live.get(raceId) ?? {};
    if (!file) return;
    clearInterval(timer);
    const closed = file.close().then(() => {
      this.live.delete(raceId);
      this.closing.delete(closed);
      if (!file.failed && ![...this.live.values()].some((other) => other.file.failed)) this.hasWarned = false;
    });
    this.closing.add(closed);
  }

  private async create(name: string): Promise<FileHandle> {
    await mkdir(this.folder, { recursive: true });
    return open(join(this.folder, name), 'wx');
  }

  private async names(): Promise<string[]> {
    const names = await readdir(this.folder).catch(() => []);
    return names.filter((name) => FILE_NAME.test(name)).sort();
  }

  private measure(names: string[]): Promise<{ name: string; path: string; bytes: number }[]> {
    return Promise.all(
      names.map(async (name) => {
        const path = join(this.folder, name);
        return { name, path, bytes: (await stat(path).catch(() => null))?.size ?? 0 };
      }),
    );
  }

  private async makeRoom(bytes: number): Promise<void> {
    const isOver = (): boolean => this.usedBytes + bytes > this.capBytes;
    if (isOver() || performance.now() - this.countedAtMs > RECOUNT_MS) {
      this.pruning ??= this.prune(bytes).finally(() => {
        this.pruning = null;
      });
      await this.pruning;
    }
    if (isOver()) throw new Error('the races under way fill the cap alone. Raise --data-cap');
    this.usedBytes += bytes;
  }

  private async prune(wantedBytes: number): Promise<void> {
    const files = await this.measure(await this.names());
    const inUse = new Set([...this.live.values()].map(({ name }) => name));
    let used = files.reduce((sum, { bytes }) => sum + bytes, 0);
    const goal = (used + wantedBytes > this.capBytes ? PRUNED_SHARE : 1) * this.capBytes - wantedBytes;
    for (const { name, path, bytes } of files) {
      if (used <= goal) break;
      if (inUse.has(name)) continue;
      await rm(path, { force: true });
      used -= bytes;
    }
    this.usedBytes = used;
    this.countedAtMs = performance.now();
  }

  /** Once, until a race has been recorded whole again. */
  private complain(error: unknown): void {
    if (!this.hasWarned) this.warn(`Recording in ${this.folder} stopped: ${causeOfFailure(error)}. Racing goes on.`);
    this.hasWarned = true;
  }
}
