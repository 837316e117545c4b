import { fileURLToPath } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { CLEAN_FINISH, gatesOf, resultOf, runnerProject, setStage, until } from '../sdk/session/stage.js';
import { startNode } from '../support/node-process.js';
import { buildRelease, type Release } from '../support/release.js';
import { TcpProxy } from '../support/tcp-proxy.js';
import { GHOST_WATCHER } from '../transport/enet-stage.js';

const GATES = [20, 40, 60, 80];

let release: Release;
beforeAll(() => {
  release = buildRelease();
});

function startGame(addon, url, args = {}) {
  const project = runnerProject(GHOST_WATCHER);
  if (addon === 'released') release.installIn(project);
  return project.start('game.tscn', {
    timeoutSeconds: 100,
    args: { url, gates: GATES, field: 2, client: { player_name: addon }, ...args },
  });
}

async function expectCleanRace(games) {
  for (const game of games) {
    expect(await resultOf(game)).toMatchObject({ ...CLEAN_FINISH, rewarded: true, time: expect.closeTo(8, 0) });
    expect(gatesOf(game)).toEqual([0, 1, 2, 3]);
    expect(
      game
        .all('standings_changed')
        .at(-1)
        .standings.map(({ name }) => name)
        .sort(),
    ).toEqual(['new', 'released']);
    const [reach] = await game.waitFor('reach');
    expect(reach).toBeGreaterThan(70);
  }
}

const reconnected = (game) => game.all('connection_changed').filter(({ state }) => state === 2).length > 1;

test('the released addon and the new one race each other on the new server, through a cut', async (context) => {
  const { proxy, seats, server } = await setStage(context, { racers: 2, enet: true });
  const games = [startGame('released', proxy.url), startGame('new', proxy.url)];
  await Promise.all(games.map((game) => game.waitFor('checkpoint_passed')));
  const versions = Object.fromEntries(seats().map(({ identity, agreement }) => [identity.name, agreement.version]));
  expect(versions).toEqual({ released: 2, new: 3 });
  proxy.cut();
  await expectCleanRace(games);
  expect(games.map(reconnected)).toEqual([true, true]);

  const client = (name) => ({ client: { player_name: name, room: 'enet' } });
  await expectCleanRace(
    ['released', 'new'].map((addon) => startGame(addon, `enet://127.0.0.1:${server.port}`, client(addon))),
  );
});

test('the new addon races the released one on the released server, through a cut, with no warning', async (context) => {
  const serve = startNode(release.command, 'serve', '--port', 0, '--racers', 2, '--enet');
  const { port } = new URL(await serve.url());
  const proxy = await TcpProxy.start(Number(port));
  context.onTestFinished(() => proxy.close());
  const games = [startGame('released', proxy.url), startGame('new', proxy.url)];
  await Promise.all(games.map((game) => game.waitFor('checkpoint_passed')));
  proxy.cut();
  await until(() => games.every(reconnected));
  await expectCleanRace(games);

  const client = (name) => ({ client: { player_name: name, room: 'enet' } });
  await expectCleanRace(
    ['released', 'new'].map((addon) => startGame(addon, `enet://127.0.0.1:${port}`, client(addon))),
  );
});

test('the released addon goes on to the next level with a new one, and keeps its id', async (context) => {
  const { server } = await setStage(context, { racers: 2 });
  const script = `
static var track := 1

func _enter_tree() -> void:
	args.gates = [10 * track]

func setup() -> void:
	await client.race_ended
	track = 2
	get_tree().reload_current_scene()
`;
  const games = ['released', 'new'].map((addon) => {
    const project = runnerProject(script);
    if (addon === 'released') release.installIn(project);
    return project.start('game.tscn', {
      timeoutSeconds: 100,
      args: { url: server.url, client: { player_name: addon } },
    });
  });
  await until(() => games.every((game) => game.all('race_ended').length >= 2));
  for (const game of games) {
    expect(new Set(game.all('joined').map(({ racer_id }) => racer_id)).size).toBe(1);
    expect(game.all('race_ended')[1].results).toMatchObject(
      Array(2).fill({ ...CLEAN_FINISH, time: expect.closeTo(2, 0) }),
    );
  }
});

test('a password, a queue or a spectator fails the join on the released server, and says why', async () => {
  const url = await startNode(release.command, 'serve', '--port', 0).url();
  for (const [client, cause] of [
    [{ password: 'x' }, /does not support passwords/],
    [{ queue: 'cup' }, /does not support quick match/],
    [{ spectator: true }, /spectators/],
  ]) {
    const game = startGame('new', url, { client });
    expect(await game.waitFor('failed')).toMatchObject({ code: 4, message: expect.stringMatching(cause) });
    expect(game.all('joined')).toEqual([]);
  }
});

test("today's load generator races on the released server", async () => {
  const serve = startNode(release.command, 'serve', '--port', 0, '--racers', 2);
  const command = fileURLToPath(new URL('../../dist/ghostline.js', import.meta.url));
  const load = startNode(command, 'load', '--url', await serve.url(), '--rooms', 1, '--racers', 2, '--seconds', 3);
  expect(await load.ended).toMatchObject({ code: 0 });
});
