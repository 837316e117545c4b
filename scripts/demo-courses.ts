import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { importProject, runGodot, ToolError } from '../mock-server/src/godot/index.js';
import { DEMO, ROOT } from './paths.js';

export const EXPORTED_COURSES = join(ROOT, 'mock-server/courses');

export function demoCourseNames(): string[] {
  return readdirSync(join(DEMO, 'courses')).map((file) => basename(file, '.tscn'));
}

/** Runs the addon's exporter on one of the demo's courses, and returns the file that it wrote in `folder`. */
export async function exportDemoCourse(godot: string, name: string, folder: string): Promise<string> {
  await importProject(godot, DEMO);
  const file = join(folder, `${name}.json`);
  const exporter = ['--headless', '--path', DEMO, '--script', 'addons/ghostline/export_course.gd'];
  const args = [...exporter, '--', `res://courses/${name}.tscn`, file];
  const { code, output } = await runGodot(godot, args, { timeoutSeconds: 60 }).exited;
  if (code !== 0) throw new ToolError(`Could not export the course "${name}":\n${output}`);
  return file;
}
