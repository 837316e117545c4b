import { type FileHandle, mkdir, open, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RaceInput } from '../../race/race.js';
import type { RaceReport, RaceSetup } from '../../race/race-report.js';
import { isLoadRacer, isTester } from '../../race/racer.js';
import { causeOfFailure, checkWritable } from '../../storage/disk-error.js';
import { type RaceHeader, RECORDING_EXTENSION } from './format.js';
import { readHeader } from './read.js';
import { RecordingFile } from './recording-file.js';

const FLUSH_MS = 1000;
/** How stale the folder's size may be, since another server may write there too. */
const RECOUNT_MS = 30_000;
/** Deleting a little more than needed spares a count of the folder at every write. */
const PRUNED_SHARE = 0.9;
/** The start in UTC, so that names sort by age, and the race's id. No other file is ever deleted. */
const FILE_NAME = /^\d{4}-\d\d-\d\dT[\d-]+Z-([0-9a-f]+)(\.load)?\.glrec$/;
/** After a race's id, it names an empty file which says that its recording goes last. */
const KEEP_EXTENSION = '.keep';
const LOAD_MARK = '.load';
/** Asking for thousands of sizes at once would hold the rooms' thread. */
const MEASURED_AT_ONCE = 64;

const raceIdOf = (name: string): string => FILE_NAME.exec(name)?.[1] ?? '';

export interface RecordingInfo extends RaceHeader {
  path: string;
  bytes: number;
}

/** A folder with one recording for each race, kept under a cap. */
export class Archive {
  /** Why recording stopped, until a race has been recorded whole again. */
  problem: string | null = null;
  private readonly live = new Map<string, { name: string; file: RecordingFile; timer: NodeJS.Timeout }>();
  private readonly closing = new Set<Promise<void>>();
  private usedBytes = 0;
  private countedAtMs = Number.NEGATIVE_INFINITY;
  private pruning: Promise<void> | null = null;
  /** The races whose marks are being written. */
  private readonly marking = new Map<string, Promise<void>>();

  constructor(
    readonly folder: string,
    private readonly capBytes: number,
    private readonly warn: (message: string) => void,
  ) {}

  /** Reports a folder that could take no recording. */
  async check(): Promise<void> {
    if (this.capBytes > 0) await checkWritable(this.folder, 'folder').catch((error) => this.complain(error));
  }

  begin(setup: RaceSetup): void {
    if (this.capBytes === 0) return;
    const mark = setup.entrants.some(isLoadRacer) && !setup.entrants.some(isTester) ? LOAD_MARK : '';
    const name = `${new Date().toISOString().replace(/[:.]/g, '-')}-${setup.id}${mark}${RECORDING_EXTENSION}`;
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

  /** For a race in which a person was struck, or on which one sent a report. */
  keepLongest(raceId: string): void {
    if (this.capBytes === 0 || this.marking.has(raceId)) return;
    const marked = mkdir(this.folder, { recursive: true })
      .then(() => writeFile(join(this.folder, raceId + KEEP_EXTENSION), ''))
      .catch((error) => this.complain(error))
      .finally(() => this.marking.delete(raceId));
    this.marking.set(raceId, marked);
  }

  /** Returns how many of these races had a recording. */
  async remove(raceIds: string[]): Promise<number> {
    await this.flush();
    const unwanted = new Set(raceIds);
    const names = (await this.names()).filter((name) => unwanted.has(raceIdOf(name)));
    for (const name of names) await this.delete(name);
    return names.length;
  }

  /** Resolves when all that has arrived so far can be read from the files. */
  async flush(): Promise<void> {
    const flushed = [...this.live.values()].map(({ file }) => file.flush());
    await Promise.all([...this.closing, ...this.marking.values(), ...flushed]);
  }

  /** Newest first, races under way included. */
  async list(limit = 50): Promise<RecordingInfo[]> {
    await this.flush();
    const names = (await this.names()).reverse().slice(0, limit);
    const listed: RecordingInfo[] = [];
    for (const name of names) {
      const path = join(this.folder, name);
      // One at a time, so that the rooms get a turn between two headers.
      const bytes = await this.sizeOf(name);
      const header = readHeader(path);
      if (header) listed.push({ ...header, path, bytes });
    }
    return listed;
  }

  /** For `readRecording`. Null if the race has no recording, or no longer. */
  async pathOf(raceId: string): Promise<string | null> {
    await this.flush();
    const name = (await this.names()).find((each) => raceIdOf(each) === raceId);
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
      if (!file.failed && ![...this.live.values()].some((other) => other.file.failed)) this.problem = null;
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

  private async sizeOf(name: string): Promise<number> {
    return (await stat(join(this.folder, name)).catch(() => null))?.size ?? 0;
  }

  private async delete(name: string): Promise<void> {
    await rm(join(this.folder, name), { force: true });
    await rm(join(this.folder, raceIdOf(name) + KEEP_EXTENSION), { force: true });
  }

  /** In the order that they go: those of `load`, the ordinary ones, the marked ones, and of each kind the oldest first. */
  private async measure(): Promise<{ name: string; bytes: number }[]> {
    await Promise.all(this.marking.values());
    const present = new Set(await readdir(this.folder).catch(() => []));
    const rankOf = (name: string): number =>
      present.has(raceIdOf(name) + KEEP_EXTENSION) ? 2 : Number(!name.includes(LOAD_MARK));
    const names = await this.names();
    const files = [];
    for (let at = 0; at < names.length; at += MEASURED_AT_ONCE) {
      const some = names.slice(at, at + MEASURED_AT_ONCE);
      const measured = some.map(async (name) => ({ name, rank: rankOf(name), bytes: await this.sizeOf(name) }));
      files.push(...(await Promise.all(measured)));
    }
    return files.sort((a, b) => a.rank - b.rank);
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
    const files = await this.measure();
    const inUse = new Set([...this.live.values()].map(({ name }) => name));
    let used = files.reduce((sum, { bytes }) => sum + bytes, 0);
    const goal = (used + wantedBytes > this.capBytes ? PRUNED_SHARE : 1) * this.capBytes - wantedBytes;
    for (const { name, bytes } of files) {
      if (used <= goal) break;
      if (inUse.has(name)) continue;
      await this.delete(name);
      used -= bytes;
    }
    this.usedBytes = used;
    this.countedAtMs = performance.now();
  }

  private complain(error: unknown): void {
    if (!this.problem) this.warn(`Recording in ${this.folder} stopped: ${causeOfFailure(error)}. Racing goes on.`);
    // The system's own words may name a path.
    this.problem = causeOfFailure(error).split(',')[0] ?? '';
  }
}
