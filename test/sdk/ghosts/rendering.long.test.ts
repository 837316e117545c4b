import { expect, test } from 'vitest';
import { createProject } from '../../support/godot.js';

test('in the Compatibility renderer a ghost is translucent, fades when starved, and does not blind the camera', async () => {
  const size = { 'display/window/size/viewport_width': 160, 'display/window/size/viewport_height': 120 };
  const project = createProject({ '.': new URL('scenes', import.meta.url) }, size);
  const run = await project.startWithGraphics('portrait.gd', { fixedFps: 30, timeoutSeconds: 120 });
  const { solid, starved, at_camera } = await run.waitFor('done');
  expect(solid).toBeGreaterThan(0.4);
  expect(solid).toBeLessThan(0.85);
  expect(starved).toBeGreaterThan(0);
  expect(starved).toBeLessThan(solid * 0.6);
  expect(at_camera).toBeLessThan(0.05);
}, 180_000);
