import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { vi } from 'vitest';
import { onPath } from '../../mock-server/src/godot/installed.js';
import { installPackages } from '../../scripts/system-packages.js';
import { freeTcpPort } from './free-port.js';
import { IS_LINUX, needsProgram, needsUnix } from './needs.js';

export const PASSWORD = 'pa$s w@rd/hunter2';
const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const NOBODY = 65534;
/** Nothing here outlives the machine, and a killed process loses nothing to these. */
const SETTINGS = ['fsync=off', 'shared_buffers=16MB', 'listen_addresses=127.0.0.1', 'unix_socket_directories='];

function findInitdb() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const debian = versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin/initdb')).filter(existsSync);
  return [...debian, ...onPath(['initdb'], process.env)];
}

/** A real PostgreSQL of its own on loopback, which wants a password. It is installed if need be. */
export async function startPostgres() {
  needsUnix('PostgreSQL');
  if (IS_LINUX && findInitdb().length === 0) installPackages(['postgresql']);
  const programs = dirname(realpathSync(needsProgram('initdb', findInitdb())));
  const folder = mkdtempSync(join(tmpdir(), 'ghostline-postgres-'));
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : null;
  if (user) chownSync(folder, user.uid, user.gid);
  writeFileSync(join(folder, 'password'), PASSWORD, { mode: 0o644 });
  const cluster = ['--username=racing', '--pwfile=password', '--auth=scram-sha-256', '--encoding=UTF8', '--locale=C'];
  execFileSync(join(programs, 'initdb'), ['--no-sync', ...cluster, 'data'], { ...user, cwd: folder, stdio: 'pipe' });
  const port = await freeTcpPort();
  const urlOf = (name) => `postgres://racing:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/${name}`;
  let child = null;
  let databases = 0;

  async function query(text, url = urlOf('postgres')) {
    const client = new pg.Client(url);
    await client.connect();
    return client.query(text).finally(() => client.end());
  }
  const isRunning = () => child?.exitCode === null && child.signalCode === null;
  // After a kill it refuses to start until the last of its children has gone.
  const start = () =>
    vi.waitFor(
      () => {
        const flags = ['-D', 'data', '-p', String(port), ...SETTINGS.map((setting) => `--${setting}`)];
        if (!isRunning()) child = spawn(join(programs, 'postgres'), flags, { ...user, cwd: folder, stdio: 'ignore' });
        return query('SELECT 1');
      },
      { timeout: 120_000, interval: 200 },
    );
  async function end(signal) {
    if (isRunning()) await Promise.all([once(child, 'exit'), child.kill(signal)]);
  }

  await start();
  return {
    start,
    query,
    kill: () => end('SIGKILL'),
    /** The address of a new, empty database. */
    async newDatabase() {
      const name = `races_${++databases}`;
      await query(`CREATE DATABASE ${name}`);
      return urlOf(name);
    },
    async remove() {
      await end('SIGQUIT');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
