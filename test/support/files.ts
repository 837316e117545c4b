import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** By path in a folder: a file's text, or the URL of a file or folder to copy. */
export type Files = Record<string, string | URL>;

export function writeFiles(folder: string, files: Files): string {
  for (const [path, content] of Object.entries(files)) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    if (content instanceof URL) cpSync(fileURLToPath(content), file, { recursive: true });
    else writeFileSync(file, content);
  }
  return folder;
}
