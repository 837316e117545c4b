import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { ERROR_CODES } from '../../mock-server/src/protocol/errors.js';
import { CLEAN_FINISH, Connection, gatesOf, resultOf } from '../sdk/session/stage.js';
import { scratchFolder } from '../support/godot.js';
import { needsProgram } from '../support/needs.js';
import { makeCertificate } from '../support/nginx.js';
import { DEAD, NAT64_PREFIX, SERVER, startLab } from './lab.js';
import { posingAs } from './posing.js';

const PLAYER = `
var frame_at := 0
var longest_frame := 0.0

func setup() -> void:
	if args.has("pem"):
		var certificate := X509Certificate.new()
		certificate.load_from_string(args.pem)
		client.tls_options = TLSOptions.client(certificate)
	client.joined.connect(func(_id: int) -> void: sum_up())
	client.failed.connect(func(_code: int, _message: String) -> void: sum_up())

func _process(_delta: float) -> void:
	if frame_at > 0:
		longest_frame = maxf(longest_frame, (Time.get_ticks_msec() - frame_at) / 1000.0)
	frame_at = Time.get_ticks_msec()

func sum_up() -> void:
	_process(0.0)
	var timeout: int = ProjectSettings.get_setting("network/limits/tcp/connect_timeout_seconds")
	Probe.report("dialled", {longest_frame = longest_frame, timeout = timeout})

func step() -> void:
	reaches(5.0)
`;
const LOOKUP_SECONDS = 6;
const LONG_COURSE = { gates: [10, 50, 150] };
const ENET_NOISE = /Connection to remote host failed|IPv6 server isn't supported|Sending failed/;
const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const secondsUntil = (game, event) => game.all(event)[0].at - game.all('connection_changed')[0].at;

async function expectResumedRace(game) {
  expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
  expect(gatesOf(game)).toEqual([0, 1, 2]);
  expect(game.all('joined')).toHaveLength(1);
  expect(game.all('connection_changed').map(({ state }) => state)).toContain(Connection.RECONNECTING);
}

describe.concurrent('a join', () => {
  test('gets past three dead addresses over each transport, and keeps the name that a proxy needs', async (context) => {
    const lab = await startLab(context);
    const { folder, pem } = makeCertificate('race.test');
    await lab.startBesideServer([here('virtual-host.mjs'), folder, 'race.test'], /listening/);
    lab.connect('wifi', 'ipv6Cell');
    lab.resolve([...DEAD.ipv6, DEAD.ipv4, SERVER]);
    const order = String(lab.onPhone('RESOLV_MULTI=on getent ahosts race.test')).match(/^\S+(?= +STREAM)/gm);
    expect(order.indexOf(SERVER)).toBe(3);
    for (const url of ['ws://race.test:7480', 'wss://race.test', 'enet://race.test']) {
      const game = lab.play(url, { script: PLAYER, args: { pem, client: { room: url[2] } }, allow: ENET_NOISE });
      expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
      expect(game.all('dialled')).toMatchObject([{ timeout: 30 }]);
      await game.stop();
    }
  });

  test.for(['ws://race.test:7480', 'enet://race.test'])('to %s waits for a slow resolver', async (url, context) => {
    const lab = await startLab(context);
    lab.resolve([SERVER], LOOKUP_SECONDS);
    const game = lab.play(url, { script: PLAYER });
    expect((await game.waitFor('dialled')).longest_frame).toBeLessThan(LOOKUP_SECONDS / 2);
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(secondsUntil(game, 'joined')).toBeGreaterThan(LOOKUP_SECONDS - 1);
  });

  test('over wss:// on a dead network blocks no frame, and names the lookup', async (context) => {
    const lab = await startLab(context);
    lab.resolve([], LOOKUP_SECONDS);
    const game = lab.play('wss://race.test', { script: PLAYER });
    expect((await game.waitFor('dialled')).longest_frame).toBeLessThan(LOOKUP_SECONDS / 2);
    expect(game.all('failed')).toMatchObject([
      { code: ERROR_CODES.unreachable, message: expect.stringMatching(/"race.test" could not be looked up.*online/) },
    ]);
  });

  test('on the local network outlasts a permission alert, and without leave names the setting', async (context) => {
    const lab = await startLab(context);
    lab.onPhone('ip route add unreachable 192.168.1.1');
    const play = () => lab.play('ws://192.168.1.1:7480', { files: posingAs('ios') });
    expect((await play().waitFor('failed')).message).toMatch(/same Wi-Fi.*Privacy & Security > Local Network/);
    const game = play();
    await game.waitFor('connection_changed');
    await sleep(6000);
    lab.onPhone('ip route delete unreachable 192.168.1.1');
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
  });
});

describe.concurrent('in mid-race, the racer keeps its seat', () => {
  test('from Wi-Fi to an IPv6-only network with NAT64', async (context) => {
    const lab = await startLab(context);
    await lab.startNat64();
    const game = lab.play('ws://race.test:7480', { script: PLAYER, args: LONG_COURSE });
    await game.waitFor('reached');
    lab.connect('ipv6Cell');
    lab.resolve([NAT64_PREFIX + SERVER]);
    await expectResumedRace(game);
  });

  test("to NAT64 with a bare IPv4 address, where the resolver is like Apple's", async (context) => {
    const lab = await startLab(context);
    await lab.startNat64();
    const resolver = join(scratchFolder(), 'resolver.so');
    execFileSync(needsProgram('cc'), ['-shared', '-fPIC', '-o', resolver, here('apple-resolver.c')]);
    const env = { LD_PRELOAD: resolver, NAT64_PREFIX };
    const game = lab.play(`ws://${SERVER}:7480`, { script: PLAYER, args: LONG_COURSE, env });
    await game.waitFor('reached');
    lab.connect('ipv6Cell');
    await expectResumedRace(game);
  });

  test('over ENet, on a network where the name has another address', async (context) => {
    const lab = await startLab(context);
    const game = lab.play('enet://race.test', { script: PLAYER, args: LONG_COURSE, allow: ENET_NOISE });
    await game.waitFor('reached');
    lab.connect('ipv4Cell');
    lab.onPhone(`ip route add blackhole ${SERVER}`);
    lab.resolve(['10.0.0.1']);
    await expectResumedRace(game);
  });

  test('on another network whose resolver is dead', async (context) => {
    const lab = await startLab(context);
    const game = lab.play('ws://race.test:7480', { script: PLAYER, args: LONG_COURSE });
    await game.waitFor('reached');
    lab.resolve([], 30);
    lab.connect();
    await game.waitFor('connection_changed', ({ state }) => state === Connection.RECONNECTING);
    await sleep(2000);
    lab.connect('ipv4Cell');
    await expectResumedRace(game);
  });
});
