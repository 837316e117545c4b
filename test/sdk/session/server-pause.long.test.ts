import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { COMMAND } from '../../../scripts/bundle.js';
import { needsUnix } from '../../support/needs.js';
import { startNode } from '../../support/node-process.js';
import { CLEAN_FINISH, Connection, resultOf, runnerProject } from './stage.js';

const REPORTS_ITS_FINISH = `
func step() -> void:
	reaches(20.0)
	reaches(args.gates[-1])
`;

test('games that finish while the server is stopped for 20 s keep their times and their order', async () => {
  const server = startNode(COMMAND, 'serve', '--port', 0, '--racers', 2, '--stall-credit', 0.5);
  const url = await server.url();
  const games = [10, 7].map((speed) =>
    runnerProject(
      `${REPORTS_ITS_FINISH}\nfunc setup() -> void:\n\tspeed = ${speed}\n\tcourse.tuning.max_horizontal_speed = 10.0\n`,
    ).start('game.tscn', {
      timeoutSeconds: 120,
      args: { url, gates: [10, 50, 120], client: { player_id: `speed-${speed}` } },
    }),
  );
  await games[0].waitFor('reached');
  needsUnix('stopping a process');
  server.child.kill('SIGSTOP');
  await sleep(20_000);
  server.child.kill('SIGCONT');
  for (const [index, game] of games.entries()) {
    const result = await resultOf(game);
    expect(result).toMatchObject({ ...CLEAN_FINISH, place: index + 1 });
    expect(Math.abs(result.time - game.all('reached')[1].time)).toBeLessThan(0.15);
    expect(game.all('connection_changed').map(({ state }) => state)).toContain(Connection.RECONNECTING);
  }
  expect(server.output.stdout).toMatch(/paused for 2\d\.\d\d s/);
  expect(server.output.stdout).not.toMatch(/outage|behind the race clock/);
});
