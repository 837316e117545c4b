import { existsSync, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const DEMO = join(ROOT, 'godot-demo');

/** A relative path with forward slashes, which is the same on every system. */
export function portablePath(from: string, to: string): string {
  return relative(from, to).split(sep).join('/');
}

/** The files under a folder, sorted, as portable paths from it. A missing folder has none. */
export function listFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? listFiles(join(folder, entry.name)).map((file) => `${entry.name}/${file}`) : [entry.name],
    )
    .sort();
}

/** Each folder of TypeScript, and the folder of the demo project that is generated from it. */
export const TREES = [
  { from: 'sdk/src', to: 'addons/ghostline' },
  { from: 'godot-demo/src', to: 'scripts' },
];
