import { spawnSync } from 'node:child_process';
import { isDebian } from '../mock-server/src/godot/debian.js';
import { onPath } from '../mock-server/src/godot/installed.js';

/** Debian packages that the tests need, by the program that each brings. These cannot run from a private folder. */
const PACKAGES = {
  Xvfb: 'xvfb',
  xauth: 'xauth',
  chromium: 'chromium',
  git: 'git',
  openssl: 'openssl',
  ps: 'procps',
  ip: 'iproute2',
  zbarimg: 'zbar-tools',
};
const LONG_PACKAGES = { cc: 'gcc libc6-dev' };

export function ensureSystemPackages(isLong: boolean): void {
  if (process.platform !== 'linux') return;
  const missing = Object.entries({ ...PACKAGES, ...(isLong && LONG_PACKAGES) }).filter(
    ([program]) => onPath([program], process.env).length === 0,
  );
  if (missing.length > 0) installPackages(missing.flatMap(([, names]) => names.split(' ')));
}

/** Installs them as root on Debian, as in CI. Anywhere else it only says what is missing. */
export function installPackages(missing: string[]): void {
  if (isDebian() && process.getuid?.() === 0) {
    console.log(`Installing ${missing.join(', ')}...`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    const apt = (...args: string[]) => spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 2] });
    apt('update');
    if (apt('install', '--no-install-recommends', ...missing).status === 0) return;
  }
  console.error(`Some tests will fail without these. On Debian: sudo apt-get install ${missing.join(' ')}`);
}
