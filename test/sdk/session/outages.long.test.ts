import { setTimeout as sleep } from 'node:timers/promises';
import { deflateSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { clientCodec } from '../../../mock-server/src/protocol/client-messages.js';
import { ERROR_CODES } from '../../../mock-server/src/protocol/errors.js';
import { MAX_NAME_BYTES, MAX_ROOM_SIZE } from '../../../mock-server/src/protocol/limits.js';
import { serverCodec } from '../../../mock-server/src/protocol/server-messages.js';
import { needsUnix } from '../../support/needs.js';
import { CLEAN_FINISH, Connection, gatesOf, resultOf, setStage, until } from './stage.js';

// These tests only wait, so they can all do it at once.
vi.setConfig({ maxConcurrency: 10 });

const LONG = { timeoutSeconds: 240 };

async function freeze(game, seconds, meanwhile = async () => {}) {
  needsUnix('stopping a process');
  process.kill(game.pid, 'SIGSTOP');
  await Promise.all([sleep(seconds * 1000), meanwhile()]);
  process.kill(game.pid, 'SIGCONT');
}

/** A racer with the longest legal name, who says ready and then never moves. */
function addIdler(server, index) {
  const say = (message) => listener.receive(clientCodec.encode(message, 2), server.now());
  const send = (bytes) => {
    const { type, start } = serverCodec.decode(bytes, 2);
    if (type === 'countdown') queueMicrotask(() => say({ type: 'acknowledge', start }));
  };
  const listener = server.host.accept({ send, sendUnreliable() {}, close() {}, bufferedBytes: 0 }, server.now());
  const outline = deflateSync(JSON.stringify({ ...server.host.raceRoom('default').course, geometry: null }));
  const name = String(index).padEnd(MAX_NAME_BYTES, 'x');
  const seat = { token: new Uint8Array(), received: 0, room: 'default', name, playerId: name, credentials: '' };
  say({ type: 'hello', version: 2, kind: 'race', ...seat, outline });
  say({ type: 'ready', ready: true });
}

describe.concurrent('long outages', () => {
  test('after 120 s of black hole every crossing counts, with its true time', async (context) => {
    const { play, proxy } = await setStage(context);
    const game = play('func step() -> void:\n\treaches(600)', { ...LONG, args: { gates: [100, 600, 1100, 1250] } });
    await game.waitFor('race_started');
    proxy.blackHole();
    await sleep(120_000);
    proxy.restore();
    expect(await resultOf(game)).toMatchObject({ ...CLEAN_FINISH, stalled: false });
    expect(gatesOf(game)).toEqual([0, 1, 2, 3]);
    expect(Math.abs(game.all('checkpoint_passed')[1].time - game.all('reached')[0].time)).toBeLessThan(0.5);
  });

  test('past the time that the seat is kept, the game is told why it ended', async (context) => {
    const { play, proxy } = await setStage(context, { racers: 2 });
    const game = play('', LONG);
    const joined = await game.waitFor('joined');
    proxy.blackHole();
    const failure = await game.waitFor('failed');
    expect(failure).toMatchObject({ code: ERROR_CODES.connection_lost, message: expect.stringMatching(/two minutes/) });
    expect(failure.at - joined.at).toBeGreaterThan(120);
    expect(game.all('connection_changed').at(-1).state).toBe(Connection.OFFLINE);
    expect(proxy.requests.length).toBeLessThan(90);
  });

  test('an uplink that stalls for 10 s and then for 25 s costs no strike and no gate', async (context) => {
    const { play, proxy } = await setStage(context);
    const game = play('', { ...LONG, args: { gates: [50, 200, 300, 450] } });
    await game.waitFor('race_started');
    for (const [seconds, index] of [
      [10, 0],
      [25, 2],
    ]) {
      proxy.stall('up');
      await sleep(seconds * 1000);
      proxy.restore();
      await game.waitFor('checkpoint_passed', (gate) => gate.index === index);
    }
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(gatesOf(game)).toEqual([0, 1, 2, 3]);
  });

  test("a room's creator who switches app for 30 s keeps room and seat, and survives ten hitches", async (context) => {
    const { play, seats } = await setStage(context);
    const script = `
func setup() -> void:
	client.auto_ready = false
	await client.event_received
	client.set_ready(true)

func step() -> void:
	for x in range(5, 55, 5):
		if reaches(x):
			OS.delay_msec(300)
`;
    const game = play(script, { ...LONG, args: { gates: [60] } });
    await game.waitFor('lobby_changed');
    const frozen = freeze(game, 30);
    await sleep(20_000);
    seats()[0].send({ type: 'event', name: 'go', json: 'null' });
    await frozen;
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(game.all('joined')).toHaveLength(1);
    expect(game.all('reached')).toHaveLength(10);
  });

  test("a resume into the largest legal race fits Godot's buffer", async (context) => {
    const { play, proxy, server } = await setStage(context, { racers: MAX_ROOM_SIZE });
    const game = play('', { ...LONG, args: { gates: [1000] } });
    await game.waitFor('lobby_changed', ({ racers }) => racers[0].ready);
    for (let index = 1; index < MAX_ROOM_SIZE; index++) addIdler(server, index);
    await game.waitFor('race_started');
    proxy.blackHole();
    server.host.raceRoom('default').stop('The race was stopped for this test. '.repeat(5), server.now());
    proxy.restore();
    proxy.closeDead();
    const { results } = await game.waitFor('race_ended');
    expect(results).toHaveLength(MAX_ROOM_SIZE);
    expect(game.all('failed')).toEqual([]);
  });

  test('a large course goes up a slow path without the link looking dead', async (context) => {
    const { play, proxy, server } = await setStage(context);
    proxy.delayMs = 150;
    const game = play(ROUGH_GROUND, LONG);
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(server.host.seatsIn('default')[0].seat.bytesUp).toBeGreaterThan(500_000);
    expect(game.all('connection_changed')).toHaveLength(2);
  });

  test('a peer that accepts the connection and says nothing is unreachable', async (context) => {
    const { play, proxy } = await setStage(context);
    proxy.blackHole();
    expect(await play('', LONG).waitFor('failed')).toMatchObject({ code: ERROR_CODES.unreachable });
  });
});

// Not among the others, as its eight clients need a machine that keeps up.
test('a game frozen for 10 s among eight loses no event, and its ghosts are soon in the present', async (context) => {
  const { play, seats, heard } = await setStage(context, { racers: 8 });
  const args = { gates: [60, 250] };
  const others = play(SEVEN_CLIENTS, { ...LONG, args });
  const game = play(WATCHES_GHOSTS, { ...LONG, args: { ...args, client: { player_name: 'frozen' } } });
  await until(() => game.all('ghost_added').length === 7);
  const isAway = ({ racers }) => racers.some(({ name, away }) => away && name === 'frozen');
  await freeze(game, 10, async () => {
    // The server does not count its own pauses as silence, so on a busy machine this takes longer.
    await Promise.all([others.waitFor('lobby_changed', isAway), sleep(9800)]);
    // The present is where the others really are, as a busy machine slows their game down.
    const json = String(heard.states.at(-1).position.x);
    for (const seat of seats()) seat.send({ type: 'event', name: 'meanwhile', json });
  });
  // A second's worth, counted so that it does not measure how busy the machine is.
  expect((await game.waitFor('present')).frames).toBeLessThan(60);
  expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
  expect(game.all('event_received')).toHaveLength(1);
  expect(gatesOf(game)).toEqual([0, 1]);
});

const SEVEN_CLIENTS = `
func setup() -> void:
	for _index in 6:
		var other := GhostlineClient.new()
		other.server_url = args.url
		other.racer = racer
		add_child(other)
`;

const WATCHES_GHOSTS = `
var ghosts: Array[Node3D] = []
var frame_at := 0
var present_x := INF

func setup() -> void:
	client.event_received.connect(func(_name: String, x: float) -> void: present_x = x)
	client.ghost_added.connect(func(_id: int, ghost: Node) -> void: ghosts.append(ghost))

func _process(_delta: float) -> void:
	var has_thawed := racing and Time.get_ticks_msec() - frame_at > 9000
	frame_at = Time.get_ticks_msec()
	if has_thawed:
		var thawed_in := Engine.get_process_frames()
		while lateness() > 2:
			await get_tree().process_frame
		Probe.report("present", {frames = Engine.get_process_frames() - thawed_in})

func lateness() -> float:
	return ghosts.map(func(ghost: Node3D) -> float: return (present_x - ghost.position.x) / SPEED).max()
`;

const ROUGH_GROUND = `
func setup() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var faces := PackedVector3Array()
	for triangle in 25000:
		var corner := Vector3(triangle % 200, -30, floori(triangle / 200.0))
		for _point in 3:
			faces.append(corner + Vector3(random.randf(), random.randf(), random.randf()))
	var shape := CollisionShape3D.new()
	shape.shape = ConcavePolygonShape3D.new()
	shape.shape.set_faces(faces)
	var ground := StaticBody3D.new()
	ground.add_child(shape)
	add_child(ground)
`;
