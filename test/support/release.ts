import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/paths.js';
import { plainEnvironment } from './checkout.js';
import { type Project, scratchFolder } from './godot.js';

const RELEASE_0_1_0 = 'caa8627';
const ADDON = 'addons/ghostline';

export interface Release {
  /** Its `ghostline` command, for Node. */
  command: string;
  /** Puts its addon in place of today's. */
  installIn(project: Project): Project;
}

/** A folder with these paths as release 0.1.0 had them, or with all. A shallow clone lacks it. */
export function releasedFiles(...paths: string[]): string {
  const cwd = scratchFolder();
  const input = execFileSync('git', ['archive', RELEASE_0_1_0, ...paths], { cwd: ROOT, maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x'], { cwd, input });
  return cwd;
}

/** Puts the released addon in place of today's. It is committed, and so needs no build. */
export function withReleasedAddon(project: Project, release = releasedFiles(`godot-demo/${ADDON}`)): Project {
  rmSync(join(project.folder, ADDON), { recursive: true });
  return project.write({ [ADDON]: pathToFileURL(join(release, 'godot-demo', ADDON)) });
}

/** Builds release 0.1.0 from git history, with the packages that it named. */
export function buildRelease(): Release {
  const cwd = releasedFiles();
  execFileSync(process.execPath, ['scripts/run.mjs', 'prepare'], { cwd, env: plainEnvironment(), stdio: 'pipe' });
  return { command: join(cwd, 'dist/ghostline.js'), installIn: (project) => withReleasedAddon(project, cwd) };
}
