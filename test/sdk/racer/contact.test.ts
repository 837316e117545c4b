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
