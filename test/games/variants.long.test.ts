import { expect, test } from 'vitest';
import { chooseNetwork } from '../../mock-server/src/simulation/network/choose-network.js';
import { openVenue, writtenTuning } from './games.js';

const GATES_ON_THE_FLOOR = ['online.tscn', ', 0, 2, ', ', 0, 0, '];
const ANIMATED_BY_FRAME = ['level.tscn', 'callback_mode_process = 0\n', ''];

test.concurrent.for([
  [
    'a centred capsule that comes back half inside the floor',
    'hopper',
    [GATES_ON_THE_FLOOR, ['player.tscn', '0, 0.55, 0)', '0, 0, 0)']],
  ],
  ['a ferry with a mover, animated once a frame', 'hiker', [ANIMATED_BY_FRAME]],
  ['a raft with no mover, animated once a frame', 'cave', [ANIMATED_BY_FRAME]],
  [
    'a truck in Godot Physics that comes back on the road',
    'trucks',
    [GATES_ON_THE_FLOOR, ['project.godot', 'Jolt Physics', 'GodotPhysics3D']],
  ],
])('%s earns no strike on a hotspot', async ([, game, edits], context) => {
  const venue = await openVenue(context, { racers: 1, mode: 'enforce', network: chooseNetwork('field') });
  const run = venue.play(game, { tuning: writtenTuning(game), edits, seed: 3 });
  await Promise.race([run.waitFor('race_ended'), run.waitFor('corrected')]);
  expect(venue.violations).toEqual([]);
  expect((await venue.report).racers).toMatchObject([{ outcome: 'finished' }]);
});
