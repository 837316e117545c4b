import { malformed, Refusal } from './errors.js';
import { MAX_DATA_BYTES, MAX_DATA_DEPTH } from './limits.js';

/** Godot's strings hold neither, and its JSON reader complains of them. */
const UNREADABLE = /[\0\p{Surrogate}]/u;
const LISTED_TAGS = ['@Color', '@Vector2', '@Vector3'];

function checkValue(value: unknown, depth: number, what: string): void {
  if (typeof value === 'string' && UNREADABLE.test(value)) throw malformed(`${what} holds text that is not Unicode`);
  if (typeof value !== 'object' || !value) return;
  // The SDK's tags take up to two levels for one.
  if (depth > 2 * MAX_DATA_DEPTH + 1) throw malformed(`${what} is nested over ${MAX_DATA_DEPTH} deep`);
  for (const part of Object.entries(value).flat()) checkValue(part, depth + 1, what);
}

function checkSize(json: string, what: string): string {
  const bytes = Buffer.byteLength(json);
  if (bytes <= MAX_DATA_BYTES) return json;
  throw new Refusal('limit_exceeded', `${what} takes ${bytes} bytes, and the limit is ${MAX_DATA_BYTES}. Send less.`);
}

/** A game's data, written anew, so that the other games read exactly what a hook has seen. `what` names it in errors. */
export function checkedData(json: string, what: string): string {
  let value: unknown;
  checkSize(json, what);
  try {
    value = JSON.parse(json);
  } catch {
    throw malformed(`${what} is not JSON`);
  }
  checkValue(value, 0, what);
  return JSON.stringify(value);
}

function withoutTag(_key: string, value: unknown): unknown {
  const entries = typeof value === 'object' && value ? Object.entries(value) : [];
  const [tag, parts] = entries[0] ?? [''];
  if (entries.length !== 1 || !Array.isArray(parts)) return value;
  if (tag === '@float') return parts[0];
  if (tag !== '@Dictionary') return LISTED_TAGS.includes(tag) ? parts : value;
  return Object.fromEntries(parts.flatMap((key, at) => (at % 2 ? [] : [[keyText(key), parts[at + 1]]])));
}

const keyText = (key: unknown): string => (typeof key === 'string' ? key : JSON.stringify(key));

/** `checkedData` as a hook reads it. The SDK tags what JSON lacks; here a colour or a vector is a list of numbers. */
export const plainData = (json: string): unknown => JSON.parse(json, withoutTag);
