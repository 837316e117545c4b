import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ensureFolder } from './cache.js';
import { messageOf, ToolError } from './errors.js';

const KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';
const DEFAULT_MIRROR = 'http://deb.debian.org/debian';
const APT_TIMEOUT_MS = 15 * 60_000;

export interface DebianProgram {
  /** A Debian release, such as `forky`. It need not be the machine's own. */
  suite: string;
  packages: string[];
  /** The program's path inside its package, such as `usr/bin/godot`. */
  executable: string;
}

export function isDebian(): boolean {
  return (
    existsSync(KEYRING) && existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}

async function run(command: string, args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(command, args, { timeout: APT_TIMEOUT_MS, maxBuffer: 1 << 26 });
  return stdout;
}

/** The archive that the machine's own apt uses, leaving out its security, updates and third-party sources. */
async function findMirror(): Promise<string> {
  const targets = await run('apt-get', ['indextargets', '--no-release-info', '--format', '$(RELEASE) $(REPO_URI)']);
  const plainSuites = [...targets.matchAll(/^[a-z]+ (\S+)$/gm)].map(([, uri]) => uri ?? '');
  return plainSuites.find((uri) => /\/debian\/?$/.test(uri)) ?? plainSuites[0] ?? DEFAULT_MIRROR;
}

/** With an empty status file, apt takes nothing for installed and fetches every library, down to libc. */
async function download({ suite, packages }: DebianProgram, state: string): Promise<string[]> {
  const archives = join(state, 'archives');
  await mkdir(join(archives, 'partial'), { recursive: true });
  await mkdir(join(state, 'lists/partial'), { recursive: true });
  await writeFile(join(state, 'status'), '');
  await writeFile(join(state, 'sources.list'), `deb [signed-by=${KEYRING}] ${await findMirror()} ${suite} main\n`);
  const options = Object.entries({
    'Dir::Etc::SourceList': join(state, 'sources.list'),
    'Dir::Etc::SourceParts': join(state, 'none'),
    'Dir::State::Lists': join(state, 'lists'),
    'Dir::State::status': join(state, 'status'),
    'Dir::Cache': state,
    'APT::Sandbox::User': userInfo().username,
    'APT::Update::Error-Mode': 'any',
    'Acquire::Retries': '3',
  }).map(([key, value]) => `--option=${key}=${value}`);
  await run('apt-get', [...options, '-qq', 'update']);
  await run('apt-get', [...options, '-qq', 'install', '--download-only', '--no-install-recommends', ...packages]);
  return (await readdir(archives)).filter((name) => name.endsWith('.deb')).map((name) => join(archives, name));
}

/** The folder of the libraries under an unpacked `root`, and the name of the loader in it. */
export async function librariesIn(root: string): Promise<{ libraries: string; loader: string | undefined }> {
  const libraries = `usr/lib/${(await readdir(join(root, 'usr/lib'))).find((name) => name.includes('-linux-gnu')) ?? ''}`;
  return {
    libraries,
    loader: (await readdir(join(root, libraries))).find((name) => /^ld(-linux|64).*[.]so/.test(name)),
  };
}

/** A script that starts the program through its own loader, since the machine's libc may be too old for it. */
async function launcherScript(root: string, executable: string): Promise<string> {
  const { libraries, loader } = await librariesIn(root);
  return [
    '#!/bin/sh',
    'root="$(dirname "$(readlink -f "$0")")/root"',
    `libraries="$root/${libraries}"`,
    `exec "$libraries/${loader}" --library-path "$libraries:$libraries/pulseaudio" "$root/${executable}" "$@"`,
    '',
  ].join('\n');
}

/**
 * Unpacks Debian packages and all that they need under `folder/root`, once, and returns a launcher for the program.
 * It needs no root and installs nothing on the machine. apt checks the archive's signature.
 */
export async function unpackDebian(program: DebianProgram, folder: string): Promise<string> {
  try {
    await ensureFolder(folder, async (draft) => {
      const state = join(draft, 'apt');
      const root = join(draft, 'root');
      for (const archive of await download(program, state)) await run('dpkg-deb', ['--extract', archive, root]);
      await rm(state, { recursive: true });
      await writeFile(join(draft, 'launch'), await launcherScript(root, program.executable), { mode: 0o755 });
    });
  } catch (error) {
    const cause = messageOf(error).replace(/^Command failed: .*\n/, '');
    throw new ToolError(`Could not unpack ${program.packages[0]} from Debian ${program.suite}: ${cause.trim()}`);
  }
  return join(folder, 'launch');
}
