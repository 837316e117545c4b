import { expect, test } from 'vitest';
import { startServer } from '../../../mock-server/src/server/start-server.js';
import { Connection, setStage, until } from './stage.js';

const { OFFLINE, CONNECTING, CONNECTED } = Connection;
const REJOINS = { args: { client: { auto_rejoin: true }, gates: [1000] } };
const statesOf = (game) => game.all('connection_changed').map(({ state }) => state);

async function restart({ onTestFinished }, { port }) {
  const next = await startServer({ port, racers: 1 });
  onTestFinished(() => next.close());
}

test.concurrent('a game waits out a stopped server, through a scene reload, and races on the next', async (context) => {
  const { server, play } = await setStage(context);
  const reloads = `
func setup() -> void:
	client.connection_changed.connect(func(state: int) -> void:
		if state == GhostlineClient.Connection.OFFLINE:
			get_tree().reload_current_scene.call_deferred())
`;
  const game = play(reloads, REJOINS);
  await game.waitFor('countdown_started');
  await server.close();
  // The last of these is the reloaded scene's own first attempt, which finds no server.
  await until(() => statesOf(game).length === 5);
  await restart(context, server);
  await until(() => game.all('countdown_started').length === 2);
  expect(statesOf(game)).toEqual([CONNECTING, CONNECTED, OFFLINE, CONNECTING, CONNECTING, CONNECTED]);
  expect([game.all('joined').length, game.all('race_ended').length, game.all('failed')]).toEqual([2, 1, []]);
});

test.concurrent('after a crash the race ends with no results, and the game is back in a lobby', async (context) => {
  const { server, proxy, play } = await setStage(context);
  const game = play('', REJOINS);
  await game.waitFor('race_started');
  proxy.blackHole();
  await server.close();
  await restart(context, server);
  proxy.restore();
  proxy.cut();
  await until(() => game.all('countdown_started').length === 2);
  expect(game.all('race_ended')).toMatchObject([{ results: [] }]);
  expect(game.all('failed')).toEqual([]);
});

test.concurrent('leave ends the waiting, and a kick or a wrong address still fails', async (context) => {
  const { server, play } = await setStage(context, { racers: 3 });
  const leaves = `
func setup() -> void:
	client.connection_changed.connect(func(state: int) -> void:
		if state == GhostlineClient.Connection.OFFLINE:
			client.leave()
			await get_tree().create_timer(3.5).timeout
			Probe.report("waited", {}))
`;
  const leaver = play(leaves, { args: { client: { auto_rejoin: true, room: 'other' } } });
  const kicked = play('', REJOINS);
  await Promise.all([leaver.waitFor('joined'), kicked.waitFor('joined')]);
  server.host.kick(server.host.seatsIn('default')[0], 'Out.', server.now());
  expect(await kicked.waitFor('failed')).toMatchObject({ message: 'Out.' });
  await server.close();
  expect(await play('', REJOINS).waitFor('failed')).toMatchObject({ code: 2 });
  await leaver.waitFor('waited');
  expect(statesOf(leaver)).toEqual([CONNECTING, CONNECTED, OFFLINE]);
});
