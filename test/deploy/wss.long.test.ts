import { afterAll, expect, test } from 'vitest';
import { ERROR_CODES } from '../../mock-server/src/protocol/errors.js';
import { startServer } from '../../mock-server/src/server/start-server.js';
import { CLEAN_FINISH, resultOf, runnerProject, until } from '../sdk/session/stage.js';
import { freeTcpPort } from '../support/free-port.js';
import { beforeAllIfAble } from '../support/needs.js';
import { makeCertificate, type Nginx, startNginx } from '../support/nginx.js';

const TRUSTING = `
func setup() -> void:
	client.auto_ready = false
	client.lobby_changed.connect(func(racers: Array[GhostlineRacer]) -> void: client.set_ready(racers.size() == 2))
	if args.has("pem"):
		var certificate := X509Certificate.new()
		certificate.load_from_string(args.pem)
		client.tls_options = TLSOptions.client(certificate)
	for room: String in args.get("rooms", []):
		seat(room)
	for queue: String in args.get("queues", []):
		fill(queue)

func seat(room: String, queue := "") -> GhostlineClient:
	var other := GhostlineClient.new()
	other.server_url = client.server_url
	other.tls_options = client.tls_options
	other.room = room
	other.queue = queue
	other.racer = Node3D.new()
	other.auto_ready = false
	other.add_child(other.racer)
	add_child(other)
	return other

func fill(queue: String) -> void:
	var last: GhostlineClient
	for room: String in ["default", "default", "1", "friends"]:
		last = seat(room, queue)
		await last.joined
	last.list_rooms()
	var players := {}
	for room: GhostlineRoom in (await last.rooms_listed)[0]:
		players[room.name] = room.players
	Probe.report("listed", players)
`;

let servers = [];
let nginx: Nginx;

beforeAllIfAble(async () => {
  servers = await Promise.all([1, 2].map(() => startServer({ port: 0, racers: 2 })));
  nginx = await startNginx(servers.map(({ port }) => port));
}, 900_000);

afterAll(async () => {
  await nginx?.stop();
  await Promise.all(servers.map((server) => server.close()));
});

function play(args, options = {}) {
  const defaults = { url: `wss://localhost:${nginx.port}`, pem: nginx.pem, gates: [5, 10] };
  return runnerProject(TRUSTING).start('game.tscn', {
    timeoutSeconds: 100,
    args: { ...defaults, ...args },
    ...options,
  });
}

const seatsByServer = (room) => servers.map(({ host }) => host.seatsIn(room).length);

test("a room's racers meet behind nginx, and finish", async () => {
  const games = [1, 2].map(() => play({ client: { room: '峡谷 №1 & 🏁' } }));
  for (const game of games) {
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(game.all('ghost_added')).toHaveLength(1);
  }
});

test('rooms in any script spread over both servers, and none is split', async () => {
  const names = ['', 'a b', 'a+b', 'каньон', 'غرفة', '?room=x#y', ...Array.from('ABCDEFGHIJKLMNOPQRST')];
  play({ rooms: [...names, ...names], client: { auto_join: false } });
  await until(() => names.every((room) => seatsByServer(room).reduce((sum, count) => sum + count) === 2));
  expect(new Set(names.map((room) => seatsByServer(room).join()))).toEqual(new Set(['2,0', '0,2']));
});

test('quick match, a named public room and the list of a queue all reach one server', async () => {
  const queues = ['峡谷 & 🏁', ...Array.from('ABCDEFGHIJKL')];
  const game = play({ queues, client: { auto_join: false } });
  await until(() => game.all('listed').length === queues.length);
  const rooms = { 1: 3, friends: 1 };
  expect(game.all('listed')).toEqual(queues.map(() => rooms));
  expect(new Set(queues.map((queue) => seatsByServer(`${queue}/1`).join()))).toEqual(new Set(['3,0', '0,3']));
});

test.concurrent.each([
  [
    'no trust in its certificate',
    async () => ({ pem: undefined }),
    /no certificate that this game trusts.*tls_options/,
  ],
  ['trust in another', async () => ({ pem: makeCertificate('localhost').pem }), /no certificate that this game trusts/],
  ['another name', async () => ({ url: `wss://127.0.0.1:${nginx.port}` }), /trusts for "127.0.0.1". Check its name/],
  ['another path', async () => ({ url: `wss://localhost:${nginx.port}/api` }), /good certificate.*Check the path/],
  ['a server without TLS', async () => ({ url: `wss://127.0.0.1:${servers[0].port}` }), /use ws:\/\//],
  ['no server', async () => ({ url: `wss://127.0.0.1:${await freeTcpPort()}` }), /No server answered/],
])('wss:// with %s fails, and says why', async (_, makeArgs, message) => {
  const game = play(
    { ...(await makeArgs()), client: { room: 'refused' } },
    { allow: /TLS|mbedtls|status code|handshake|response headers/i },
  );
  expect(await game.waitFor('failed')).toMatchObject({
    code: ERROR_CODES.unreachable,
    message: expect.stringMatching(message),
  });
  expect(seatsByServer('refused')).toEqual([0, 0]);
});
