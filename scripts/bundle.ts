import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { bundleDashboard } from './bundle-dashboard.js';
import { ROOT } from './paths.js';

export const COMMAND = join(ROOT, 'dist/ghostline.js');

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

async function bundleLibrary(): Promise<void> {
  await build({ ...FOR_NODE, entryPoints: ['mock-server/src/server/create-server.ts'], outfile: 'dist/index.js' });
  // That file holds only types, so it is a declaration file as it stands.
  const types = readFileSync(join(ROOT, 'mock-server/src/server/library-types.ts'), 'utf8');
  writeFileSync(join(ROOT, 'dist/index.d.ts'), `${types}\nexport declare const createServer: CreateServer;\n`);
}

/** Bundles the `ghostline` command, and the library and the dashboard beside it. */
export async function bundleCommand(): Promise<void> {
  const banner = { js: '#!/usr/bin/env node' };
  await build({ ...FOR_NODE, entryPoints: ['mock-server/src/cli/main.ts'], outfile: COMMAND, banner });
  chmodSync(COMMAND, 0o755);
  await bundleLibrary();
  bundleDashboard();
}
