import { expect, test } from 'vitest';
import { createDemoProject } from '../support/godot.js';

async function playAlone(args: Record<string, unknown>) {
  const project = await createDemoProject({ 'solo.gd': new URL('scripts/solo.gd', import.meta.url) });
  const run = await project.run('solo.gd', { args, fixedFps: 60, timeoutSeconds: 120 });
  const { runs, zones } = await run.waitFor('done');
  return { runs: runs as { finished: boolean; seconds: number; falls: number }[], zones };
}

test('the autopilot finishes skyway in about a minute, differently for each seed', async () => {
  const { runs } = await playAlone({ course: 'skyway', seeds: [1, 2, 3] });
  for (const { seconds } of runs) {
    expect(seconds).toBeGreaterThan(50);
    expect(seconds).toBeLessThan(90);
  }
  expect(new Set(runs.map(({ seconds }) => seconds)).size).toBe(3);
});

test('the autopilot finishes moonwalk by way of all four zones', async () => {
  const { runs, zones } = await playAlone({ course: 'moonwalk', seeds: [1, 2, 3] });
  expect(runs.map(({ finished }) => finished)).toEqual([true, true, true]);
  expect(zones.sort()).toEqual(['BoostPad', 'LowGravity', 'Teleporter', 'Wind']);
});

test('the autopilot finishes after a fall', async () => {
  const { runs } = await playAlone({ course: 'moonwalk', seeds: [1], shoveAt: 5 });
  expect(runs[0]?.finished).toBe(true);
  expect(runs[0]?.falls).toBeGreaterThan(0);
});
