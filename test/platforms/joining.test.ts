import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { startServer } from '../../mock-server/src/server/start-server.js';
import { dialWebSocket } from '../../mock-server/src/simulation/bot/dial-websocket.js';
import { runnerProject, setStage, until } from '../sdk/session/stage.js';
import { freeTcpPort } from '../support/free-port.js';
import { createProject } from '../support/godot.js';
import { posingAs } from './posing.js';

const ADVISER = `extends Node
const Advice = preload("res://addons/ghostline/transport/advice.gd")
const Endpoint = preload("res://addons/ghostline/transport/endpoint.gd")
func _ready():
	Probe.finish(Probe.args().urls.map(func(url): return Advice.for_silence(url, Endpoint.new(url, "", null).place())))
`;
const urlsOf = (hosts) => hosts.split(' ').map((host) => `ws://${host}:7480`);
const OWN = urlsOf('127.0.0.1 localhost [::1]');
const NEAR = urlsOf('192.168.0.7 10.1.2.3 172.31.0.1 169.254.1.1 Studio-Mac.local [fd12::1] [fe80::1]');
const FAR = urlsOf('race.example 172.32.0.1 110.1.2.3 10.example 127.example local.example [2001:db8::1]');

test.concurrent.for([
  ['linux', /Start one with "ghostline serve"/, /same Wi-Fi.*server\. The server needs.*--host 0\.0\.0\.0/],
  ['android', /this device itself/, /same Wi-Fi.*Nearby devices/],
  ['macos', /Start one/, /same Wi-Fi.*Local Network/],
])('on %s, the advice fits where the server is', async ([system, forOwn, forNear]) => {
  const project = createProject({ 'main.gd': ADVISER, ...posingAs(system) });
  const run = await project.run('main.gd', { args: { urls: [...OWN, ...NEAR, ...FAR] } });
  const each = (urls, advice) => urls.map(() => expect.stringMatching(advice));
  expect(await run.waitFor('done')).toEqual([
    ...each(OWN, forOwn),
    ...each(NEAR, forNear),
    ...each(FAR, /is online.*another network/),
  ]);
});

test.concurrent('a join that is refused, and then hung up on, gets in when the server is there', async (context) => {
  const port = await freeTcpPort();
  const game = runnerProject().start('game.tscn', { args: { url: `ws://127.0.0.1:${port}` } });
  await game.waitFor('connection_changed');
  await sleep(100);
  const rude = createServer((socket) => socket.destroy()).listen(port, '127.0.0.1');
  await once(rude, 'connection');
  await once(rude.close(), 'close');
  const server = await startServer({ port });
  context.onTestFinished(() => game.stop().finally(() => server.close()));
  await Promise.race([game.waitFor('joined'), game.waitFor('failed')]);
  expect(game.all('failed')).toEqual([]);
});

test.concurrent('a bot spells a room in its URL as Godot does, so a proxy sends both to one server', async (context) => {
  const { play, proxy } = await setStage(context);
  const room = `${String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))}é峡🏁`;
  const url = `${proxy.url}/?region=eu`;
  await play('', { args: { url, client: { room } } }).waitFor('joined');
  const before = proxy.requests.length;
  const bot = dialWebSocket(url, room)({ receive() {}, closed() {} });
  await until(() => proxy.requests.length > before);
  bot.close();
  expect(proxy.requests.at(-1)).toBe(proxy.requests[0]);
});

test.concurrent('an id that cannot be stored lasts for the run, and the developer hears of it once', async () => {
  const main = `extends Node
const PlayerId = preload("res://addons/ghostline/scene/player_id.gd")
func _ready():
	DirAccess.make_dir_recursive_absolute(PlayerId.PATH)
	Probe.finish([PlayerId.load_or_create(), PlayerId.load_or_create()])
`;
  const run = await createProject({ 'main.gd': main }).run('main.gd', { allow: /id will not last/ });
  const [first, second] = await run.waitFor('done');
  expect([first.length, second]).toEqual([32, first]);
  expect(run.lines.filter((line) => line.startsWith('WARNING'))).toHaveLength(1);
});
