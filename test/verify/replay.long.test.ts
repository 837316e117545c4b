import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeInputs } from '../../mock-server/src/verify/inputs.js';
import { scratchFolder } from '../support/godot.js';
import { CHEATS } from './cheats.js';
import { evidenceOf, prepareDemo, TestGame } from './games.js';
import { encodeInputs } from './inputs.js';

const strafer = (...edits) => new TestGame('strafer', scratchFolder()).edit(...edits);
const verdictOn = async (game, made, options) => (await game.verifier(options)).verify(evidenceOf(made));

test.each([
  ['skyway', 'Jolt Physics', { seed: 2 }],
  ['hiker', 'Jolt Physics', { seed: 6 }],
  ['hopper', 'GodotPhysics3D', { seed: 3 }],
  ['strafer', 'Jolt Physics', { seed: 2, struckAt: 4 }],
])(
  'an honest run of %s under %s, with other rounding, is verified: %j',
  async (name, engine, { seed, ...plan }) => {
    await prepareDemo();
    const game = new TestGame(name, scratchFolder(), engine);
    expect(await verdictOn(game, await game.make(seed, plan))).toMatchObject({ status: 'verified', reason: '' });
  },
  300_000,
);

test.each([
  ['moonwalk', ['best', 'a copied ghost']],
  ['trucks', ['a 3% faster controller', 'nudged anchors']],
  ['cave', ['a 3% higher jump']],
])(
  'on %s an honest run is verified, and %j are not, from their first difference on',
  async (name, cheats) => {
    const [game, seed] = await prepareDemo().then(() => [new TestGame(name, scratchFolder()), 10]);
    const runs = [await game.make(seed)];
    for (const cheat of cheats) runs.push(await CHEATS[cheat](game, runs[0], seed));
    const [honest, ...others] = await game.verifyAll(runs);
    expect(honest).toMatchObject({ status: 'verified' });
    expect(others).toMatchObject(
      cheats.map(() => ({ status: 'unverified', reason: expect.stringMatching(/^At sim \d/) })),
    );
    expect(Math.max(...others.map(({ difference }) => difference.sim))).toBeLessThan(0.75 * runs[0].run.time);
  },
  600_000,
);

test('a run and its inputs of version 1 still play', async () => {
  const [run, inputs] = ['glrun', 'glinput'].map((kind) =>
    readFileSync(new URL(`../stored/inputs-1.${kind}`, import.meta.url)),
  );
  expect(await (await strafer().verifier()).verify({ run, inputs })).toMatchObject({ status: 'verified' });
});

test('an honest run is verified though its first replay slips off a ledge in another step', async () => {
  const [run, inputs] = ['glrun', 'glinput'].map((kind) => readFileSync(new URL(`ledge.${kind}`, import.meta.url)));
  const verifier = await new TestGame('hiker', scratchFolder()).verifier();
  expect(await verifier.verify({ run, inputs })).toMatchObject({ status: 'verified' });
});

test('inputs can set no action, property or scene that the game has not listed, and cannot shorten a time', async () => {
  const game = strafer();
  const unlocked = strafer(['online.tscn', '"leap"]', '"leap", "fly"]']);
  const flown = await unlocked.make(5, { flies: true });
  expect((await verdictOn(unlocked, flown)).status).toBe('verified');
  expect((await verdictOn(game, flown)).difference.sim).toBeGreaterThan(1);

  const honest = await game.make(5);
  const inputs = decodeInputs(honest.inputs);
  const forged = (more) => verdictOn(game, { ...honest, inputs: encodeInputs({ ...inputs, ...more }) });
  const lift = { path: '.:position:y', tracks: [{ steps: [0], values: [50] }] };
  expect((await forged({ properties: [...inputs.properties, lift] })).status).toBe('verified');
  game.write({ 'other.tscn': game.read('online.tscn').replace('record_input = true\n', '') });
  expect((await forged({ scene: 'res://other.tscn' })).reason).toMatch(/has no scene at ""/);
  const sooner = { ...honest.run, splits: honest.run.splits.map((split) => split - 0.1) };
  expect((await verdictOn(game, { ...honest, run: sooner })).reason).toMatch(/these inputs take/);
}, 300_000);

const PROCESS = 'func _physics_process(delta):';
test.each([
  [
    'unseeded randomness',
    [['player.gd', '* SPEED', '* SPEED * randf_range(0.8, 1.0)']],
    /randomness.*player\.gd has "randf_range"/,
  ],
  ['movement in _process', [['player.gd', PROCESS, 'func _process(delta):']], /moved or turned in _process/],
  ['a mouse that it does not list', [['online.tscn', 'NodePath("Head:rotation:y")', '']], /other way.*"func _input"/],
])(
  'a game with %s learns that from an honest run',
  async (_, edits, cause) => {
    const game = strafer(...edits);
    expect(await verdictOn(game, await game.make(3))).toMatchObject({
      status: 'unverified',
      reason: expect.stringMatching(cause),
    });
  },
  120_000,
);

test('a game with a platform that has no mover is told which', async () => {
  const game = new TestGame('cave', scratchFolder());
  game.edit(['online.tscn', '[node name="Mover" type="Node" parent="Level/Raft"]\nscript = ExtResource("m")\n', '']);
  expect((await verdictOn(game, await game.make(5))).reason).toMatch(/Level\/Raft moves by a clock of its own/);
}, 120_000);

test('a game that crashes or hangs gives no verdict, and one that quits passes only at the finish', async () => {
  const made = await strafer().make(5);
  const broken = (line) => strafer(['player.gd', PROCESS, `${PROCESS}\n\t${line}`]);
  const quitAt = (z) => verdictOn(broken(`if position.z < ${z}: get_tree().quit()`), made);
  expect((await quitAt(-5)).reason).toMatch(/could not play the run: it quit/);
  expect((await quitAt(-16.3)).status).toBe('verified');
  await expect(verdictOn(broken('OS.kill(OS.get_process_id())'), made)).rejects.toThrow(/Godot crashed/);
  await expect(verdictOn(broken('OS.delay_msec(100_000)'), made, { timeoutSeconds: 3 })).rejects.toThrow(
    /hung for 3 s/,
  );
}, 120_000);
