import { expect, test } from 'vitest';
import { runScript } from '../../support/godot.js';

const near = (values: number[]) => values.map((value) => expect.closeTo(value, 3));

test('placement takes a model and a trailing camera along, and all markers agree on forward', async () => {
  const { noses, cameras, ...karts } = await runScript(new URL('placing.gd', import.meta.url), { fixedFps: 60 });
  const kart = { ball: near([0, 1, 0]), signals: [near([0, 0.5, 0])], nose: near([1, 0, 0]), camera: near([-4, 3, 0]) };
  expect(karts).toEqual({ sibling: kart, top_level: kart, following_root: kart, named: kart });
  expect(noses).toEqual([near([1, 1]), near([1, 1])]);
  expect(cameras).toEqual(near([-4, -4]));
});
