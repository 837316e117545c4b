import { createHash, type Hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withLock } from './cache.js';
import { ToolError } from './errors.js';
import { isScriptError, runGodot } from './run.js';

const IMPORT_TIMEOUT_SECONDS = 180;

/** The demo project of this package, whether the code runs from its source or from the bundle. */
export function demoFolder(): string {
  for (let folder = fileURLToPath(import.meta.url); folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, 'godot-demo/project.godot'))) return join(folder, 'godot-demo');
  }
  throw new ToolError('The godot-demo folder is missing from this package. Install ghostline again.');
}

function addFolder(hash: Hash, folder: string): Hash {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.name.startsWith('.')) continue;
    const path = join(folder, entry.name);
    hash.update(`${entry.name}\0`);
    if (entry.isDirectory()) addFolder(hash, path).update('\0');
    else if (entry.isFile()) hash.update(readFileSync(path));
  }
  return hash;
}

/** Has Godot index a project's classes and resources, which takes some seconds. It skips an unchanged project. */
export async function importProject(godot: string, project: string): Promise<void> {
  const stampFile = join(project, '.godot/ghostline-import');
  const stamp = () => addFolder(createHash('sha256').update(godot), project).digest('hex');
  const isCurrent = () => existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp();
  if (isCurrent()) return;
  await withLock(stampFile, async () => {
    if (isCurrent()) return;
    const args = ['--headless', '--path', project, '--import'];
    const { code, timedOut, output } = await runGodot(godot, args, { timeoutSeconds: IMPORT_TIMEOUT_SECONDS }).exited;
    if (code !== 0 || output.split('\n').some(isScriptError)) {
      const cause = timedOut ? `it took over ${IMPORT_TIMEOUT_SECONDS} s` : 'it reported errors';
      throw new ToolError(`Godot could not import ${project}: ${cause}. Open it in the editor to see why.\n${output}`);
    }
    writeFileSync(stampFile, stamp());
  });
}
