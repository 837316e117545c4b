import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { encodeReply, isQuery } from '../../mock-server/src/protocol/discovery.js';
import { runnerProject } from '../sdk/session/stage.js';
import { BAD_TEXT } from '../sdk/wire/mutations.js';
import { createProject, runScript } from '../support/godot.js';
import { needsLinux } from '../support/needs.js';
import { LOOPBACK_BROADCAST, reserveAnnouncePort, startAnnouncing } from './stage.js';

function list({ onTestFinished }, port, address = LOOPBACK_BROADCAST, options = {}) {
  if (address === LOOPBACK_BROADCAST) needsLinux('a broadcast on loopback');
  const project = createProject({ 'lister.gd': new URL('lister.gd', import.meta.url) });
  const run = project.start('lister.gd', { args: { address, port }, ...options });
  onTestFinished(() => run.stop());
  return run;
}

const reply = (fields = {}) =>
  Buffer.from(encodeReply({ serverId: 1, port: 9, enet: false, racers: 0, address: '', name: 'a', ...fields }));

test.concurrent('several servers on one machine are listed by name, and one that stops is dropped', async (context) => {
  const { port } = await reserveAnnouncePort(context);
  const canyon = await startAnnouncing(context, port, '峡谷 [b]🏁', { enet: true });
  const desk = await startAnnouncing(context, port, 'Desk');
  const lister = list(context, port);
  const canyonEntry = {
    name: '峡谷 [b]🏁',
    url: canyon.url,
    enet_url: `enet://127.0.0.1:${canyon.port}`,
    compatible: true,
  };
  const deskEntry = { name: 'Desk', url: desk.url, enet_url: '', compatible: true };
  expect(await lister.waitFor('servers', (servers) => servers.length === 2)).toEqual([deskEntry, canyonEntry]);
  const changes = lister.all('servers').length;
  await desk.close();
  await vi.waitUntil(() => lister.all('servers').length > changes, 50_000);
  expect(lister.all('servers').slice(changes)).toEqual([[canyonEntry]]);
});

test.concurrent('bad replies are ignored, and a server of another protocol is marked', async (context) => {
  const { port, socket } = await reserveAnnouncePort(context);
  const withByte = (bytes, at, value) => bytes.fill(value, at, at + 1);
  const noise = fc.sample(fc.uint8Array({ maxLength: 300 }), { seed: 1, numRuns: 40 });
  const bad = [
    ...Array.from(reply(), (_, length) => reply().subarray(0, length)),
    ...noise.map((bytes) => Buffer.concat([reply().subarray(0, 13), Buffer.of(2), bytes])),
    ...[withByte(reply(), 0, 0), withByte(reply(), 4, 1), withByte(reply(), 5, 2), withByte(reply(), 13, 2)],
    ...[reply({ port: 0 }), reply({ address: 'example.invalid/x' }), reply({ name: 'x'.repeat(300) })],
  ];
  const newer = withByte(reply({ serverId: 2, port: 10, address: '::1', name: 'two\nlines' }), 6, 4);
  socket.on('message', (query, from) => {
    if (isQuery(query)) for (const bytes of [...bad, newer]) socket.send(bytes, from.port, from.address);
  });
  expect(await list(context, port, undefined, { allow: BAD_TEXT }).waitFor('servers')).toEqual([
    { name: 'twolines', url: 'ws://[::1]:10', enet_url: '', compatible: false },
  ]);
});

test.concurrent('an address that is none gets a warning with the cure', async (context) => {
  const { port } = await reserveAnnouncePort(context);
  const lister = list(context, port, 'the office', { allow: /GhostlineDiscovery/ });
  await vi.waitUntil(() => lister.lines.some((line) => /"the office".*Set an IPv4 address/.test(line)), 50_000);
  expect(lister.all('servers')).toEqual([]);
});

test('a search goes to each private network, unless an address or the environment says otherwise', async () => {
  const targets = await runScript(`extends Node
const Targets = preload("res://addons/ghostline/discovery/query_targets.gd")
func _ready() -> void:
	var own := ["127.0.0.1", "192.168.43.1", "192.168.43.2", "10.1.2.3", "172.20.10.2", "172.32.0.1", "fe80::1"]
	Probe.finish([Array(Targets.broadcasts(own)), Array(Targets.of(" 192.0.2.7 ")), Array(Targets.of(""))])
`);
  const broadcasts = ['255.255.255.255', '192.168.43.255', '10.1.2.255', '172.20.10.255'];
  expect(targets).toEqual([broadcasts, ['192.0.2.7'], [LOOPBACK_BROADCAST]]);
});

test('a server that answers on two networks, or has restarted, is listed once', async () => {
  const replies = [
    [reply(), '10.0.0.1'],
    [reply(), '10.0.1.1'],
    [reply({ serverId: 2, name: 'restarted' }), '10.0.0.1'],
  ].map(([bytes, source]) => [bytes.toString('hex'), source]);
  const script = `extends Node
const Sighting = preload("res://addons/ghostline/discovery/sighting.gd")
func _ready() -> void:
	var servers := preload("res://addons/ghostline/discovery/server_list.gd").new()
	for reply: Array in Probe.args().replies:
		servers.add(Sighting.from_reply(reply[0].hex_decode(), reply[1]))
	Probe.finish(servers.sorted().map(func(server: GhostlineServer) -> Array: return [server.name, server.url]))
`;
  expect(await runScript(script, { args: { replies } })).toEqual([['restarted', 'ws://10.0.0.1:9']]);
});

test("the docs' example lists a server with its racers, and joins it", async (context) => {
  needsLinux('a broadcast on loopback');
  const { port } = await reserveAnnouncePort(context);
  const server = await startAnnouncing(context, port, 'Kitchen table');
  const page = readFileSync(new URL('../../docs/playtest.md', import.meta.url), 'utf8');
  const project = runnerProject(`
var menu := preload("res://menu.gd").new()

func setup() -> void:
	menu.client = client
	menu.discovery.address = args.address
	menu.discovery.port = int(args.port)
	menu.child_entered_tree.connect(_press, CONNECT_DEFERRED)
	menu.discovery.servers_changed.connect(func(servers: Array[GhostlineServer]) -> void: Probe.report("listed", servers.size()))
	add_child(menu)

func _press(child: Node) -> void:
	if child is Button:
		Probe.report("button", child.text)
		child.pressed.emit()
`).write({ 'menu.gd': page.match(/```gdscript\n(.*?)```/s)[1] });
  const args = { url: '', address: LOOPBACK_BROADCAST, port, client: { auto_join: false, auto_ready: false } };
  const games = [];
  for (const racers of [0, 1]) {
    const game = project.start('game.tscn', { args });
    games.push(game);
    await game.waitFor('joined');
    await game.waitFor('listed', (count) => count === 0);
    expect(game.all('button')).toEqual([`Kitchen table (${racers} racing)`]);
  }
  expect(server.host.seatsIn('default')).toHaveLength(2);
  await Promise.all(games.map((game) => game.stop()));
});
