import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { readRecording } from '../../mock-server/src/workbench/recording/read.js';
import { agreesWithRecording, replay } from '../../mock-server/src/workbench/recording/replay.js';
import { COMMAND } from '../../scripts/bundle.js';
import { freeTcpPort } from '../support/free-port.js';
import { scratchFolder } from '../support/godot.js';
import { needsLinux, needsUnix } from '../support/needs.js';
import { startWalker } from '../support/walker.js';

const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 20 });

async function serve({ onTestFinished }, args = [], { env = {}, stdout = 'pipe' } = {}) {
  const [port, cwd] = [await freeTcpPort(), scratchFolder()];
  const command = [COMMAND, 'serve', '--port', port, '--racers', 1, ...args].map(String);
  const child = spawn(process.execPath, command, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', stdout, stdout],
  });
  onTestFinished(() => child.kill('SIGKILL'));
  const output = { text: '' };
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output.text += text));
  const get = (path, headers = {}) => fetch(`http://127.0.0.1:${port}${path}`, { headers });
  await until(() => get('/health').catch(() => null));
  const walk = (options = {}) => {
    const walker = startWalker(`ws://127.0.0.1:${port}`, options);
    onTestFinished(walker.stop);
    return walker;
  };
  const exitCode = once(child, stdout === 'pipe' ? 'close' : 'exit').then(([code]) => code);
  return { child, cwd, output, get, walk, exitCode };
}

test.concurrent('a server that is stopped over a finish logs it, counts it, and charges nobody', async (context) => {
  needsUnix('stopping a process');
  const { child, cwd, output, get, walk, exitCode } = await serve(context, ['--stall-credit', 1]);
  const walker = walk();
  await until(() => walker.bot.run?.sim > 1);
  child.kill('SIGSTOP');
  await sleep(6000);
  child.kill('SIGCONT');
  const { results } = await until(() => walker.last('results'));
  expect(results).toMatchObject([{ outcome: 'finished', reason: '', time: expect.closeTo(2, 0) }]);
  expect(output.text).toMatch(/^\d{4}-\S+Z The server paused for [6-9]\.\d\d s/m);
  const metrics = await (await get('/metrics')).text();
  expect(Number(/^ghostline_pause_seconds_sum (.+)/m.exec(metrics)[1])).toBeGreaterThan(6);
  expect(metrics).toContain('ghostline_results_total{outcome="finished"} 1\n');
  expect(metrics).toContain('ghostline_people 1\n');
  child.kill();
  await until(() => walker.bot.failure);
  expect(await exitCode).toBe(0);
  const folder = join(cwd, 'ghostline-data/recordings');
  const [recorded] = readRecording(join(folder, readdirSync(folder).sort()[0]));
  expect(agreesWithRecording(recorded, replay(recorded).report)).toBe(true);
});

test.concurrent.for([['SIGHUP'], ['SIGTERM', '--drain', '60']])(
  '%s lets a race finish, and nobody in',
  async ([signal, ...args], context) => {
    needsUnix('signals');
    const { child, get, walk, exitCode } = await serve(context, args);
    const [racer, idler] = [walk({ seconds: 4 }), walk({ room: 'idle', mayReady: () => false })];
    await until(() => racer.last('countdown') && idler.last('lobby'));
    child.kill(signal);
    expect(await until(() => idler.bot.failure)).toMatchObject({ code: 'server_stopping' });
    child.kill('SIGHUP');
    const health = await get('/health');
    expect([health.status, await health.json()]).toMatchObject([
      503,
      { status: 'draining', storage: { status: 'ok' } },
    ]);
    const latecomer = walk({ name: 'Bo' });
    expect(await until(() => latecomer.bot.failure)).toMatchObject({ code: 'server_stopping' });
    expect(await exitCode).toBe(0);
    expect(racer.last('results').results).toMatchObject([{ outcome: 'finished' }]);
    expect(racer.bot.failure).toMatchObject({ code: 'server_stopping' });
  },
);

test.concurrent('a drain that runs out of time ends the race with its results so far', async (context) => {
  needsUnix('signals');
  const { child, walk, exitCode } = await serve(context, ['--drain', 0.5]);
  const racer = walk({ seconds: 100 });
  await until(() => racer.bot.run);
  child.kill();
  expect(await exitCode).toBe(0);
  expect(racer.last('results').results).toMatchObject([{ outcome: 'dnf' }]);
});

test.concurrent('secrets come from the environment, open their doors, and stay out of a JSON log', async (context) => {
  const env = { GHOSTLINE_ADMIN_TOKEN: 'fixed-token-123', GHOSTLINE_PASSWORD: 'sésame ouvre' };
  const { child, output, get, walk, exitCode } = await serve(context, ['--log-format', 'json'], { env });
  const proxied = { 'x-forwarded-for': '192.0.2.1' };
  for (const path of ['/api/rooms', '/metrics']) {
    expect((await get(path, proxied)).status).toBe(401);
    expect((await get(path, { ...proxied, authorization: 'Bearer fixed-token-123' })).status).toBe(200);
  }
  const name = 'A\u001b[2J\u009b\n"da';
  const [without, wrong, right] = [
    walk(),
    walk({ password: 'sesame' }),
    walk({ name, password: env.GHOSTLINE_PASSWORD }),
  ];
  await until(() => without.bot.failure && wrong.bot.failure && right.last('results'));
  expect(without.bot.failure).toMatchObject({ code: 'refused', reason: expect.stringContaining('needs a password') });
  expect(wrong.bot.failure).toMatchObject({
    code: 'refused',
    reason: expect.stringContaining("not this server's password"),
  });
  await until(() => output.text.includes('race_ended'));
  child.kill();
  await exitCode;
  expect(output.text).not.toMatch(/fixed-token|same|[^\P{Cc}\n]/u);
  const entries = output.text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(entries[0]).toMatchObject({ level: 'info', event: 'start', url: expect.stringMatching(/^ws:/) });
  expect(entries.every(({ time }) => Date.parse(time) > 0)).toBe(true);
  expect(entries.find(({ event }) => event === 'race_ended')).toMatchObject({
    room: 'main',
    results: [{ name, place: 1 }],
  });
});

test.concurrent('a log on a full disk stops no race', async (context) => {
  needsLinux('/dev/full');
  const { child, walk, exitCode } = await serve(context, [], { stdout: openSync('/dev/full', 'w') });
  const walker = walk();
  await until(() => walker.last('results'));
  child.kill();
  expect(await exitCode).toBe(0);
});
