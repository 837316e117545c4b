import fc from 'fast-check';
import { bytesOf, goldenMessages } from '../../protocol/golden.js';

const edit = fc.record({ at: fc.nat(), removed: fc.nat(2), added: fc.array(fc.nat(255), { maxLength: 3 }) });

export const validMessage = (version) =>
  fc.constantFrom(...goldenMessages('server').flatMap((each) => (each.version === version ? [bytesOf(each.hex)] : [])));

/** A golden server message with a few bytes changed, which reaches deeper than random bytes do. */
export const mutatedMessage = (version) =>
  fc.tuple(validMessage(version), fc.array(edit, { minLength: 1, maxLength: 2 })).map(([valid, edits]) => {
    const bytes = [...valid];
    for (const { at, removed, added } of edits) bytes.splice(at % (bytes.length + 1), removed, ...added);
    return Uint8Array.from(bytes);
  });

/** Godot says this of bytes that are no text, and puts U+FFFD in their place. */
export const BAD_TEXT = /Unicode parsing error/;
