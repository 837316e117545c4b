import type { FileHandle } from 'node:fs/promises';
import { deflateSync } from 'node:zlib';
import type { Course } from '../../course/course.js';
import type { Geometry } from '../../course/geometry.js';
import { packGeometry } from '../../course/packed-course.js';
import { ByteWriter } from '../../protocol/bytes.js';
import type { RaceInput } from '../../race/race.js';
import type { RaceReport, RaceSetup } from '../../race/race-report.js';
import {
  ENTRY_END,
  type Harness,
  KIND,
  MAGIC,
  MAX_RECORDING_BYTES,
  type RaceHeader,
  RECORDING_VERSION,
  verdictsOf,
  writeInput,
} from './format.js';

/** Minutes of a full room. A disk that falls further behind is given up. */
const MAX_WAITING_BYTES = 32 * 2 ** 20;
const SMALL_WINDOW = { windowBits: 12, memLevel: 4 };

export interface Destination {
  open(): Promise<FileHandle>;
  /** Asked before each write; it may throw to stop the recording. */
  makeRoom?(bytes: number): Promise<void>;
  /** Called at most once. What was written before stays readable. */
  onFailure(error: unknown): void;
}

function framed(kind: number, deflated: Uint8Array): Uint8Array {
  const head = new ByteWriter();
  head.u8(kind);
  head.uint(deflated.length);
  return Buffer.concat([head.take(), deflated, Uint8Array.of(ENTRY_END)]);
}

const jsonEntry = (kind: number, value: unknown): Uint8Array =>
  framed(kind, deflateSync(JSON.stringify(value), SMALL_WINDOW));

/** Writes races, one after another, to one file. No method waits for the disk, and none throws for its faults. */
export class RecordingFile {
  failed = false;
  private readonly inputs = new ByteWriter();
  private file: FileHandle | null = null;
  private writing: Promise<void> = Promise.resolve();
  private course: Course | null = null;
  private waitingBytes = 0;
  private writtenBytes = 0;

  constructor(private readonly destination: Destination) {
    this.append(Buffer.concat([MAGIC, Uint8Array.of(RECORDING_VERSION)]));
  }

  begin({ course, otherGeometries = [], ...setup }: RaceSetup, protocol: 1 | 2 = 2): void {
    const header: RaceHeader = { ...setup, course: course.name, protocol, startedAt: new Date().toISOString() };
    this.appendJson(KIND.race, header);
    const addGeometry = (geometry: Geometry): void => this.append(framed(KIND.geometry, packGeometry(geometry)));
    if (course !== this.course) {
      this.course = course;
      this.appendJson(KIND.course, { ...course, geometry: course.geometry && 'follows' });
      if (course.geometry) addGeometry(course.geometry);
    }
    otherGeometries.forEach(addGeometry);
  }

  add(input: RaceInput): void {
    if (!this.failed) writeInput(this.inputs, input);
  }

  end(report: RaceReport): void {
    this.appendJson(KIND.verdicts, verdictsOf(report));
  }

  annotate(harness: Harness): void {
    this.appendJson(KIND.harness, harness);
  }

  /** Resolves when all so far is with the operating system. */
  flush(): Promise<void> {
    this.append(this.inputs.take());
    return this.writing;
  }

  async close(): Promise<void> {
    await this.flush();
    await this.file?.close().catch((error) => this.fail(error));
  }

  private appendJson(kind: number, value: unknown): void {
    this.append(Buffer.concat([this.inputs.take(), jsonEntry(kind, value)]));
  }

  private append(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    if (this.waitingBytes > MAX_WAITING_BYTES) this.fail(new Error('the disk cannot keep up'));
    this.waitingBytes += bytes.length;
    this.enqueue(async () => {
      await this.write(bytes);
      this.waitingBytes -= bytes.length;
    });
  }

  private enqueue(task: () => Promise<void>): void {
    if (this.failed) return;
    this.writing = this.writing.then(() => (this.failed ? undefined : task())).catch((error) => this.fail(error));
  }

  private async write(bytes: Uint8Array): Promise<void> {
    this.writtenBytes += bytes.length;
    if (this.writtenBytes > MAX_RECORDING_BYTES) throw new Error('a recording holds at most 1 GiB');
    await this.destination.makeRoom?.(bytes.length);
    this.file ??= await this.destination.open();
    await this.file.writeFile(bytes);
  }

  private fail(error: unknown): void {
    if (!this.failed) this.destination.onFailure(error);
    this.failed = true;
  }
}
