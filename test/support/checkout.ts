import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from '../../scripts/paths.js';
import { scratchFolder } from './godot.js';

/** The working tree as a clone of it would be: no packages, no build, no import. */
export function freshCheckout(): string {
  const folder = scratchFolder();
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  for (const path of execFileSync('git', listing, { cwd: ROOT, encoding: 'utf8' }).split('\0')) {
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(folder, path));
  }
  return folder;
}

/** The environment of a person's terminal with no display, less what the enclosing `npm test` added. */
export function plainEnvironment(): NodeJS.ProcessEnv {
  const added = /^(npm_(package|lifecycle|config_local_prefix)|VITEST|Path$|NODE_ENV$|DISPLAY$|WAYLAND_DISPLAY$)/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name)));
  const path = process.env.PATH?.split(delimiter).filter((folder) => !folder.endsWith(join('node_modules', '.bin')));
  return { ...env, PATH: path?.join(delimiter), npm_config_prefer_offline: 'true' };
}
