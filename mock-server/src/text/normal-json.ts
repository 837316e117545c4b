import { isRecord } from './source.js';

const isScalar = (value: unknown): boolean => typeof value !== 'object' || value === null;
/** Up to a vector. */
const MAX_KEYS_ON_A_LINE = 3;

/** JSON.stringify leaves in these, which can reorder or redraw a terminal's line. */
function scalarJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Indented JSON in which a vector or a list of numbers takes one line. */
export function normalJson(value: unknown, indent = ''): string {
  const inner = `${indent}  `;
  const block = (items: string[]): string => `\n${inner}${items.join(`,\n${inner}`)}\n${indent}`;
  if (Array.isArray(value)) {
    const items = value.map((item) => normalJson(item, inner));
    return `[${value.every(isScalar) ? items.join(', ') : block(items)}]`;
  }
  if (!isRecord(value)) return scalarJson(value ?? null);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  const items = entries.map(([key, item]) => `${scalarJson(key)}: ${normalJson(item, inner)}`);
  if (items.length === 0) return '{}';
  const isShort = items.length <= MAX_KEYS_ON_A_LINE && entries.every(([, item]) => isScalar(item));
  return isShort ? `{ ${items.join(', ')} }` : `{${block(items)}}`;
}
