import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { homeAt } from '../../mock-server/src/godot/home.js';
import { findGodot } from '../../mock-server/src/godot/index.js';
import { DEMO, listFiles } from '../../scripts/paths.js';
import { type Files, writeFiles } from '../../test/support/files.js';
import { GodotRun, type RunOptions } from '../../test/support/godot-run.js';
import { classCacheText } from '../../test/support/project-files.js';
import { scratchFolder } from './scratch.js';

const ADDON = 'addons/ghostline';
export const AT_60_FPS = ['--max-fps', '60'];

interface ScriptOptions extends RunOptions {
  files?: Files;
  /** Rewrites each script of this project's copy of the addon. */
  editAddon?(script: string): string;
}

/** Starts a Node script of `bench/godot`, or of the tests, in a throwaway project of the built addon. */
export async function startScript(script: URL, options: ScriptOptions = {}): Promise<GodotRun> {
  const { files, editAddon = (text) => text } = options;
  const folder = writeFiles(scratchFolder(), {
    'project.godot': 'config_version=5\n',
    probe: new URL('../../test/support/scripts', import.meta.url),
    bench: new URL('../godot', import.meta.url),
    'main.gd': script,
    ...files,
  });
  const read = (from: string, path: string): string => readFileSync(join(from, path), 'utf8');
  for (const name of listFiles(join(DEMO, ADDON))) {
    if (name.endsWith('.gd')) writeFiles(folder, { [`${ADDON}/${name}`]: editAddon(read(DEMO, `${ADDON}/${name}`)) });
  }
  const scripts = listFiles(folder).filter((path) => path.endsWith('.gd'));
  const classes = classCacheText(new Map(scripts.map((path) => [path, read(folder, path)])));
  writeFiles(folder, { '.godot/global_script_class_cache.cfg': classes });
  const env = { ...homeAt(scratchFolder()), PROBE_SCRIPT: 'res://main.gd' };
  const args = ['--headless', '--path', folder, '--script', 'res://probe/node_runner.gd'];
  return new GodotRun(await findGodot(), args, { timeoutSeconds: 300, ...options, env });
}

/** Runs a script on `plans.json`, and gives what it passed to `Probe.finish`. */
export async function computeInGodot<Result>(script: URL, plans: unknown[]): Promise<Result[]> {
  const run = await startScript(script, { files: { 'plans.json': JSON.stringify(plans) } });
  return (await run.ended).waitFor('done');
}
