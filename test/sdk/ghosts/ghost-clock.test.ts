import { expect, test } from 'vitest';
import { runScript } from '../../support/godot.js';

const FRAME = 1 / 60;
const steady = (count) => Array(count).fill(FRAME);

/** How far the ghosts' clock moves in each of these frames. */
function stepsFor(frames) {
  return runScript(`extends Node
const GhostClock = preload("res://addons/ghostline/ghosts/playback/ghost_clock.gd")
func _ready():
\tvar clock := GhostClock.new()
\tvar now := 0.0
\tvar shown := clock.follow(now)
\tvar steps := []
\tfor seconds: float in ${JSON.stringify(frames)}:
\t\tnow += seconds
\t\tsteps.append(clock.follow(now) - shown)
\t\tshown += steps.back()
\tProbe.finish(steps)
`);
}

test('a dropped frame moves ghosts by less than its length, and the rest is made up gently', async () => {
  const [long, ...after] = (await stepsFor([...steady(60), 4 * FRAME, ...steady(30)])).slice(60);
  expect(long / FRAME).toBeCloseTo(2.5);
  expect(Math.max(...after) / FRAME).toBeCloseTo(1.1);
  expect(after.reduce((sum, step) => sum + step, long) / FRAME).toBeCloseTo(34);
});

test.each([
  ['a freeze', [...steady(60), 1, FRAME]],
  ['a steady 10 frames a second', Array(20).fill(0.1)],
])('%s is followed as it is', async (_name, frames) => {
  expect(await stepsFor(frames)).toEqual(frames.map((seconds) => expect.closeTo(seconds, 5)));
});
