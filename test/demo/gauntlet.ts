import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readCourseFile } from '../../mock-server/src/course/course-file.js';
import { PathJudge } from '../../mock-server/src/referee/path-judge.js';
import { readRun } from '../referee/games.js';
import { createDemoProject } from '../support/godot.js';

const TRIAL_TICKS = 210;
const TARGETS = { skyway: 5, moonwalk: 6 };
const RELEASED_MOONWALK = fileURLToPath(new URL('../stored/course-1.json', import.meta.url));

export async function runGauntlet(args) {
  const project = await createDemoProject({
    'gauntlet.gd': new URL('scripts/gauntlet.gd', import.meta.url),
    'recorder.gd': new URL('../referee/games/recorder.gd', import.meta.url),
  });
  const options = { args: { ...args, trialTicks: TRIAL_TICKS }, fixedFps: 60, timeoutSeconds: 280 };
  return readRun(await (await project.run('gauntlet.gd', options)).waitFor('done'));
}

/** Each trial is a race of its own, which starts where the pogo was put. */
function faultsOn(course, states) {
  const start = { passed: 0, sim: 0 };
  let judge = new PathJudge(course);
  return states.slice(1).flatMap((state, at) => {
    const isPlaced = Math.round(state.sim * 60) % TRIAL_TICKS === 1 && state.cuts !== states[at].cuts;
    if (isPlaced) judge = new PathJudge({ ...course, start: state.position });
    const step = isPlaced ? judge.judgePlacement(state, start) : judge.judge(states[at], state, start);
    return step.kind === 'fault' ? [{ ...step.fault, sim: state.sim, position: state.position }] : [];
  });
}

/** The demo's pogo in real Godot, sent at every mover and zone from so many sides. */
export function testGauntlet(sides, seed) {
  test.each(Object.entries(TARGETS))(
    `on %s the pogo meets each mover and zone from most of ${sides} sides, with no fault`,
    async (name, targets) => {
      const { course, states, met } = await runGauntlet({ course: name, sides, seed });
      const meetings = new Map();
      for (const [target] of met.map((title) => title.split(' from ')))
        meetings.set(target, (meetings.get(target) ?? 0) + 1);
      expect(meetings.size).toBe(targets);
      expect(met.length).toBeGreaterThan((targets * sides) / 2);
      expect(faultsOn(course, states)).toEqual([]);
      if (name === 'moonwalk') expect(faultsOn(readCourseFile(RELEASED_MOONWALK), states)).toEqual([]);
    },
    300_000,
  );
}
