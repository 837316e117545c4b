import { expect, test } from 'vitest';
import { searchBestRun } from '../../../mock-server/src/simulation/cheats/best/search.js';
import { Random } from '../../../mock-server/src/simulation/random.js';
import { generateCourse } from '../generated-course.js';
import { demoCourse } from './courses.js';

const SEEDS = Array.from({ length: 100 }, (_, index) => index + 1);
const EFFORT = Number(process.env.EFFORT ?? 1);

function timeOn(course, seed) {
  const { finishSim, findings } = searchBestRun(course, EFFORT, new Random(seed));
  expect(finishSim, `seed ${seed}`).not.toBeNull();
  const time = findings.legs.reduce((sum, { seconds }) => sum + seconds, 0);
  return { time, share: time / findings.straightSeconds };
}

// The upper bounds keep a cheat that has grown weak from passing.
test.each([
  ['skyway', 47.5, 48.2],
  ['moonwalk', 22, 23],
])('over 100 seeds, the best cheat on %s is no faster than %f s', (name, least, most) => {
  const course = demoCourse(name);
  const fastest = Math.min(...SEEDS.map((seed) => timeOn(course, seed).time));
  expect(fastest).toBeGreaterThanOrEqual(least);
  expect(fastest).toBeLessThan(most);
});

test('on 100 generated courses of floors, gaps and steps, it gains under 2% on the straight line', () => {
  const least = Math.min(
    ...SEEDS.map((seed) => timeOn(generateCourse(seed, 60, ['gap', 'ramp', 'steps']), seed).share),
  );
  expect(least).toBeGreaterThanOrEqual(0.98);
  expect(least).toBeLessThan(1);
});
