import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND } from '../../scripts/bundle.js';
import { startNodeIn } from '../support/node-process.js';
import { gameProject, writtenTuning } from './games.js';
import { expectHarmlessGhosts, sightingsOf } from './sightings.js';

/** A line from one of its four gates to the next leaves the road by 8 m. */
const ROAD = { radius: 50, halfWidth: 6 };
const metersOffCentre = ({ at: [x, , z] }) => Math.abs(Math.hypot(x - ROAD.radius, z) - ROAD.radius);

const TUNNEL = `format: ghostline-scenario
version: 1
course: circuit.json
network: mild
racers:
  - name: ada
    run: ada.glrun
    expect: { outcome: finished, strikes: 0, timeError: { max: 0.1 } }
faults:
  - { at: 8, cut: 15 }
`;

test('a new user drives two laps, restarts the server, beats that ghost among bots, and sends the run through a tunnel', async () => {
  const project = gameProject('trucks', { scene: 'circuit.tscn', tuning: writtenTuning('trucks'), tester: 'circuit' });
  const ghostline = (...args) => startNodeIn(project.folder, COMMAND, ...args);
  async function race(pace, ...flags) {
    const server = ghostline('serve', '--port', 0, ...flags);
    const args = { url: await server.url(), name: 'Ada', seed: 1, pace };
    const game = project.start(undefined, { args, engineArgs: ['--max-fps', '60'], timeoutSeconds: 240 });
    await game.waitFor('leaderboard', () => game.all('leaderboard').length === 2);
    await game.stop();
    server.child.kill();
    await server.ended;
    expect(game.all('corrected')).toEqual([]);
    return game;
  }

  const alone = await race(16);
  const [first] = alone.all('record');
  const board = (time) => [{ name: 'Ada', time, is_local: true }];
  expect(alone.all('leaderboard')).toEqual([[], board(first.time)]);
  expect(alone.all('ghost')).toEqual([]);

  const again = await race(18, '--bots', 2);
  const [second] = again.all('record');
  expect(second.previous).toBe(first.time);
  expect(second.time).toBeLessThan(first.time - 1);
  expect(again.all('leaderboard')).toEqual([board(first.time), board(second.time)]);
  expect(again.all('split')).toHaveLength(8);
  expect(again.all('split').at(-1)).toBeCloseTo(second.time - first.time, 0);
  expectHarmlessGhosts(again, ['Your best', 'bot-1', 'bot-2']);
  for (const name of ['Your best', 'bot-1', 'bot-2']) {
    const seen = sightingsOf(again, 'ghost_seen', name);
    const farSide = seen.findIndex(({ at }) => at[0] > 1.9 * ROAD.radius);
    // Past the line, a bot brakes straight ahead.
    const racing = seen.filter(({ time }) => time < seen[0].time + 0.9 * second.time);
    expect(farSide, name).toBeGreaterThan(0);
    expect(Math.max(...racing.map(metersOffCentre)), name).toBeLessThan(ROAD.halfWidth);
  }

  const saved = await ghostline('runs', '--save', 'ada.glrun', '--json').ended;
  expect(JSON.parse(saved.stdout).runs).toMatchObject([{ name: 'Ada', time: expect.closeTo(second.time, 2) }]);
  const exported = join(project.folder, 'circuit.json');
  await project.run('addons/ghostline/export_course.gd', {
    userArgs: ['circuit.tscn', exported],
    args: { url: '', name: '', seed: 1 },
    // The game's own timer is still waiting to spawn the truck.
    allow: /ObjectDB instances leaked/,
  });
  writeFileSync(join(project.folder, 'tunnel.yaml'), TUNNEL);
  expect(await ghostline('test', 'tunnel.yaml').ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('PASS'),
  });
}, 600_000);
