import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { renameWhenFree } from '../text/rename.js';
import { fingerprint, RECEIPT_FILE, readReceipt, receiptFor } from './addon-receipt.js';
import { ToolError } from './errors.js';

export const ADDON_PATH = 'addons/ghostline';
const BACKUP_FOLDER = '.backup';
/** How a script of the addon begins, which identifies one that was copied in by hand. */
const GENERATED_HEADER = '# Generated from sdk/src/';

/** Paths are from the addon's folder. */
export interface Installation {
  isUpdate: boolean;
  written: string[];
  removed: string[];
  /** Files that differed from what was installed. They were moved to `backupFolder`. */
  backedUp: string[];
  backupFolder: string;
}

/** The plain files under a folder, sorted, without following links or entering hidden folders. */
export function readAddon(folder: string, prefix = ''): Map<string, Buffer> {
  if (!existsSync(folder)) return new Map();
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return new Map(
    entries.flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.name.startsWith('.')) return [];
      if (entry.isDirectory()) return [...readAddon(path, `${prefix}${entry.name}/`)];
      return entry.isFile() ? [[prefix + entry.name, readFileSync(path)]] : [];
    }),
  );
}

/** Refuses a path with a link on it, or with a file where a folder belongs or the reverse. */
function checkPath(addons: string, path: string): void {
  let place = addons;
  const steps = ['ghostline', ...path.split('/')];
  for (const [index, step] of steps.entries()) {
    place = join(place, step);
    const found = lstatSync(place, { throwIfNoEntry: false });
    if (!found) return;
    const needsFile = index === steps.length - 1;
    if (found.isSymbolicLink()) {
      throw new ToolError(`${place} is a link, and init does not write through one. Remove the link and run it again.`);
    }
    if (needsFile ? !found.isFile() : !found.isDirectory()) {
      throw new ToolError(`${place} is in the way: the addon needs a ${needsFile ? 'file' : 'folder'} there. Move it.`);
    }
  }
}

function checkAddons(project: string, addons: string): void {
  if (!lstatSync(addons, { throwIfNoEntry: false })) return;
  if (!existsSync(addons) || !realpathSync(addons).startsWith(join(realpathSync(project), sep))) {
    throw new ToolError(`${addons} is a link that leads out of the project. Replace it with a folder.`);
  }
  if (!lstatSync(realpathSync(addons)).isDirectory()) {
    throw new ToolError(`${addons} is in the way: the addon needs a folder there. Move it.`);
  }
}

/** Godot rewrites these, so a change in one is nobody's work. */
const isImportNote = (path: string): boolean => path.endsWith('.import');

function plan(folder: string, files: Map<string, Buffer>, receipt: Map<string, string>): Installation {
  const present = readAddon(folder);
  const isGenerated = (path: string): boolean =>
    receipt.size === 0 && String(present.get(path.replace(/\.uid$/, ''))).startsWith(GENERATED_HEADER);
  const written = [...files].flatMap(([path, content]) => {
    const old = present.get(path);
    return old && (isImportNote(path) || fingerprint(old) === fingerprint(content)) ? [] : [path];
  });
  const removed = [...present.keys()].filter((path) => !files.has(path) && (receipt.has(path) || isGenerated(path)));
  const backedUp = [...written, ...removed].filter((path) => {
    const old = present.get(path);
    return old && !isImportNote(path) && fingerprint(old) !== receipt.get(path);
  });
  let backup = 1;
  while (lstatSync(join(folder, BACKUP_FOLDER, String(backup)), { throwIfNoEntry: false })) backup++;
  return { isUpdate: present.size > 0, written, removed, backedUp, backupFolder: `${BACKUP_FOLDER}/${backup}` };
}

/** By renaming, so that a crash leaves no half file, and another name for the old one keeps its content. */
function replaceFile(file: string, content: Buffer): void {
  const draft = join(dirname(file), '.ghostline-draft');
  mkdirSync(dirname(file), { recursive: true });
  rmSync(draft, { force: true });
  writeFileSync(draft, content, { flag: 'wx' });
  renameWhenFree(draft, file);
}

function removeFile(folder: string, path: string): void {
  rmSync(join(folder, path), { force: true });
  for (let above = dirname(path); above !== '.'; above = dirname(above)) {
    if (readdirSync(join(folder, above)).length === 0) rmdirSync(join(folder, above));
  }
}

/** Brings a project's copy of the addon up to `files`. Every refusal comes before the first change. */
export function installAddon(project: string, files: Map<string, Buffer>): Installation {
  const addons = join(project, dirname(ADDON_PATH));
  const folder = join(project, ADDON_PATH);
  checkAddons(project, addons);
  for (const path of [RECEIPT_FILE, `${BACKUP_FOLDER}/none`, ...files.keys()]) checkPath(addons, path);
  const receiptFile = join(folder, RECEIPT_FILE);
  const oldReceipt = existsSync(receiptFile) ? readFileSync(receiptFile) : undefined;
  const installation = plan(folder, files, readReceipt(oldReceipt));

  for (const path of installation.backedUp) {
    replaceFile(join(folder, installation.backupFolder, path), readFileSync(join(folder, path)));
  }
  for (const path of installation.removed) removeFile(folder, path);
  for (const [path, content] of files) {
    if (installation.written.includes(path)) replaceFile(join(folder, path), content);
  }
  const receipt = receiptFor(files);
  if (!oldReceipt || fingerprint(oldReceipt) !== fingerprint(receipt)) replaceFile(receiptFile, receipt);
  return installation;
}
