import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { compile, type Source } from './gdscript/compile.js';
import type { Problem } from './gdscript/problem.js';
import { uidFor } from './gdscript/uid.js';
import { listFiles, portablePath, ROOT, TREES } from './paths.js';

/** File contents by path inside the demo project. */
export type Generated = Map<string, Buffer>;

/** Works out what the addon and the demo's scripts should hold, and writes nothing. */
export function generate(root = ROOT): { files: Generated; problems: Problem[] } {
  const files: Generated = new Map();
  const sources: Source[] = [];
  for (const { from, to } of TREES) {
    for (const name of listFiles(join(root, from))) {
      if (name.endsWith('.d.ts') || /(^|\/)\./.test(name)) continue;
      const file = join(root, from, name).split(sep).join('/');
      const content = readFileSync(file);
      const resourcePath = `res://${to}/${name.replace(/\.ts$/, '.gd')}`;
      if (name.endsWith('.ts')) sources.push({ file, text: content.toString().replaceAll('\r\n', '\n'), resourcePath });
      else files.set(`${to}/${name}`, content);
    }
  }
  // The addon is passed on without the rest, so it carries the licence.
  if (existsSync(join(root, 'LICENSE'))) files.set('addons/ghostline/LICENSE', readFileSync(join(root, 'LICENSE')));
  const { scripts, problems } = compile(sources);
  for (const { file, resourcePath } of sources) {
    const header = `# Generated from ${portablePath(root, file)}. Edit that file, not this one.\n`;
    files.set(resourcePath.slice('res://'.length), Buffer.from(`${header}${scripts.get(resourcePath)?.trimEnd()}\n`));
  }
  for (const path of [...files.keys()].filter((name) => /\.(gd|gdshader|gdshaderinc)$/.test(name))) {
    files.set(`${path}.uid`, Buffer.from(`${uidFor(`res://${path}`)}\n`));
  }
  return { files, problems };
}

/** The paths in the demo project that are missing, differ from `files`, or have no source any more. */
export function staleFiles(files: Generated, project: string): string[] {
  const present = TREES.flatMap(({ to }) => listFiles(join(project, to)).map((name) => `${to}/${name}`));
  // Godot writes an .import file beside each icon.
  const orphans = present.filter((path) => !files.has(path) && !files.has(path.replace(/\.import$/, '')));
  const changed = [...files].filter(
    ([path, content]) => !existsSync(join(project, path)) || !content.equals(readFileSync(join(project, path))),
  );
  return [...orphans, ...changed.map(([path]) => path)];
}

/** Brings the demo project up to date, touching only what is stale, and returns those paths. */
export function writeGenerated(files: Generated, project: string): string[] {
  const stale = staleFiles(files, project);
  for (const path of stale) {
    const file = join(project, path);
    const content = files.get(path);
    if (content) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
    } else {
      rmSync(file);
      for (let folder = dirname(file); readdirSync(folder).length === 0; folder = dirname(folder)) rmdirSync(folder);
    }
  }
  return stale;
}

export function describeProblems(problems: Problem[], root = ROOT): string {
  return problems.map(({ file, line, message }) => `${portablePath(root, file)}:${line}: ${message}`).join('\n');
}
