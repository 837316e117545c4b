import { createHash } from 'node:crypto';

/** The digits of Godot's `ResourceUID.id_to_text`, which has neither `z` nor `9`. */
const DIGITS = 'abcdefghijklmnopqrstuvwxy012345678';

/** A resource id that depends on the path alone, so that scenes keep their links across builds and updates. */
export function uidFor(resourcePath: string): string {
  const base = BigInt(DIGITS.length);
  let text = '';
  for (let id = createHash('sha256').update(resourcePath).digest().readBigUInt64BE() >> 1n; id > 0n; id /= base) {
    text = DIGITS[Number(id % base)] + text;
  }
  return `uid://${text}`;
}
