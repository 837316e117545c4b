import type { Steps } from './steps.js';

/** About a millisecond's reading. */
const PIECE_VALUES = 10_000;

type Path = (string | number)[];
type Container = Record<string | number, unknown>;

function countValues(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 1;
  return Object.values(value).reduce((sum: number, each) => sum + countValues(each), 1);
}

function* cut(container: object, path: Path): Generator<string> {
  const isList = Array.isArray(container);
  let entries: [string, unknown][] = [];
  let values = 0;
  const take = (): string => {
    const part = isList ? entries.map(([, value]) => value) : Object.fromEntries(entries);
    [entries, values] = [[], 0];
    return JSON.stringify([path, part]);
  };
  for (const [key, value] of Object.entries(container)) {
    const count = countValues(value);
    if (count > PIECE_VALUES) {
      entries.push([key, Array.isArray(value) ? [] : {}]);
      yield take();
      yield* cut(value, [...path, key]);
    } else {
      entries.push([key, value]);
      values += count;
      if (values >= PIECE_VALUES) yield take();
    }
  }
  yield take();
}

/** Cuts a large JSON object into texts, so that another thread can read it a little at a time. */
export const toPieces = (whole: object): string[] => [...cut(whole, [])];

export function* fromPieces(pieces: string[]): Steps<unknown> {
  const whole: Container = {};
  for (const piece of pieces) {
    yield;
    const [path, part]: [Path, Container | unknown[]] = JSON.parse(piece);
    const container = path.reduce((outer, key) => outer[key] as Container, whole);
    if (!Array.isArray(container)) Object.assign(container, part);
    else for (const item of part as unknown[]) container.push(item);
  }
  return whole;
}
