import { readFileSync } from 'node:fs';

export const bytesOf = (hex) => Uint8Array.from(Buffer.from(hex, 'hex'));
export const hexOf = (bytes) => Buffer.from(bytes).toString('hex');

/** Golden messages, with their blobs as bytes. */
function read(name) {
  return JSON.parse(readFileSync(new URL(name, import.meta.url), 'utf8'), (_, value) =>
    value?.hex !== undefined && Object.keys(value).length === 1 ? bytesOf(value.hex) : value,
  );
}

export const golden2 = read('golden.json');
/** The messages whose bytes differ from protocol 2's, and what a peer of another version may send. */
export const golden3 = read('golden-3.json');

/** Each message of one side with its version. Protocol 3 reads those that it leaves alone from the bytes of 2. */
export function goldenMessages(side) {
  const changed = new Set(golden3[side].map(({ message }) => message.type));
  return [
    ...golden2[side].map((each) => ({ ...each, version: 2 })),
    ...[...golden2[side].filter(({ message }) => !changed.has(message.type)), ...golden3[side]].map((each) => ({
      ...each,
      version: 3,
    })),
  ];
}

export const malformedFromServer = [golden2, golden3].flatMap(({ version, malformedFromServer: cases }) =>
  cases.map((each) => ({ ...each, version })),
);
