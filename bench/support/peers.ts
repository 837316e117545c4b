import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { ToolError } from '../../mock-server/src/godot/index.js';

const FOLDER = new URL('../peers/', import.meta.url);
const require = createRequire(FOLDER);

export function installPeers(): void {
  const { dependencies }: { dependencies: Record<string, string> } = require('./package.json');
  const isInstalled = ([name, version]: [string, string]): boolean => {
    const manifest = fileURLToPath(new URL(`node_modules/${name}/package.json`, FOLDER));
    return existsSync(manifest) && require(manifest).version === version;
  };
  if (Object.entries(dependencies).every(isInstalled)) return;
  console.error('Installing the peers...');
  const args = ['ci', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  if (spawnSync('npm', args, { cwd: FOLDER, stdio: ['ignore', 2, 2] }).status === 0) return;
  throw new ToolError('Could not install bench/peers. Check the connection to the npm registry, and try again.');
}

/** The type check runs without the peers, so each caller declares the part that it uses. */
export function loadPeer<Module>(name: string): Module {
  installPeers();
  return require(name);
}
