import { expect, test } from 'vitest';
import { decodeInputs } from '../../mock-server/src/verify/inputs.js';
import { DRIFT_BUDGET_SECONDS } from '../../mock-server/src/verify/judge.js';
import { scratchFolder } from '../support/godot.js';
import { evidenceOf, TestGame } from './games.js';
import { encodeInputs } from './inputs.js';

const PROCESS = 'func _physics_process(delta):';
const HIT_STOP = `var steps := 0

func freeze():
\tget_tree().paused = true
\tget_tree().create_timer(0.1).timeout.connect(get_tree().set_pause.bind(false))

${PROCESS}
\tsteps += int(velocity.z < -1)
\tif velocity.z < -1 and steps % 15 == 0: freeze.call_deferred()`;
const STILL_COUNTDOWN = `func _enter_tree():
\t$"../Client".countdown_started.connect(get_tree().set_pause.bind(true).unbind(1))
\t$"../Client".race_started.connect(get_tree().set_pause.bind(false))

${PROCESS}`;
const PAUSE_KEY = `func _process(_delta):
\tif Input.is_action_just_pressed("leap"): get_tree().paused = true

${PROCESS}`;

const strafer = (...edits) => new TestGame('strafer', scratchFolder(), 'Jolt Physics').edit(...edits);
const seeds = (plan) => [3, 4, 5, 6, 7, 8].map((seed) => ({ seed, ...plan }));

test.each([
  ['whose player pauses, and changes keys meanwhile', [], { pausesEvery: 0.7 }],
  ['that freezes itself for a moment', [['player.gd', PROCESS, HIT_STOP]], {}],
  ['that stands still for the countdown', [['player.gd', PROCESS, STILL_COUNTDOWN]], {}],
  ['whose racer is held by a correction', [], { struckAt: 2 }],
])('honest runs of a game %s are verified', async (_, edits, plan) => {
  const game = strafer(...edits);
  const verdicts = await game.verifyAll(await game.makeAll(seeds(plan)));
  expect(verdicts.map(({ status, reason }) => `${status} ${reason}`.trim())).toEqual(seeds().map(() => 'verified'));
});

test('a pause on a moving platform, and a respawn from the pause menu, add no more drift than rounding', async () => {
  const game = new TestGame('hopper', scratchFolder());
  const verdicts = await game.verifyAll(await game.makeAll(seeds({ pausesEvery: 0.9, respawnsInPause: true })));
  expect(verdicts.map(({ status }) => status)).toEqual(seeds().map(() => 'verified'));
  expect(Math.max(...verdicts.map(({ driftSeconds }) => driftSeconds))).toBeLessThan(DRIFT_BUDGET_SECONDS / 10);
});

test('a racer that starts in mid-air is verified though its player pauses in the countdown', async () => {
  const game = new TestGame('hopper', scratchFolder());
  const runs = await game.makeAll([0.4, 3].map((pausesInCountdownFor) => ({ seed: 3, pausesInCountdownFor })));
  expect(await game.verifyAll(runs)).toMatchObject([{ status: 'verified' }, { status: 'verified' }]);
});

test('a game that a recorded action pauses is told to leave that action out', async () => {
  const made = await strafer().make(5);
  const verifier = await strafer(['player.gd', PROCESS, PAUSE_KEY]).verifier();
  expect((await verifier.verify(evidenceOf(made))).reason).toMatch(/stayed paused.*recorded_actions/);
});

test('forged inputs get no more than 3 s of pause, in which a timer could run', async () => {
  const made = await strafer().make(5);
  const inputs = decodeInputs(made.inputs);
  const changedUnseenInEveryStep = { steps: [0], values: [16] };
  inputs.actions = inputs.actions.map((action) => ({ ...action, flags: changedUnseenInEveryStep }));
  const teller = `func _enter_tree():\n\tget_tree().physics_frame.connect(func(): print(get_tree().paused))\n\n${PROCESS}`;
  const lines = [];
  const verifier = await strafer(['player.gd', PROCESS, teller]).verifier({ onLine: (line) => lines.push(line) });
  await verifier.verify(evidenceOf({ ...made, inputs: encodeInputs(inputs) }));
  const replays = lines.filter((line) => line.startsWith('Godot Engine')).length;
  expect(lines.filter((line) => line === 'true').length / replays).toBe(3 * 60);
});
