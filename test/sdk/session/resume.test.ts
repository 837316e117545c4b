import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { ERROR_CODES } from '../../../mock-server/src/protocol/errors.js';
import { CLEAN_FINISH, Connection, gatesOf, Outcome, resultOf, setStage, until } from './stage.js';

const statesOf = (game) => game.all('connection_changed').map(({ state }) => state);
const sendEvent = (seat, number) => seat.send({ type: 'event', name: 'count', json: JSON.stringify([number]) });

describe.concurrent('an outage', () => {
  test('that swallows everything is noticed within 5 s, and a gate crossed in it counts', async (context) => {
    const { play, proxy, seats, server } = await setStage(context);
    const script = `
func setup() -> void:
	client.connection_changed.connect(func(state: GhostlineClient.Connection) -> void:
		Probe.report("sim", [state, client.get_sim_time()]))

func step() -> void:
	reaches(20)
`;
    const game = play(script, { args: { gates: [20, 70] } });
    await game.waitFor('race_started');
    proxy.blackHole();
    const lostAt = server.now() - server.host.raceRoom('default').live.startsAt;
    const [, noticedAtSim] = await game.waitFor('sim', ([state]) => state === Connection.RECONNECTING);
    expect(noticedAtSim - lostAt).toBeLessThan(5);
    proxy.restore();
    const { time } = await game.waitFor('checkpoint_passed');
    expect(time).toBeGreaterThanOrEqual(1.99);

    // The old socket was half open all along.
    proxy.closeDead();
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(gatesOf(game)).toEqual([0, 1]);
    expect(game.all('joined')).toHaveLength(1);
    expect(seats().map((seat) => seat.connection !== null)).toEqual([true]);
    expect(statesOf(game).at(-1)).toBe(Connection.CONNECTED);
  });

  test('of any kind loses no event and no state, and doubles none', async (context) => {
    const { play, proxy, seats, heard } = await setStage(context);
    const game = play('', { allow: /Mind the gap/ });
    await game.waitFor('race_started');
    seats()[0].send({ type: 'notice', text: 'Mind the gap.' });
    const faults = [() => proxy.cut(), () => seats()[0].disconnect('reconnect', 'Resume.'), () => proxy.cut()];
    let sent = 0;
    for (const [index, fault] of faults.entries()) {
      if (index !== 1) proxy.stall(index === 0 ? 'up' : 'down');
      for (let count = 0; count < 300; count++) sendEvent(seats()[0], sent++);
      await sleep(300);
      fault();
      proxy.restore();
      await game.waitFor('event_received', ({ data }) => data[0] === sent - 1);
      await until(() => proxy.requests.length > index + 1 && seats()[0].connection);
    }
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(game.all('event_received').map(({ data }) => data[0])).toEqual([...Array(sent).keys()]);
    expect(game.lines.filter((line) => line.startsWith('WARNING'))).toEqual(['WARNING: Ghostline: Mind the gap.']);
    const gaps = heard.states.slice(1).map(({ sim }, index) => sim - heard.states[index].sim);
    expect(Math.min(...gaps)).toBeGreaterThan(0);
    expect(Math.max(...gaps)).toBeLessThan(0.26);
  });

  test('is not what a game that was itself frozen has had', async (context) => {
    const { play, proxy } = await setStage(context);
    const game = play('func step() -> void:\n\tif reaches(5):\n\t\tOS.delay_msec(5000)', { args: { gates: [15] } });
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(statesOf(game)).toEqual([Connection.CONNECTING, Connection.CONNECTED]);
    expect(proxy.requests).toHaveLength(1);
  });

  test('a frozen game learns its disqualification and result once, though the server closes', async (context) => {
    const { play, server, heard } = await setStage(context);
    const script = `
var leaps := 0

func setup() -> void:
	client.corrected.connect(func(_reason: String) -> void: _passed_marks.clear())

func step() -> void:
	if reaches(2):
		racer.position.z += 15
		leaps += 1
		if leaps == 3:
			for _tick in 3:
				await get_tree().physics_frame
			OS.delay_msec(1000)
`;
    const game = play(script, { args: { gates: [500] } });
    await until(() => heard.violations.length === 3);
    void server.close('Closing for the night.');
    expect(await game.waitFor('failed')).toMatchObject({
      code: ERROR_CODES.server_stopping,
      message: 'Closing for the night.',
    });
    expect(game.all('disqualified')).toMatchObject([{ reason: expect.stringContaining('Third strike') }]);
    expect(game.all('race_ended')).toMatchObject([{ results: [{ outcome: Outcome.DISQUALIFIED, strikes: 3 }] }]);
  });
});
