import { expect, test } from 'vitest';
import { runScript } from '../../support/godot.js';

const drop = (args: Record<string, unknown>) =>
  runScript(new URL('contact.gd', import.meta.url), { args, fixedFps: 60 });

test.each(['CharacterBody3D', 'RigidBody3D', 'Node3D', 'CharacterBody2D', 'RigidBody2D', 'Node2D'])(
  'a %s touches its floor, and no longer once a script has lifted it',
  async (kind) => {
    expect(await drop({ kind })).toEqual({ landed: true, floor: 'Ground', lifted: false });
  },
);

test('a racer in a world with no colliders counts as grounded', async () => {
  expect(await drop({ kind: 'Node3D', has_ground: false })).toEqual({ landed: true, floor: null, lifted: true });
});

test('a body that stays a metre up rides on springs, unless it has gone along the floor first', async () => {
  const hovers = async (rolled) => (await drop({ kind: 'RigidBody3D', rolled })).lifted;
  expect([await hovers(0), await hovers(4)]).toEqual([true, false]);
});

test('a character that seemed to ride on springs, and then stands on its floor, has none', async () => {
  expect(await drop({ kind: 'CharacterBody3D', floats_first: true })).toMatchObject({ floated: true, lifted: false });
});

const drops = [2, 2.3, 2.6, 4].flatMap((height) => [0, 0.22].map((reach) => ({ height, reach })));
test.each(drops)(
  'a racer dropped from $height m touches at each bounce, $reach m up, and not in the air',
  async (args) => {
    const steps = await runScript(new URL('fall.gd', import.meta.url), { args, fixedFps: 60 });
    const fromFirstBounce = steps.slice(steps.findIndex(({ bounced }) => bounced));
    expect(fromFirstBounce.filter(({ bounced }) => bounced).length).toBeGreaterThan(3);
    expect(fromFirstBounce.filter(({ bounced, touches }) => bounced && !touches)).toEqual([]);
    expect(fromFirstBounce.filter(({ height, touches }) => height > 0.3 && touches)).toEqual([]);
  },
);
