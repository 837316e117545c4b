import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import packageJson from '../package.json' with { type: 'json' };
import { bundleDashboard } from './bundle-dashboard.js';
import { listFiles, ROOT } from './paths.js';

export const COMMAND = join(ROOT, 'dist/ghostline.js');
const PARTS = join(ROOT, 'dist/parts');
const WORKER_ENDING = '.worker.ts';

/** Packages stay outside, as the package's dependencies. */
const FOR_NODE: BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
};

/** These have hundreds of files or much unused code. Inside the bundle they load in a fraction of the time. */
const INLINED = ['zod', 'three', 'three-mesh-bvh', 'kysely'];

const WITH_INLINED: BuildOptions = {
  ...FOR_NODE,
  packages: 'bundle',
  external: Object.keys(packageJson.dependencies).filter((name) => !INLINED.includes(name)),
  // Unused classes can be left out only of its sources.
  alias: { three: 'three/src/Three.js', 'three/addons': 'three/examples/jsm' },
};

function licenceOf(name: string): string {
  return `${name}\n\n${readFileSync(join(ROOT, 'node_modules', name, 'LICENSE'), 'utf8')}`;
}

/** One file for each set of commands that share it, so that a command reads only its own code. */
async function bundleCommandLine(): Promise<void> {
  const { metafile } = await build({
    ...WITH_INLINED,
    entryPoints: { ghostline: 'mock-server/src/cli/main.ts' },
    outdir: 'dist',
    chunkNames: 'parts/[name]-[hash]',
    splitting: true,
    metafile: true,
    banner: { js: '#!/usr/bin/env node' },
  });
  chmodSync(COMMAND, 0o755);
  for (const file of listFiles(PARTS)) {
    if (!(`dist/parts/${file}` in metafile.outputs)) rmSync(join(PARTS, file), { force: true });
  }
  writeFileSync(join(ROOT, 'dist/LICENSES.txt'), INLINED.map(licenceOf).join('\n'));
}

/** Each `NAME.worker.ts`, for `startWorker`. The command, the library and the source all start these same files. */
export async function bundleWorkers(): Promise<void> {
  const sources = listFiles(join(ROOT, 'mock-server/src')).filter((file) => file.endsWith(WORKER_ENDING));
  const entryPoints = sources.map((file) => ({ in: `mock-server/src/${file}`, out: basename(file, WORKER_ENDING) }));
  await build({ ...WITH_INLINED, entryPoints, outdir: 'dist/workers', chunkNames: 'part-[hash]', splitting: true });
}

async function bundleLibrary(): Promise<void> {
  await build({ ...FOR_NODE, entryPoints: ['mock-server/src/server/create-server.ts'], outfile: 'dist/index.js' });
  // That file holds only types, so it is a declaration file as it stands.
  const types = readFileSync(join(ROOT, 'mock-server/src/server/library-types.ts'), 'utf8');
  writeFileSync(join(ROOT, 'dist/index.d.ts'), `${types}\nexport declare const createServer: CreateServer;\n`);
}

/** Bundles the `ghostline` command, and the library, the workers and the dashboard beside it. */
export async function bundleCommand(): Promise<void> {
  await bundleCommandLine();
  await bundleLibrary();
  await bundleWorkers();
  bundleDashboard();
}
