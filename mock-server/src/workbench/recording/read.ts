import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { type Course, courseSchema } from '../../course/course.js';
import { type Geometry, geometrySchema } from '../../course/geometry.js';
import { ByteReader } from '../../protocol/bytes.js';
import type { RaceInput } from '../../race/race.js';
import { MAX_DOCUMENT_BYTES } from '../../text/document.js';
import { InputError } from '../../text/input-error.js';
import { isRecord } from '../../text/source.js';
import { tooLarge, unreadable } from '../../text/text-file.js';
import {
  ENTRY_END,
  type Harness,
  harnessSchema,
  headerSchema,
  KIND,
  MAGIC,
  MAX_RECORDING_BYTES,
  type RaceHeader,
  RECORDING_VERSION,
  type RecordedVerdicts,
  readInput,
  verdictsSchema,
} from './format.js';

/** More than the header of the largest room takes. */
const HEADER_BYTES = 256 * 1024;
/** A day. No race lasts as long, so a later time is damage. */
export const LATEST_SECONDS = 86_400;

export interface RecordedRace {
  header: RaceHeader;
  course: Course;
  /** Of the racers who did not send the course's. */
  otherGeometries?: Geometry[];
  inputs: RaceInput[];
  /** Null if the recording was cut short, or the race is still under way. */
  verdicts: RecordedVerdicts | null;
  harness: Harness | null;
}

function readStart(path: string, maxBytes: number): Buffer {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const { size } = fstatSync(file);
    if (size > MAX_RECORDING_BYTES) throw tooLarge(path, MAX_RECORDING_BYTES, 'a recording');
    const bytes = Buffer.allocUnsafe(Math.max(1, Math.min(size, maxBytes)));
    return bytes.subarray(0, readSync(file, bytes));
  } catch (error) {
    throw error instanceof InputError ? error : unreadable(path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

const hasMagic = (bytes: Uint8Array): boolean => MAGIC.equals(bytes.subarray(0, MAGIC.length));

export const isRecordingFile = (path: string): boolean => hasMagic(readStart(path, MAGIC.length));

function entriesOf(bytes: Uint8Array, file: string): ByteReader {
  if (!hasMagic(bytes)) {
    const cure = 'Name one from the recordings folder of `serve --data`, or from `race --record`.';
    throw new InputError(`${file}: ${bytes.length === 0 ? 'the file is empty' : 'this is not a recording'}. ${cure}`);
  }
  const version = bytes[MAGIC.length] ?? RECORDING_VERSION;
  if (version > RECORDING_VERSION) {
    const cause = `this recording is version ${version}, and this Ghostline reads up to ${RECORDING_VERSION}`;
    throw new InputError(`${file}: ${cause}. Update Ghostline.`);
  }
  return new ByteReader(bytes.subarray(MAGIC.length + 1));
}

function expectByte(reader: ByteReader, byte: number): void {
  if (reader.u8() !== byte) throw new Error('A byte is out of place.');
}

function readJson(reader: ByteReader): unknown {
  const deflated = reader.blob();
  expectByte(reader, ENTRY_END);
  return JSON.parse(inflateSync(deflated, { maxOutputLength: MAX_DOCUMENT_BYTES }).toString());
}

function readCourse(reader: ByteReader): Course {
  const course = readJson(reader);
  if (isRecord(course) && course.geometry === 'follows') {
    expectByte(reader, KIND.geometry);
    course.geometry = readJson(reader);
  }
  return courseSchema.parse(course);
}

/** Adds an entry that follows a race's header to that race. */
function readInto(race: RecordedRace, reader: ByteReader, kind: number): void {
  if (kind === KIND.verdicts) race.verdicts = verdictsSchema.parse(readJson(reader));
  else if (kind === KIND.geometry)
    race.otherGeometries = [...(race.otherGeometries ?? []), geometrySchema.parse(readJson(reader))];
  else if (kind === KIND.harness) race.harness = harnessSchema.parse(readJson(reader));
  else {
    const input = readInput(reader, kind);
    expectByte(reader, ENTRY_END);
    if (Math.abs(input.at) > LATEST_SECONDS) throw new Error('A time is out of range.');
    race.inputs.push(input);
  }
}

/** Hears where reading stopped, if that was before the end of the file. */
type OnCut = (offset: number) => void;

/** A recording's races, one at a time, up to its last whole entry. */
export function* racesIn(bytes: Uint8Array, file: string, onCut?: OnCut): Generator<RecordedRace> {
  const reader = entriesOf(bytes, file);
  let race: RecordedRace | null = null;
  let header: RaceHeader | null = null;
  let course: Course | null = null;
  while (reader.remaining > 0) {
    const offset = bytes.length - reader.remaining;
    const before: RecordedRace | null = race;
    try {
      const kind = reader.u8();
      if (kind === KIND.race) header = headerSchema.parse(readJson(reader));
      else {
        if (kind === KIND.course) course = readCourse(reader);
        if (header && course) race = { header, course, inputs: [], verdicts: null, harness: null };
        header = null;
        if (!race) throw new Error('An entry belongs to no race.');
        if (kind !== KIND.course) readInto(race, reader, kind);
      }
    } catch {
      race = before;
      if (race) onCut?.(offset);
      break;
    }
    if (before && before !== race) yield before;
  }
  if (!race) throw new InputError(`${file}: the recording is cut short or damaged before its first race begins.`);
  yield race;
}

export function readRecording(path: string, onCut?: OnCut): Generator<RecordedRace> {
  return racesIn(readStart(path, MAX_RECORDING_BYTES), path, onCut);
}

/** The header of a recording's first race, or null if it has none. It reads little of the file. */
export function readHeader(path: string): RaceHeader | null {
  try {
    const reader = entriesOf(readStart(path, HEADER_BYTES), path);
    expectByte(reader, KIND.race);
    return headerSchema.parse(readJson(reader));
  } catch {
    return null;
  }
}
