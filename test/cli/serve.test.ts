import { once } from 'node:events';
import { deflateSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { clientCodec } from '../../mock-server/src/protocol/client-messages.js';
import { serverCodec } from '../../mock-server/src/protocol/server-messages.js';
import { COMMAND } from '../../scripts/bundle.js';
import { needsUnix } from '../support/needs.js';
import { startNode } from '../support/node-process.js';
import { straightOutline } from '../support/straight-course.js';

async function connect(url) {
  const socket = new WebSocket(url);
  const inbox = [];
  socket.on('message', (bytes) => inbox.push(serverCodec.decode(bytes, 2)));
  onTestFinished(() => socket.terminate());
  const closed = once(socket, 'close').then(([code, reason]) => [code, reason.toString()]);
  await once(socket, 'open');
  return { socket, inbox, closed };
}

function hello(overrides) {
  const names = { room: 'main', name: 'Ada', playerId: 'ada', credentials: '' };
  const seat = { token: new Uint8Array(), received: 0, outline: deflateSync(JSON.stringify(straightOutline())) };
  return clientCodec.encode({ type: 'hello', version: 2, kind: 'race', ...names, ...seat, ...overrides });
}

test('serve tells the time, refuses bad clients one by one, and says why it stops', async () => {
  const server = startNode(COMMAND, 'serve', '--port', 0);
  const url = await server.url();
  const health = async () => (await (await fetch(`${url.replace('ws', 'http')}/health`)).json()).time;
  const startedAgo = await health();
  expect(startedAgo).toBeLessThan(60);

  const good = await connect(url);
  good.socket.send(hello({ name: 'A\u001b[2Jda' }));
  await server.waitFor(/A\\u001b\[2Jda joined/);
  for (const [message, code, words] of [
    ['some text', 4009, 'no message of type 115'],
    [hello({ version: 1 }), 4004, 'protocol 1'],
    [Buffer.alloc(70_000, 19), 4010, 'over 60000 bytes'],
  ]) {
    const bad = await connect(url);
    bad.socket.send(message);
    expect(await bad.closed).toEqual([code, expect.stringContaining(words)]);
  }
  expect(await health()).toBeGreaterThan(startedAgo);

  const busy = await startNode(COMMAND, 'serve', '--port', new URL(url).port).ended;
  expect(busy).toMatchObject({ code: 2, stderr: expect.stringMatching(/already in use.*--port/) });

  needsUnix('signals');
  server.child.kill('SIGTERM');
  expect(await good.closed).toEqual([4015, expect.stringContaining('stopping')]);
  expect(good.inbox.at(-1)).toMatchObject({ type: 'bye', code: 'server_stopping' });
  expect(await server.ended).toMatchObject({ code: 0, stderr: '' });
});

test.each([
  [['serve', '--port', 'eighty'], 'whole number from 0 to 65535'],
  [['serve', '--courses', 'nowhere'], 'nowhere'],
  [['srve'], 'Did you mean serve?'],
])('bad usage exits 2 with the cure: %j', async (args, words) => {
  expect(await startNode(COMMAND, ...args).ended).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});
