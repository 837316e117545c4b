import { expect } from 'vitest';
import { batchedTests } from './batch.js';
import { hopping } from './paths.js';
import { play } from './playback.js';

batchedTests(play)(
  'a synced property that only rises never goes back on the ghost, at any tick rate',
  [100, 50, 60, 144].flatMap((ticks) =>
    [0.213, 0.2669, 0.3866, 0.457].map((hop) => ({
      path: hopping(hop),
      ticks,
      seconds: 15,
      fps: 30,
      countsSteps: true,
    })),
  ),
  ({ plan, frames }) => {
    const setbacks = frames.filter(({ steps }, index) => steps < frames[index - 1]?.steps);
    expect({ ticks: plan.ticks, setbacks }).toEqual({ ticks: plan.ticks, setbacks: [] });
    expect(frames.at(-1).steps).toBeGreaterThan(14 * plan.ticks);
  },
);
