import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { MAX_SERVER_NAME_BYTES, QUERY_BYTES } from '../../mock-server/src/protocol/discovery.js';
import { startServer } from '../../mock-server/src/server/start-server.js';
import { bindUdp } from '../../mock-server/src/transport/udp.js';
import { COMMAND } from '../../scripts/bundle.js';
import { scratchFolder } from '../support/godot.js';
import { needsLinux } from '../support/needs.js';
import { LOOPBACK_BROADCAST, reserveAnnouncePort, startAnnouncing } from './stage.js';

const query = (start = 'GHLN\x01\x01', bytes = QUERY_BYTES) => Buffer.from(start.padEnd(bytes, '\0'), 'latin1');

async function startAsker({ onTestFinished }, port) {
  needsLinux('a broadcast on loopback');
  const socket = await bindUdp(0, '127.0.0.1');
  onTestFinished(() => void socket.close());
  socket.setBroadcast(true);
  const replies = [];
  socket.on('message', (reply) => replies.push(reply));
  const ask = (bytes) => new Promise((sent) => socket.send(bytes, port, LOOPBACK_BROADCAST, sent));
  const answerTo = async (bytes) => (await Promise.all([once(socket, 'message'), ask(bytes)]))[0][0];
  return { ask, answerTo, replies };
}

test('the reply has the documented bytes', async (context) => {
  const { port } = await reserveAnnouncePort(context);
  const server = await startAnnouncing(context, port, 'é', { enet: true });
  const reply = await (await startAsker(context, port)).answerTo(query());
  expect(reply.toString('latin1', 0, 7)).toBe('GHLN\x02\x01\x02');
  expect(reply.readUInt16LE(11)).toBe(server.port);
  expect(reply.toString('utf8', 13)).toBe('\x01\x00\x09127.0.0.1\x02é');
});

test('only a whole query is answered, and never with more bytes than it had', async (context) => {
  const { port } = await reserveAnnouncePort(context);
  await startAnnouncing(context, port, 'x'.repeat(MAX_SERVER_NAME_BYTES));
  const [stranger, game] = [await startAsker(context, port), await startAsker(context, port)];
  for (const bytes of [query('', 0), query(undefined, 255), query('GHLX\x01\x01'), query('GHLN\x02\x01')]) {
    await stranger.ask(bytes);
  }
  for (const start of ['GHLN\x01\x01', 'GHLN\x01\x09']) {
    expect((await game.answerTo(query(start))).length).toBeLessThanOrEqual(QUERY_BYTES);
  }
  expect(stranger.replies).toEqual([]);
});

test('a name that is too long, or a port that another program has, is refused with the cure', async (context) => {
  const squatter = await bindUdp(0, '127.0.0.1');
  context.onTestFinished(() => void squatter.close());
  const announcePort = squatter.address().port;
  await expect(startServer({ port: 0, announce: '🏁'.repeat(33), announcePort })).rejects.toThrow(/over 128 bytes/);
  await expect(startServer({ port: 0, announce: true, announcePort })).rejects.toThrow(
    `Cannot announce on UDP port ${announcePort}: another program has it. Choose another with --announce-port`,
  );
});

test('serve --announce --enet on loopback answers, warns about phones, and stops when told', async (context) => {
  needsLinux('a broadcast on loopback');
  const { port } = await reserveAnnouncePort(context);
  const flags = ['--port', '0', '--enet', '--announce', 'Desk', '--announce-port', String(port)];
  const child = spawn(process.execPath, [COMMAND, 'serve', ...flags], { cwd: scratchFolder() });
  context.onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  const note = (text) => {
    output += text;
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', note);
  await vi.waitUntil(() => /phones.*--host 0\.0\.0\.0/.test(output) && output.includes('enet://127.0.0.1:'), 60_000);
  expect(String(await (await startAsker(context, port)).answerTo(query()))).toMatch(/Desk$/);
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
});
