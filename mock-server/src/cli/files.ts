import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { InputError } from '../text/input-error.js';
import { unreadable } from '../text/text-file.js';
import { causeOfFailure } from '../workbench/disk-error.js';

/** The files with one of `extensions` in a folder and, if `depth` allows, below it. Null if `path` is no folder. */
export function filesIn(path: string, extensions: string[], depth = 0): string[] | null {
  try {
    if (!statSync(path).isDirectory()) return null;
    return readdirSync(path, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.'))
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

export function writeOutput(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (error) {
    throw new InputError(`${path}: it cannot be written, as ${causeOfFailure(error)}.`);
  }
}
