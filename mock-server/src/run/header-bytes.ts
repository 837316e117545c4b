import type { ByteReader, ByteWriter } from '../protocol/bytes.js';
import { checkedData } from '../protocol/game-data.js';
import { MAX_RUN_MEASURES, MAX_RUN_SECONDS, MAX_RUN_SPLITS, MAX_RUN_TEXT_BYTES } from '../protocol/limits.js';
import type { RunHeader } from './run.js';
import { demand } from './run-error.js';

const MS_PER_SECOND = 1000;

/** Godot's strings end at a NUL. */
const writeText = (writer: ByteWriter, text: string): void => writer.text(text.replaceAll('\0', '\u2400'));

/** The revision is not here, but in the part of the file that is not deflated. */
export function writeHeader(writer: ByteWriter, header: RunHeader): void {
  const { course, body, splits } = header;
  for (const text of [header.id, course.name, header.className, header.name, header.playerData])
    writeText(writer, text);
  for (const count of [course.tickRate, course.laps, header.slot, header.seed]) writer.uint(count);
  for (const flag of [header.enforced, header.honest, body !== null]) writer.u8(Number(flag));
  for (const size of [header.time, course.pixelsPerMeter ?? 0]) writer.f64(size);
  for (const reach of body ? [body.radius, body.below, body.above] : []) writer.f64(reach);
  writer.uint(splits.length);
  const milliseconds = splits.map((split) => Math.round(split * MS_PER_SECOND));
  for (const [at, split] of milliseconds.entries()) writer.int(split - (milliseconds[at - 1] ?? 0));
  writer.uint(Object.keys(course.mark).length);
  for (const [name, value] of Object.entries(course.mark)) {
    writer.text(name);
    writer.f64(value);
  }
}

function within(value: number, least: number, most: number, what: string): number {
  demand(value >= least && value <= most, `its ${what} is out of range`);
  return value;
}

function readText(reader: ByteReader): string {
  const text = reader.text();
  demand(Buffer.byteLength(text) <= MAX_RUN_TEXT_BYTES && !text.includes('\0'), 'a text in it is too long or not text');
  return text;
}

function readSplits(reader: ByteReader): number[] {
  let milliseconds = 0;
  return Array.from({ length: within(reader.uint(), 1, MAX_RUN_SPLITS, 'number of splits') }, () => {
    milliseconds += reader.int();
    return within(milliseconds / MS_PER_SECOND, 0, MAX_RUN_SECONDS, 'split');
  });
}

export function readHeader(reader: ByteReader, revision: number): RunHeader {
  const text = (): string => readText(reader);
  const flag = (): boolean => within(reader.u8(), 0, 1, 'flag') === 1;
  const reach = (): number => within(reader.f64(), 0, 100, 'body');
  const [id, courseName, className, name, playerData] = [text(), text(), text(), text(), text()];
  if (playerData) demand(checkedData(playerData, 'player_data').startsWith('{'), 'player_data is not a dictionary');
  const tickRate = within(reader.uint(), 1, 1000, 'tick rate');
  const laps = within(reader.uint(), 1, 100, 'number of laps');
  const [slot, seed, enforced, honest, hasBody] = [reader.uint(), reader.uint(), flag(), flag(), flag()];
  const time = within(reader.f64(), 0, MAX_RUN_SECONDS, 'time');
  const pixelsPerMeter = within(reader.f64(), 0, 1e6, 'scale') || null;
  const body = hasBody ? { radius: reach(), below: reach(), above: reach() } : null;
  const splits = readSplits(reader);
  const length = within(reader.uint(), 0, MAX_RUN_MEASURES, 'number of measures');
  const mark = Object.fromEntries(Array.from({ length }, () => [text(), reader.f64()]));
  const course = { name: courseName, revision, tickRate, laps, pixelsPerMeter, mark };
  return { id, course, className, name, playerData, time, splits, slot, seed, body, enforced, honest };
}
