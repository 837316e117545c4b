import { describe, expect, test } from 'vitest';
import { createProject, type Data } from '../../support/godot.js';

let results: Promise<Data> | undefined;

/** What one inner class of the scripts in `scenes/` saw. They all run in one Godot. */
async function seenBy(name: string): Promise<Data> {
  const scripts = ['looks', 'motions', 'parts', 'rides'].map((script) => `res://${script}.gd`);
  const options = { fixedFps: 60, args: { scripts }, allow: /synced property "Missing:visible" is not sent/ };
  results ??= createProject({ '.': new URL('scenes', import.meta.url) })
    .run('run_cases.gd', options)
    .then(async (run) => ({ ...(await run.waitFor('done')), lines: run.lines }));
  return (await results)[name];
}

const near = (values: number[], digits = 1) => values.map((value) => expect.closeTo(value, digits));

describe('the default ghost', () => {
  test("is a translucent copy of the racer's meshes, with no script, camera, light, sound or collision", async () => {
    expect(await seenBy('Plain')).toMatchObject({
      classes: ['Node3D', 'MeshInstance3D', 'Label3D'],
      script_runs: 2,
      color: 'ffa500',
      alpha: expect.closeTo(0.55),
      own_alpha: 1,
      yaw: expect.closeTo(1),
      tilt: expect.closeTo(0.3, 5),
    });
  });

  test('of a kart on a ball is its upright model, as opaque as asked, and paints no material but its own', async () => {
    expect(await seenBy('Kart')).toMatchObject({
      height: expect.closeTo(0, 1),
      rotation: near([0, 1, 0]),
      alpha: expect.closeTo(0.25),
      flag: 'ff0000',
      own_flag: 'ffffff',
    });
  });

  test('keeps skeleton modifiers, which work on its own nodes', async () => {
    expect(await seenBy('Modifiers')).toMatchObject({ aims_within: true, has_ragdoll: false });
    expect((await seenBy('Modifiers2D')).own_stacks).toEqual([true, true]);
  });

  test('shows a name as one line of plain text', async () => {
    expect((await seenBy('Plain')).label).toBe('[b]=Ада<i>');
  });

  test('costs no bytes when nothing on the racer turns or animates', async () => {
    expect((await seenBy('Plain')).value_bytes_per_second).toBe(0);
  });

  test('fades when starved, comes back, and looks away when its racer is', async () => {
    const { before, starved, back, away, label } = await seenBy('Fading');
    expect(starved).toBeLessThan(before / 3);
    expect(back).toBe(before);
    expect(away).toBeLessThan(before / 2);
    expect(label).toBe('Ada (away)');
  });

  test('takes the looks of a racer that spawns late, and outlives a reloaded one', async () => {
    expect(await seenBy('LateRacer')).toMatchObject({ before: false, removed: 2, after: true, survives_reload: true });
  });

  test("stands in the racer's own viewport", async () => {
    expect((await seenBy('SplitScreen')).in_racers_world).toBe(true);
  });

  test('leaves no streak under physics interpolation, when it spawns or respawns', async () => {
    expect((await seenBy('Respawn')).drawn).toEqual([50, -0.5]);
  });

  test('tows the trailer that is jointed to the car', async () => {
    const { offset, wanted_offset, yaw } = await seenBy('Towing');
    expect(offset).toEqual(near(wanted_offset));
    expect(yaw).toBeCloseTo(0.5, 1);
  });

  test('turns smoothly with a facing that is on a child, also on the spot, for few bytes', async () => {
    const { miss, largest_turn, value_bytes_per_second } = await seenBy('FacingOnChild');
    expect(miss).toBeLessThan(0.02);
    expect(largest_turn).toBeLessThan(0.1);
    expect(value_bytes_per_second).toBeLessThan(35);
  });

  test("plays its own racer's clip, and calls none of the clip's methods", async () => {
    expect(await seenBy('Clips')).toMatchObject({ first_height: 1, height: 2, speed: 1.5, stepped: [true, false] });
  });

  test("follows an AnimationTree's blends, states and one-shots, and leaves the racer's tree alone", async () => {
    const { blended, in_air, waving, own_expression } = await seenBy('Trees');
    expect([blended, in_air, waving]).toEqual(near([1.5, 4, 1]));
    expect(own_expression).toBe("has_meta('up')");
  });

  test('in 2D follows pixels, sprite animations and every way of mirroring, with a readable name', async () => {
    expect(await seenBy('Sprites')).toMatchObject({
      sprite: ['run', true, true, -1],
      position: near([300, -200], 0),
      axes: [near([-1, 0]), near([0, 1])],
      label_axis: near([1, 0]),
      alpha: expect.closeTo(0.55),
    });
  });
});

test("a ghost_scene has no collision, keeps its materials, and is told its racer's name and state", async () => {
  expect(await seenBy('OwnScene')).toMatchObject({
    bodies: 0,
    position: [0, 0, 0],
    alpha: 1,
    first: [3, 1],
    told: ['Ada', 7, 7, 7],
    fuel: expect.closeTo(0.37, 6),
  });
});

test('synced properties of every type arrive, in turns when they pass 96 bytes', async () => {
  const { wrong, height, largest_values } = await seenBy('ManyProperties');
  expect({ wrong, height }).toEqual({ wrong: [], height: 1.25 });
  expect(largest_values).toBeLessThanOrEqual(96);
});

test('a synced property that does not exist is warned of once', async () => {
  expect((await seenBy('lines')).filter((line: string) => line.includes('Missing:visible'))).toHaveLength(1);
});

test("garbage in another player's values raises no error, and the ghost goes on", async () => {
  expect((await seenBy('Garbage')).x).toBeGreaterThan(2);
});

test('a ghost stays within 5 cm of its lift, and its take-off and landing blend', async () => {
  const { standing_miss, highest, largest_step } = await seenBy('Lift');
  expect(standing_miss).toBeLessThan(0.05);
  expect(highest).toBeGreaterThan(0.5);
  expect(largest_step).toBeLessThan(0.25);
});

test("a ghost stands on its lift however far its racer's hitches have put it behind", async () => {
  const { standing_miss, largest_step } = await seenBy('LiftAfterHitches');
  expect(standing_miss).toBeLessThan(0.05);
  expect(largest_step).toBeGreaterThan(0);
});
