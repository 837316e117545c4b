import { execFile } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { createServer } from '../../mock-server/src/server/create-server.js';
import { ROOT } from '../../scripts/paths.js';
import { writeFiles } from '../support/files.js';
import { createProject, scratchFolder } from '../support/godot.js';
import { needsUnix } from '../support/needs.js';
import { startNode } from '../support/node-process.js';

const PATIENCE = { timeout: 60_000 };

function startRunner(args) {
  return createProject({ 'runner.gd': new URL('runner.gd', import.meta.url) }).start('runner.gd', { args });
}

async function serve(options) {
  const server = await createServer({ port: 0, ...options });
  onTestFinished(() => server.close());
  return server;
}

test('the example checks logins, hides an invisible racer, and announces the winner', async () => {
  const url = await startNode(join(ROOT, 'examples/studio-server.js'), 0).url();
  const credentials = 'open sesame';
  const stranger = startRunner({ url, name: 'stranger' });
  const hidden = startRunner({ url, name: 'hidden', credentials, state: 7 });
  const seen = startRunner({ url, name: 'seen', credentials });
  expect(await stranger.waitFor('failed')).toContain('Log in before you race.');
  expect(await seen.waitFor('event')).toEqual(['winner', expect.stringMatching(/^(hidden|seen)$/)]);
  await hidden.waitFor('event');
  expect([hidden, seen].map((runner) => runner.all('ghost_added').length)).toEqual([1, 0]);
});

test('a hook that throws or rejects is logged, and the race goes on', async () => {
  const [errors, results] = [new Set(), []];
  const { url } = await serve({
    racers: 1,
    onError: (error) => errors.add(error.message),
    onState(_racer, state) {
      state.position.x = -1000;
      throw new Error('from onState');
    },
    async onResults(race) {
      results.push(race);
      throw new Error('from onResults');
    },
  });
  startRunner({ url, name: 'solo' });
  await expect.poll(() => [...errors], PATIENCE).toEqual(['from onState', 'from onResults']);
  expect(results).toMatchObject([{ racers: [{ name: 'solo', outcome: 'finished', place: 1 }] }]);
});

test('a login check that breaks lets nobody in', async () => {
  const errors = [];
  const server = await serve({
    admit: () => Promise.reject(new Error('down')),
    onError: (error) => errors.push(error),
  });
  expect(await startRunner({ url: server.url, name: 'a' }).waitFor('failed')).toContain('could not check your login');
  expect([errors.length, server.rooms()]).toEqual([1, []]);
});

test('getters, worlds, events for a suspended game, and kicks', async () => {
  const server = await serve({ racers: 2 });
  const [first, second] = ['first', 'second'].map((name) => startRunner({ url: server.url, name, meters: 5000 }));
  const secondId = await first.waitFor('ghost_added');
  const racer = server.racers(server.rooms()[0]).find(({ id }) => id === secondId);
  expect(racer).toMatchObject({ name: 'second', bot: false });
  await expect.poll(() => server.stateOf(racer).velocity.x, PATIENCE).toBeCloseTo(10);

  server.setWorld(racer, 1);
  expect(await first.waitFor('ghost_removed')).toBe(secondId);
  server.setWorld(racer, 0);
  await expect.poll(() => first.all('ghost_added'), PATIENCE).toEqual([secondId, secondId]);

  needsUnix('stopping a process');
  process.kill(second.pid, 'SIGSTOP');
  for (const count of [1, 2, 3]) server.send(racer, 'count', { count });
  process.kill(second.pid, 'SIGCONT');
  server.kick(racer, 'Time for bed.');
  expect(await second.waitFor('failed')).toContain('Time for bed.');
  expect(second.all('event')).toEqual([1, 2, 3].map((count) => ['count', { count }]));
  expect(first.all('event')).toEqual([]);
  expect([server.send(racer, 'late'), server.setWorld(racer, 2), server.kick(racer, '')]).toEqual([
    false,
    false,
    false,
  ]);
});

test('bad options and an oversized event are refused by name', async () => {
  await expect(createServer({ port: -1 })).rejects.toThrow('option port');
  await expect(createServer({ onstate() {} })).rejects.toThrow('onstate');
  const server = await serve();
  expect(() => server.send('any', 'map', 'x'.repeat(60_000))).toThrow('the limit is 60000');
});

test("a studio's TypeScript sees the types, with no other package's", async () => {
  const folder = writeFiles(scratchFolder(), {
    'studio.mts': `import { createServer } from 'ghostline';
      const server = await createServer({ onState: (racer, state) => racer.bot || state.position.y > 0 });
      export const wrong: string = server.port;`,
  });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/ghostline'), 'junction');
  const flags = ['--noEmit', '--strict', '--skipDefaultLibCheck', '--module', 'nodenext', '--lib', 'es2020'];
  const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags, 'studio.mts'];
  const { stdout } = await promisify(execFile)(process.execPath, tsc, { cwd: folder }).catch((error) => error);
  expect(stdout.trim()).toMatch(
    /^studio\.mts\(3,\d+\): error TS2322: Type 'number' is not assignable to type 'string'\.$/,
  );
});
