import { readFileSync } from 'node:fs';

const text = readFileSync(new URL('golden.json', import.meta.url), 'utf8');

export const bytesOf = (hex) => Uint8Array.from(Buffer.from(hex, 'hex'));
export const hexOf = (bytes) => Buffer.from(bytes).toString('hex');

/** The golden messages, with their blobs as bytes. */
export const golden = JSON.parse(text, (_, value) =>
  value?.hex !== undefined && Object.keys(value).length === 1 ? bytesOf(value.hex) : value,
);
