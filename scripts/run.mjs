// Runs scripts/NAME.ts, after installing the packages if need be. It is plain JavaScript so that a fresh clone can.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const read = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'));

function isInstalled() {
  return Object.entries(read('package-lock.json').packages).every(([folder, { version, optional, link }]) => {
    const manifest = `${folder}/package.json`;
    if (folder === '' || optional || link) return true;
    return existsSync(new URL(manifest, root)) && read(manifest).version === version;
  });
}

if (!isInstalled()) {
  console.error('Installing packages...');
  // Our own `prepare` script would start this file again.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  if (spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] }).status !== 0) {
    console.error('Could not install the packages. Check the connection to the npm registry, and try again.');
    process.exit(2);
  }
}

const [name] = process.argv.splice(2, 1);
(await import('tsx/esm/api')).register();
await import(`./${name}.ts`);
