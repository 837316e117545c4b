import { closeSync, openSync, readSync } from 'node:fs';
import { InputError } from './input-error.js';

const CHUNK_BYTES = 1 << 20;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a file stands where its path needs a folder',
  EISDIR: 'it is a folder. Name a file in it',
  EACCES: 'permission to read it was denied',
};

export function unreadable(path: string, error: unknown): InputError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError(`${path}: ${CAUSES[code] ?? message}.`);
}

export function tooLarge(path: string, maxBytes: number, what = 'such a file'): InputError {
  return new InputError(`${path}: it is larger than ${maxBytes / 2 ** 20} MiB, the limit for ${what}.`);
}

/** Stops at the limit, so a pipe with no end is refused as quickly as a large file. */
function readUpTo(path: string, maxBytes: number): Buffer {
  const chunks: Buffer[] = [];
  const file = openSync(path, 'r');
  try {
    for (let total = 0; total <= maxBytes; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) break;
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
  } finally {
    closeSync(file);
  }
  return Buffer.concat(chunks);
}

/**
 * Our formats may be saved as UTF-16, which Windows PowerShell writes. Without a byte-order mark, it shows in the zero
 * half of the first character.
 */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

function notText(path: string, bytes: Uint8Array): InputError {
  const [readable = ''] = new TextDecoder(encodingOf(bytes)).decode(bytes).split(/[\0\ufffd]/, 1);
  const line = readable.split(/\r\n?|\n/).length;
  return new InputError(`${path}:${line}: this is not UTF-8 or UTF-16 text. Save the file as UTF-8.`);
}

export function readBytes(path: string, maxBytes: number): Buffer {
  let bytes: Buffer;
  try {
    bytes = readUpTo(path, maxBytes);
  } catch (error) {
    throw unreadable(path, error);
  }
  if (bytes.length > maxBytes) throw tooLarge(path, maxBytes);
  return bytes;
}

/** Text with no byte-order mark, and `\n` for every line end. */
export function readTextFile(path: string, maxBytes: number): string {
  const bytes = readBytes(path, maxBytes);
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw notText(path, bytes);
  }
  if (text.includes('\0')) throw notText(path, bytes);
  return text.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n');
}
