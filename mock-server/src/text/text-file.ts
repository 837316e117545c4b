import { readFileSync, statSync } from 'node:fs';
import { InputError } from './input-error.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path',
  EACCES: 'you may not read it. Check its permissions',
};

/** By its byte-order mark, or by the zero byte that UTF-16 puts beside a first ASCII character. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first === 0 && second) return 'utf-16be';
  return first && second === 0 ? 'utf-16le' : 'utf-8';
}

function readBytes(path: string, maxBytes: number): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error('it is not a file. Name a file');
    if (stats.size > maxBytes) throw new Error(`it is over the limit of ${maxBytes / 2 ** 20} MiB`);
    return readFileSync(path);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot read ${path}: ${CAUSES[code] ?? message}.`);
  }
}

/** A file's text, saved as UTF-8 or UTF-16, without its byte-order mark. */
export function readTextFile(path: string, maxBytes: number): string {
  const bytes = readBytes(path, maxBytes);
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
