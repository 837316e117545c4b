import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Command } from 'commander';
import { ADDON_PATH, type Installation, installAddon, readAddon } from '../godot/addon.js';
import { demoFolder } from '../godot/project.js';
import { InputError } from '../text/input-error.js';
import { printable } from '../text/terminal.js';

const PROJECT_FILE = 'project.godot';
const MAX_NAMED_FILES = 10;

const NEXT_STEPS = [
  'Next, in Godot:',
  '  1. Add a GhostlineCourse to your level, and set its start to a marker.',
  '  2. Put a GhostlineCheckpoint3D (or 2D) under it for each gate. The last is the finish.',
  '  3. Add a GhostlineClient, and set its racer to your player.',
  '  4. Run "ghostline serve --bots 7", and play the scene.',
];

function projectAt(path: string): string {
  if (!existsSync(path)) throw new InputError(`${path}: there is no such folder. Create the project in Godot first.`);
  const folder = basename(path) === PROJECT_FILE && statSync(path).isFile() ? dirname(path) : path;
  if (existsSync(join(folder, PROJECT_FILE))) return folder;
  throw new InputError(`${path}: this is no Godot project. Name the folder that holds ${PROJECT_FILE}.`);
}

function describe({ isUpdate, written, removed, backedUp, backupFolder }: Installation, folder: string): string[] {
  if (!isUpdate) {
    const tutorial = join(dirname(demoFolder()), 'docs/tutorial.md');
    return [`Installed the addon in ${folder}.`, '', ...NEXT_STEPS, `The tutorial is ${tutorial}`];
  }
  if (written.length + removed.length === 0) return [`The addon in ${folder} is up to date.`];
  const lines = [`Updated the addon in ${folder} (files written: ${written.length}, removed: ${removed.length}).`];
  if (backedUp.length > 0) {
    lines.push(`These were not as init had left them, so your copies are kept in ${join(folder, backupFolder)}:`);
    lines.push(...backedUp.slice(0, MAX_NAMED_FILES).map((path) => `  ${path}`));
    if (backedUp.length > MAX_NAMED_FILES) lines.push(`  and ${backedUp.length - MAX_NAMED_FILES} more`);
  }
  return [...lines, 'If the project is open in Godot, use Project > Reload Current Project.'];
}

function install(project: string): Installation {
  if (realpathSync(project) === realpathSync(demoFolder())) {
    throw new InputError(`${project}: this is the demo, which the addon is installed from. Name your own project.`);
  }
  try {
    return installAddon(project, readAddon(join(demoFolder(), ADDON_PATH)));
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new InputError(`The addon could not be installed (${error.message}). Mend that, and run init again.`);
  }
}

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description(`install or update the addon in a Godot project; nothing outside ${ADDON_PATH} changes`)
    .argument('<dir>', `the folder that holds ${PROJECT_FILE}`)
    .option('--json', 'print what changed as JSON')
    .action((path: string, flags: { json?: boolean }) => {
      const project = projectAt(path);
      const installation = install(project);
      if (flags.json) console.log(JSON.stringify(installation, null, 2));
      else console.log(describe(installation, join(project, ADDON_PATH)).map(printable).join('\n'));
    });
}
