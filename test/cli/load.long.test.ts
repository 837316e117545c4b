import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../mock-server/src/server/start-server.js';
import { COMMAND } from '../../scripts/bundle.js';
import { scratchFolder } from '../support/godot.js';
import { makeCertificate } from '../support/nginx.js';
import { startNode } from '../support/node-process.js';

async function load(settings, ...flags) {
  const server = await startServer({ port: 0, racers: 3, ...settings });
  onTestFinished(() => server.close());
  const { code, stdout } = await startNode(
    COMMAND,
    'load',
    '--url',
    server.url,
    '--racers',
    3,
    '--seconds',
    1,
    ...flags,
  ).ended;
  return { code, stdout, server };
}

test('load finds every state delivered to both other racers, and leaves no room behind', async () => {
  const { code, stdout, server } = await load({ data: scratchFolder() }, '--rooms', 2, '--json');
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ roomsRacing: 2, racers: 6, strikes: 0, statesLost: 0, failures: [] });
  expect(report.statesSent).toBeGreaterThan(0);
  expect(report.statesDelivered).toBe(2 * report.statesSent);
  expect(code).toBe(0);
  await expect.poll(() => server.host.rooms).toEqual([]);
  expect(await server.data.results.ask('history')).toEqual([]);
  expect(await server.data.recordings.list()).toHaveLength(2);
  const calibrated = await startNode(COMMAND, 'calibrate', server.data.recordings.folder).ended;
  expect(calibrated).toMatchObject({ code: 2, stderr: 'No recording is of a person.\n' });
});

test('load counts the states that a server keeps back, names its refusals, and exits 1', async () => {
  let count = 0;
  const observers = [{ stateAccepted: () => ++count % 2 === 0 }];
  const { code, stdout } = await load({ observers, maxRooms: 1 }, '--rooms', 2);
  expect(stdout).toMatch(/Rooms that raced +1 of 2/);
  expect(stdout).toMatch(/ [1-9]\d* lost/);
  expect(stdout).toMatch(/^3 gave up: .*room/m);
  expect(code).toBe(1);
});

test('load refuses too many racers, another scheme and a dead address', async () => {
  const server = await startServer({ port: 0 });
  await server.close();
  for (const [flags, message] of [
    [['--rooms', 500, '--racers', 9], /4500 racers, and the limit is 4000/],
    [['--url', server.url.replace('ws', 'http')], /ws:\/\/ or wss:\/\//],
    [[], /No server answers/],
  ]) {
    const { code, stderr } = await startNode(COMMAND, 'load', '--url', server.url, ...flags).ended;
    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  }
});

test('load says how to trust a private certificate', async () => {
  const { folder, pem } = makeCertificate('localhost');
  const server = createServer({ cert: pem, key: readFileSync(join(folder, 'privkey.pem')) }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { code, stderr } = await startNode(COMMAND, 'load', '--url', `wss://127.0.0.1:${server.address().port}`).ended;
  expect([code, stderr]).toEqual([2, expect.stringContaining('NODE_EXTRA_CA_CERTS')]);
});
