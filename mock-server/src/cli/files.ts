import { createWriteStream, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { causeOfFailure } from '../storage/disk-error.js';
import { InputError } from '../text/input-error.js';
import { unreadable } from '../text/text-file.js';

/** The files with one of `extensions` in a folder and, if `depth` allows, below it. Null if `path` is no folder. */
export function filesIn(path: string, extensions: string[], depth = 0): string[] | null {
  try {
    if (!statSync(path).isDirectory()) return null;
    return readdirSync(path, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .flatMap((entry) => {
        const inner = join(path, entry.name);
        if (entry.isDirectory()) return (depth > 0 && filesIn(inner, extensions, depth - 1)) || [];
        return extensions.includes(extname(inner).toLowerCase()) ? [inner] : [];
      })
      .sort();
  } catch (error) {
    throw error instanceof InputError ? error : unreadable(path, error);
  }
}

const unwritable = (path: string, error: unknown): InputError =>
  new InputError(`${path}: it cannot be written, as ${causeOfFailure(error)}.`);

export function writeOutput(path: string, content: string | Uint8Array): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  } catch (error) {
    throw unwritable(path, error);
  }
}

/** To a file, or without one to the standard output, and no faster than that takes it. */
export async function streamOutput(pieces: AsyncIterable<string> | Iterable<string>, path?: string): Promise<void> {
  try {
    if (path === undefined) return await pipeline(pieces, process.stdout, { end: false });
    mkdirSync(dirname(path), { recursive: true });
    await pipeline(pieces, createWriteStream(path));
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code !== 'EPIPE') throw syscall ? unwritable(path ?? 'The output', error) : error;
  }
}
