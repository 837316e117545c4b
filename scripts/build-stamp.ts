import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listFiles, ROOT, TREES } from './paths.js';

const STAMP_FILE = 'node_modules/.cache/ghostline/build-stamp';
const INPUT_FOLDERS = ['sdk/typings', 'scripts/gdscript', ...TREES.map(({ from }) => from)];
const INPUT_FILES = ['LICENSE', 'sdk/tsconfig.json', 'scripts/generated.ts', 'scripts/paths.ts', 'package-lock.json'];
const OUTPUT_FOLDERS = TREES.map(({ to }) => `godot-demo/${to}`);

function digest(root: string, folders: string[], files: string[] = []): string {
  const hash = createHash('sha256');
  const inFolders = folders.flatMap((folder) => listFiles(join(root, folder)).map((name) => `${folder}/${name}`));
  for (const path of [...files, ...inFolders].filter((each) => existsSync(join(root, each)))) {
    hash.update(`\0${path}\0`).update(readFileSync(join(root, path)));
  }
  return hash.digest('hex');
}

/** Runs `generate` unless its sources, the compiler and its output are all as its last run left them. */
export async function unlessCurrent(generate: () => Promise<void>, root = ROOT): Promise<void> {
  const stampFile = join(root, STAMP_FILE);
  const inputs = digest(root, INPUT_FOLDERS, INPUT_FILES);
  const stamp = () => inputs + digest(root, OUTPUT_FOLDERS);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp()) return;
  await generate();
  mkdirSync(dirname(stampFile), { recursive: true });
  writeFileSync(stampFile, stamp());
}
