import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { classReferenceFile } from './class-reference.js';
import { codecFiles } from './codec/index.js';
import { course1File } from './course-1-file.js';
import { ROOT } from './paths.js';
import { tuningFiles } from './tuning-files.js';

function writeStale(files: Record<string, string>): string[] {
  const stale = Object.entries(files).filter(([path, text]) => {
    const file = join(ROOT, path);
    return !existsSync(file) || readFileSync(file, 'utf8') !== text;
  });
  for (const [path, text] of stale) writeFileSync(join(ROOT, path), text);
  return stale.map(([path]) => path);
}

/** Brings up to date the SDK's sources and the docs that follow from the server's tables. Returns the stale paths. */
export function writeDerivedFiles(): string[] {
  return writeStale({ ...codecFiles(), ...course1File(), ...tuningFiles() });
}

/** The same for the page that follows from the compiled addon. */
export function writeClassReference(): string[] {
  return writeStale(classReferenceFile());
}
