import { createProject } from '../../support/godot.js';
import { expand, type Plan, type Playback } from './playback-plan.js';

export * from './playback-plan.js';

/** Runs the SDK's sampler, codec and ghost stage in Godot, far faster than real time. */
export async function play(plans: Plan[]): Promise<Playback[]> {
  const files = { 'main.gd': new URL('playback.gd', import.meta.url), 'plans.json': JSON.stringify(plans.map(expand)) };
  const run = await createProject(files).run('main.gd');
  const results = await run.waitFor('done');
  return plans.map((plan, index) => ({ plan, ...results[index] }));
}
