import { cpSync, existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { homeAt } from '../../mock-server/src/godot/home.js';
import { findGodot, importProject } from '../../mock-server/src/godot/index.js';
import { DEMO, listFiles } from '../../scripts/paths.js';
import { startDisplay } from './display.js';
import { type Files, writeFiles } from './files.js';
import { type Data, GodotRun, type RunOptions } from './godot-run.js';
import { classCacheText, type Settings, STRICT_SETTINGS, settingsText } from './project-files.js';
import { liveRuns } from './setup.js';

export type { Data, Files, GodotRun, RunOptions };

export const godotPath = (): string => inject('godot');

/** A new, empty folder that is removed when the test run ends. */
export function scratchFolder(): string {
  return mkdtempSync(join(inject('scratch'), 'test-'));
}

export class Project {
  readonly folder = scratchFolder();
  /** Holds `user://`, which the runs of one project share. */
  private readonly home = scratchFolder();

  /** Starts a scene, a SceneTree script or a Node script, or else the main scene. It is killed when the test ends. */
  start(main?: string, options: RunOptions = {}): GodotRun {
    return this.launch(godotPath(), ['--headless'], main, options);
  }

  /** Like `start`, and draws on a virtual screen. */
  async startWithGraphics(main?: string, options: RunOptions = {}): Promise<GodotRun> {
    const env = { DISPLAY: await startDisplay(), ...options.env };
    const godot = await findGodot({ graphics: true });
    const drivers = ['--rendering-driver', 'opengl3', '--audio-driver', 'Dummy'];
    const run = this.launch(godot, drivers, main, { ...options, env });
    // These hooks run last first, so Godot ends before its screen does.
    onTestFinished(() => run.stop());
    return run;
  }

  /** Like `start`, and waits for Godot to quit. */
  async run(main?: string, options: RunOptions = {}): Promise<GodotRun> {
    const run = this.start(main, options);
    return run.ended.finally(() => liveRuns.delete(run));
  }

  /** Adds files, and indexes their global classes. */
  write(files: Files): this {
    writeFiles(this.folder, files);
    const scripts = listFiles(this.folder).filter((path) => path.endsWith('.gd'));
    const cache = classCacheText(new Map(scripts.map((path) => [path, this.read(path)])));
    writeFiles(this.folder, { '.godot/global_script_class_cache.cfg': cache });
    return this;
  }

  read(path: string): string {
    return readFileSync(join(this.folder, path), 'utf8');
  }

  /** A real `--import`, which takes 5 s. Only images, models and links by uid need it. */
  async import(): Promise<this> {
    await importProject(godotPath(), this.folder);
    return this;
  }

  private launch(godot: string, drivers: string[], main: string | undefined, options: RunOptions): GodotRun {
    const env = { ...homeAt(this.home), PROBE_SCRIPT: `res://${main}`, ...options.env };
    const run = new GodotRun(godot, [...drivers, '--path', this.folder, ...this.entry(main)], { ...options, env });
    liveRuns.add(run);
    return run;
  }

  private entry(main: string | undefined): string[] {
    if (!main?.endsWith('.gd')) return main ? [`res://${main}`] : [];
    const isTree = /^extends SceneTree\b/m.test(this.read(main));
    return ['--script', isTree ? `res://${main}` : 'res://probe/node_runner.gd'];
  }
}

const PROBE: Files = { probe: new URL('scripts', import.meta.url) };

/** A throwaway project of the built addon, the `Probe` class and the given files. */
export function createProject(files: Files = {}, settings: Settings = {}): Project {
  const project = new Project();
  const addon = 'addons/ghostline';
  if (existsSync(join(DEMO, addon))) cpSync(join(DEMO, addon), join(project.folder, addon), { recursive: true });
  const config = `config_version=5\n${settingsText({ ...STRICT_SETTINGS, ...settings })}`;
  return project.write({ 'project.godot': config, ...PROBE, ...files });
}

/** A throwaway copy of the imported demo, with the `Probe` class and the given files. */
export async function createDemoProject(files: Files = {}, settings: Settings = {}): Promise<Project> {
  await importProject(godotPath(), DEMO);
  const project = new Project();
  cpSync(DEMO, project.folder, { recursive: true });
  return project.write({ 'override.cfg': settingsText({ ...STRICT_SETTINGS, ...settings }), ...PROBE, ...files });
}

/** Runs one script in a new project, and returns what it gave to `Probe.finish`. */
export async function runScript(script: string | URL, options: RunOptions = {}): Promise<Data> {
  const run = await createProject({ 'main.gd': script }).run('main.gd', options);
  return run.waitFor('done');
}
