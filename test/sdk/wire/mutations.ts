import fc from 'fast-check';
import { bytesOf, golden } from '../../protocol/golden.js';

const edit = fc.record({ at: fc.nat(), removed: fc.nat(2), added: fc.array(fc.nat(255), { maxLength: 3 }) });

/** A golden server message with a few bytes changed, which reaches deeper than random bytes do. */
export const mutatedMessage = fc
  .tuple(fc.constantFrom(...golden.server.map(({ hex }) => hex)), fc.array(edit, { minLength: 1, maxLength: 2 }))
  .map(([hex, edits]) => {
    const bytes = [...bytesOf(hex)];
    for (const { at, removed, added } of edits) bytes.splice(at % (bytes.length + 1), removed, ...added);
    return Uint8Array.from(bytes);
  });
