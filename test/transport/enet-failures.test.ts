import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ERROR_CODES } from '../../mock-server/src/protocol/errors.js';
import { startServer } from '../../mock-server/src/server/start-server.js';
import { InputError } from '../../mock-server/src/text/input-error.js';
import { bindUdp } from '../../mock-server/src/transport/udp.js';
import { DEMO, listFiles } from '../../scripts/paths.js';
import { posingAs } from '../platforms/posing.js';
import { until } from '../sdk/session/stage.js';
import { needsUnix } from '../support/needs.js';
import { ROUGH } from '../support/udp-relay.js';
import { setEnetStage } from './enet-stage.js';

const IN_LOBBY = { client: { auto_ready: false } };

test.concurrent('a refusal reaches the game over a rough link, with its sentence', async (context) => {
  const { play } = await setEnetStage(context, { admit: () => 'Only for the team.' }, ROUGH);
  expect(await play().waitFor('failed')).toMatchObject({ code: ERROR_CODES.refused, message: 'Only for the team.' });
});

test.concurrent('a game that is frozen while the server stops learns why when it wakes', async (context) => {
  needsUnix('stopping a process');
  const { play, server } = await setEnetStage(context);
  const game = play(IN_LOBBY);
  await game.waitFor('lobby_changed');
  process.kill(game.pid, 'SIGSTOP');
  await server.close('Back at noon.');
  process.kill(game.pid, 'SIGCONT');
  expect(await game.waitFor('failed')).toMatchObject({ code: ERROR_CODES.server_stopping, message: 'Back at noon.' });
});

test.concurrent('a game that leaves gives up its seat', async (context) => {
  const { play, left } = await setEnetStage(context);
  play(IN_LOBBY, 'func setup() -> void:\n\tclient.joined.connect(func(_id: int) -> void: client.leave())\n');
  await until(() => left.length > 0);
  expect(left).toEqual(['You left the room.']);
});

test.concurrent('where nothing answers, the failure names --enet', async (context) => {
  const { play, relay } = await setEnetStage(context);
  relay.isBlackHole = true;
  const { code, message } = await play().waitFor('failed');
  expect([code, message]).toEqual([ERROR_CODES.unreachable, expect.stringContaining('"ghostline serve --enet"')]);
});

test.concurrent('a web export is told to use WebSocket', async (context) => {
  const { play, relay } = await setEnetStage(context);
  const { code, message } = await play({}, '', posingAs('web')).waitFor('failed');
  expect([code, message]).toEqual([ERROR_CODES.bad_setup, expect.stringMatching(/no ENet.*Use ws:\/\/ or wss:\/\//)]);
  expect(relay.counts.forwarded).toBe(0);
});

test('the addon names no ENet class, so it loads in an engine without them', () => {
  const addon = join(DEMO, 'addons/ghostline');
  const scripts = listFiles(addon).filter((path) => path.endsWith('.gd'));
  const codeOf = (path) => readFileSync(join(addon, path), 'utf8').replace(/"(\\.|[^"\\\n])*"|#.*/g, '');
  expect(scripts).toContain('transport/enet_transport.gd');
  expect(scripts.filter((path) => /\bENet[A-Z]/.test(codeOf(path)))).toEqual([]);
});

test('a busy UDP port is named, and the TCP port is given back', async ({ onTestFinished }) => {
  const earlier = await startServer({ port: 0, enet: true });
  await earlier.close();
  const { port } = earlier;
  const squatter = await bindUdp(port, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  const starting = startServer({ port, enet: true });
  await expect(starting).rejects.toBeInstanceOf(InputError);
  await expect(starting).rejects.toThrow(`UDP port ${port}, which --enet needs, is already in use.`);
  await (await startServer({ port })).close();
});
