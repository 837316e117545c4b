import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './paths.js';

export const COMMAND = join(ROOT, 'dist/ghostline.js');

/** Bundles the `ghostline` command. Its packages stay outside, as the package's dependencies. */
export async function bundleCommand(): Promise<void> {
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['mock-server/src/cli/main.ts'],
    outfile: COMMAND,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    banner: { js: '#!/usr/bin/env node' },
    logLevel: 'warning',
  });
  chmodSync(COMMAND, 0o755);
}
