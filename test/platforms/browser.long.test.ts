import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer as createHttpsServer } from 'node:https';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { ERROR_CODES } from '../../mock-server/src/protocol/errors.js';
import { CLEAN_FINISH, Connection, resultOf, runnerProject, setStage, until } from '../sdk/session/stage.js';
import { useBrowser } from '../support/browser.js';
import { createProject } from '../support/godot.js';
import { makeCertificate } from '../support/nginx.js';
import { posingAs } from './posing.js';

// No web export can be built here. So Chromium shows each rule, and a Godot that poses as one must keep it.
const open = useBrowser();
const inPage = (protocol) =>
  runnerProject(`
func setup() -> void:
	preload("res://addons/ghostline/transport/browser.gd").page_protocol = "${protocol}"

func step() -> void:
	reaches(5.0)
`).write(posingAs('web'));

async function openHttpsPage({ onTestFinished }) {
  const { folder, pem } = makeCertificate('localhost');
  const site = createHttpsServer({ cert: pem, key: readFileSync(join(folder, 'privkey.pem')) }, (_, out) => out.end());
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void site.close());
  return open(`https://127.0.0.1:${site.address().port}/`, { ignoreHTTPSErrors: true, allow: /WebSocket/ });
}

/** How a socket first answers. It sends a byte that is no message, which a Ghostline server refuses by its close code. */
function tryInPage(url) {
  return new Promise((resolve) => {
    try {
      const socket = new WebSocket(url);
      socket.onopen = () => socket.send(Uint8Array.of(255));
      socket.onclose = ({ code }) => resolve(code);
    } catch (error) {
      resolve(error.name);
    }
  });
}

test('an https page reaches ws:// on this device only, and the addon refuses the rest at once', async (context) => {
  const { play, proxy } = await setStage(context);
  const page = await openHttpsPage(context);
  const far = proxy.url.replace('127.0.0.1', 'race.test');
  expect(await page.evaluate(tryInPage, far)).toBe('SecurityError');
  expect(await page.evaluate(tryInPage, proxy.url)).toBe(4000 + ERROR_CODES.malformed);

  expect(await play('', { project: inPage('https:'), args: { url: far } }).waitFor('failed')).toMatchObject({
    code: ERROR_CODES.bad_setup,
    message: expect.stringMatching(/https page.*Give a wss:\/\/ address/),
  });
  expect(await resultOf(play('', { project: inPage('https:') }))).toMatchObject(CLEAN_FINISH);
});

test('Chromium holds a handshake back until the one before it is given up', async (context) => {
  const { proxy } = await setStage(context);
  const page = await openHttpsPage(context);
  proxy.blackHole();
  await page.evaluate((url) => void Object.assign(globalThis, { stuck: new WebSocket(url) }), proxy.url);
  await until(() => proxy.requests.length === 1);
  proxy.restore();
  const second = page.evaluate(tryInPage, proxy.url);
  expect(await Promise.race([second, sleep(3000, 'waiting')])).toBe('waiting');
  await page.evaluate(() => globalThis.stuck.close());
  expect(await second).toBe(4000 + ERROR_CODES.malformed);
});

test('so in a browser the addon redials one at a time, gives up a stuck dial, and resumes', async (context) => {
  const { play, proxy } = await setStage(context);
  const game = play('', { project: inPage('http:'), args: { gates: [10, 200] } });
  await game.waitFor('reached');
  proxy.blackHole();
  await game.waitFor('connection_changed', ({ state }) => state === Connection.RECONNECTING);
  await until(() => proxy.requests.length === 4);
  await sleep(500);
  expect(proxy.swallowedAndOpen).toBe(1);
  proxy.restore();
  expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
});

test('a hidden tab that was sent more than it can hold takes none of it, and so resumes', async (context) => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  context.onTestFinished(() => void server.close());
  await once(server, 'listening');
  server.on('connection', (socket) => {
    socket.on('error', () => {});
    socket.on('message', ([count]) => Array.from({ length: count }, () => socket.send(Uint8Array.of(1))));
  });
  const main = `extends Node
const Socket = preload("res://addons/ghostline/transport/websocket_transport.gd")
func _ready():
	var socket := Socket.new(Probe.args().url, null, 0)
	socket.peer.max_queued_packets = 100
	var arrived: Array[PackedByteArray] = []
	while socket.poll(arrived) != Socket.Status.OPEN:
		await get_tree().process_frame
	var seen := []
	for count in [50, 200]:
		socket.send([count])
		OS.delay_msec(2000)
		seen.append([socket.poll(arrived) == Socket.Status.OPEN, arrived.size()])
	Probe.finish(seen)
`;
  const args = { url: `ws://127.0.0.1:${server.address().port}` };
  const run = await createProject({ 'main.gd': main, ...posingAs('web') }).run('main.gd', { args });
  expect(await run.waitFor('done')).toEqual([
    [true, 50],
    [false, 50],
  ]);
});
