import { expect, test } from 'vitest';
import { cellular, hotspot } from './links.js';
import { distance, hoppingCircle, stopAndGo } from './paths.js';
import { play } from './playback.js';

test('a glide keeps within a few milliseconds of where the timeline alone draws a ghost', async () => {
  const plans = [
    { path: hoppingCircle, seconds: 15, up: hotspot(1), down: hotspot(2), hitches: [5] },
    { path: stopAndGo, seconds: 15, up: cellular(3), freeze: [6, 8] },
  ];
  const playbacks = await play([...plans, ...plans.map((plan) => ({ ...plan, glides: false }))]);
  for (const index of plans.keys()) {
    const [short, full] = [playbacks[index].frames, playbacks[index + plans.length].frames];
    expect(short.length).toBeGreaterThan(600);
    expect(short.length).toBe(full.length);
    expect(Math.max(...short.map(({ sim }, frame) => Math.abs(sim - full[frame].sim)))).toBeLessThan(0.005);
    expect(Math.max(...short.map(({ at }, frame) => distance(at, full[frame].at)))).toBeLessThan(0.05);
  }
});
