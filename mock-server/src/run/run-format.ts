// magic, version (u8), checksum of the rest (u32), revision (u32), inflated size (u32), then deflated: header, states.
import { createHash } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { ByteReader, ByteWriter } from '../protocol/bytes.js';
import { Refusal } from '../protocol/errors.js';
import { MAX_INFLATED_RUN_BYTES, MAX_RUN_BYTES, RUN_VERSION } from '../protocol/limits.js';
import { readHeader, writeHeader } from './header-bytes.js';
import type { Run, RunHeader } from './run.js';
import { damaged, demand, RunError } from './run-error.js';
import { readStates, writeStates } from './state-columns.js';

export const RUN_EXTENSION = '.glrun';
export const RUN_MAGIC = 'ghostline-run';

const MAGIC = Buffer.from(`${RUN_MAGIC}\0`);
const CHECKSUM_AT = MAGIC.length + 1;
const REVISION_AT = CHECKSUM_AT + 4;
const SIZE_AT = REVISION_AT + 4;
const DEFLATED_AT = SIZE_AT + 4;
/** Short blocks, so that each column gets codes of its own. */
const DEFLATE_OPTIONS = { level: 9, memLevel: 4 };

const checksumOf = (file: Buffer): number =>
  createHash('sha256').update(file.subarray(REVISION_AT)).digest().readUInt32LE();

export const isRun = (bytes: Uint8Array): boolean => MAGIC.equals(bytes.subarray(0, MAGIC.length));

/** A copy that says which revision of its course it is of. A database knows that only when it hands the run out. */
export function withRevision(bytes: Uint8Array, revision: number): Buffer {
  const file = Buffer.from(bytes);
  file.writeUInt32LE(revision, REVISION_AT);
  file.writeUInt32LE(checksumOf(file), CHECKSUM_AT);
  return file;
}

/** The file around a header and states. */
export function sealRun(inflated: Uint8Array, revision: number): Buffer {
  const front = Buffer.alloc(DEFLATED_AT);
  front.set([...MAGIC, RUN_VERSION]);
  front.writeUInt32LE(inflated.length, SIZE_AT);
  return withRevision(Buffer.concat([front, deflateSync(inflated, DEFLATE_OPTIONS)]), revision);
}

export function encodeRun(run: Run): Buffer {
  const writer = new ByteWriter();
  writeHeader(writer, run);
  writeStates(writer, run.states);
  return sealRun(writer.take(), run.course.revision);
}

/** The header and states in a file. */
export function unsealRun(file: Buffer): Buffer {
  if (!isRun(file)) {
    throw new RunError(
      `${file.length === 0 ? 'the file is empty' : 'this is not a run'}. Get one with \`ghostline runs\`.`,
    );
  }
  const version = file[MAGIC.length] ?? RUN_VERSION;
  if (version > RUN_VERSION) {
    throw new RunError(
      `this run is version ${version}, and this Ghostline reads up to ${RUN_VERSION}. Update Ghostline.`,
    );
  }
  demand(file.length <= MAX_RUN_BYTES, 'it is larger than any run');
  const isWhole = version > 0 && file.length > DEFLATED_AT && file.readUInt32LE(CHECKSUM_AT) === checksumOf(file);
  demand(isWhole, 'it is cut short, or its bytes have changed');
  const size = file.readUInt32LE(SIZE_AT);
  demand(size > 0 && size <= MAX_INFLATED_RUN_BYTES, 'it is larger than any run');
  try {
    const inflated = inflateSync(file.subarray(DEFLATED_AT), { maxOutputLength: size });
    if (inflated.length === size) return inflated;
  } catch {
    // Refused below.
  }
  throw damaged('it cannot be unpacked');
}

function decode<T>(bytes: Uint8Array, read: (header: RunHeader, rest: ByteReader) => T): T {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const reader = new ByteReader(unsealRun(file));
  try {
    return read(readHeader(reader, file.readUInt32LE(REVISION_AT)), reader);
  } catch (error) {
    throw error instanceof Refusal ? damaged(error.message.replace(/^Malformed message: |\.$/g, '')) : error;
  }
}

/** Throws a `RunError`, and nothing else, for any bytes that are no run. */
export const decodeRun = (bytes: Uint8Array): Run =>
  decode(bytes, (header, rest) => ({ ...header, states: readStates(rest) }));

/** As `decodeRun`, in a fraction of the time. */
export const decodeHeader = (bytes: Uint8Array): RunHeader => decode(bytes, (header) => header);
