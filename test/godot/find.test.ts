import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { download } from '../../mock-server/src/godot/download.js';
import { findGodot } from '../../mock-server/src/godot/index.js';
import { scratchFolder } from '../support/godot.js';
import { needsUnix } from '../support/needs.js';

const EXECUTABLE = 'Godot_v4.7.2-stable_linux.x86_64';
const printing = (text) => `#!/bin/sh\necho '${text}'\n`;

function program(text, name = 'godot') {
  needsUnix('a shell script that poses as Godot');
  const folder = scratchFolder();
  writeFileSync(join(folder, name), printing(text), { mode: 0o755 });
  return { folder, file: join(folder, name) };
}

/** Serves a release on loopback, and returns the options that make the finder use it. */
async function serveRelease({
  entries = { [EXECUTABLE]: strToU8(printing('4.7.stable.official')) },
  spoil = false,
} = {}) {
  const archive = zipSync(entries);
  const sum = createHash('sha512').update(archive).digest('hex');
  const files = {
    '/SHA512-SUMS.txt': `${'0'.repeat(128)}  other.zip\n${sum}  ${EXECUTABLE}.zip\n`,
    [`/${EXECUTABLE}.zip`]: spoil ? archive.subarray(1) : archive,
  };
  const requests: string[] = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    response.writeHead(url in files ? 200 : 404, { connection: 'close' }).end(files[url]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const home = scratchFolder();
  const release = { url: `http://127.0.0.1:${server.address().port}`, system: 'linux-x64' };
  const options = { env: { XDG_CACHE_HOME: home, HOME: home }, release, onProgress: () => {} };
  return { options, requests, folder: join(home, 'ghostline/godot-4.7.2-stable') };
}

describe('an installed Godot', () => {
  test('is taken from GODOT before the PATH, and from the PATH before any download', async () => {
    const { options, requests } = await serveRelease();
    const named = program('4.7.1.stable');
    const listed = program('4.6.3.stable.debian', 'godot4');
    expect(await findGodot({ ...options, env: { GODOT: named.file, PATH: listed.folder } })).toBe(named.file);
    expect(await findGodot({ ...options, env: { ...options.env, PATH: listed.folder } })).toBe(listed.file);
    expect(await findGodot({ ...options, env: { GODOT: 'godot4', PATH: listed.folder } })).toBe(listed.file);
    expect(requests).toEqual([]);
  });

  test.each([
    ['4.2.2.stable', 'is Godot 4.2.2'],
    ['3.6.stable', 'is Godot 3.6'],
    ['hello', 'is not Godot'],
  ])('that prints %s is refused with the cure', async (version, cause) => {
    const env = { GODOT: program(version).file };
    await expect(findGodot({ env })).rejects.toThrow(`${cause}. Install Godot 4.6 or later`);
  });

  test('that does not exist is named', async () => {
    const missing = join(scratchFolder(), 'godot');
    await expect(findGodot({ env: { GODOT: missing } })).rejects.toThrow(`${missing}, which does not exist`);
  });

  test('on the PATH is passed over when too old', async () => {
    const { options, folder } = await serveRelease();
    const env = { ...options.env, PATH: program('3.2.3.stable').folder };
    expect(await findGodot({ ...options, env })).toBe(join(folder, EXECUTABLE));
  });
});

describe('the official release', () => {
  test('is downloaded once, however many ask at the same time or later', async () => {
    needsUnix('a shell script that poses as Godot');
    const { options, requests, folder } = await serveRelease();
    const found = [...(await Promise.all([findGodot(options), findGodot(options)])), await findGodot(options)];
    expect(found).toEqual(Array(3).fill(join(folder, EXECUTABLE)));
    expect(requests).toEqual(['/SHA512-SUMS.txt', `/${EXECUTABLE}.zip`]);
  });

  test('is fetched through the proxy that the environment names, unless the host is exempt', async () => {
    needsUnix('a shell script that poses as Godot');
    const { options, requests } = await serveRelease();
    const tunnels = [];
    const proxy = createServer().on('connect', ({ url }, client) => {
      tunnels.push(url);
      const server = connect(Number(url.split(':')[1]), '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
      pipeline(client, server, client, () => {});
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void proxy.close());
    const address = `127.0.0.1:${proxy.address().port}`;
    const sums = `${options.release.url}/SHA512-SUMS.txt`;
    await download(sums, { HTTP_PROXY: address, NO_PROXY: '127.0.0.1' });
    expect([tunnels.length, requests.length]).toEqual([0, 1]);
    await findGodot({ ...options, env: { ...options.env, HTTP_PROXY: address } });
    expect([tunnels.length, requests.length]).toEqual([2, 3]);
    // The server has no TLS, but the tunnel shows which way the download went.
    const secure = download(sums.replace('http', 'https'), { HTTPS_PROXY: `http://${address}` });
    await expect(secure).rejects.toThrow('Check HTTPS_PROXY');
    expect(tunnels).toHaveLength(3);
  });

  test('is thrown away when its checksum differs', async () => {
    const { options, folder } = await serveRelease({ spoil: true });
    await expect(findGodot(options)).rejects.toThrow(/does not match its SHA-512[\s\S]*set GODOT/);
    expect(readdirSync(join(folder, '..'))).toEqual([]);
  });

  test('may not write outside its folder', async () => {
    const { options, folder } = await serveRelease({
      entries: { [EXECUTABLE]: strToU8('x'), '../../out': strToU8('x') },
    });
    await expect(findGodot(options)).rejects.toThrow('bad path');
    expect(readdirSync(join(folder, '..'))).toEqual([]);
  });

  test('is fetched afresh after a process died half-way, holding the lock', async () => {
    needsUnix('a shell script that poses as Godot');
    const { options, folder } = await serveRelease();
    mkdirSync(`${folder}.partial/draft-old`, { recursive: true });
    mkdirSync(`${folder}.lock`);
    utimesSync(`${folder}.lock`, 0, 0);
    expect(await findGodot(options)).toBe(join(folder, EXECUTABLE));
    expect(existsSync(`${folder}.partial`)).toBe(false);
  });

  test('that cannot be had gives every cause and the cure', async () => {
    const { options } = await serveRelease();
    const env = { ...options.env, PATH: program('4.1.stable').folder };
    const release = { ...options.release, url: `${options.release.url}/gone` };
    await expect(findGodot({ ...options, env, release })).rejects.toThrow(
      /is Godot 4\.1\.\n.*status 404\. Behind a proxy.*\nInstall/,
    );
  });

  test('does not exist for every system', async () => {
    const { options } = await serveRelease();
    const release = { ...options.release, system: 'aix-ppc64' };
    await expect(findGodot({ ...options, release })).rejects.toThrow('no official build for aix-ppc64');
  });
});
