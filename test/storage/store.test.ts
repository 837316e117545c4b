import { expect, test } from 'vitest';
import { straightCourse, WALKER } from '../support/straight-course.js';
import { storingVenue } from '../workbench/recorded.js';
import { testRuns } from './run-cases.js';
import { raceOn, testStore } from './store-cases.js';

testStore(() => undefined);
testRuns(() => undefined);

async function revisionsOf(courses) {
  const { results } = storingVenue().data;
  for (const [id, course] of courses.entries()) await results.write('saveRace', raceOn(course, String(id)), [], []);
  return (await results.ask('history')).map(({ revision }) => revision).reverse();
}

test('a mover with another path makes another course', async () => {
  const pose = (x) => [1, 0, 0, 0, 1, 0, 0, 0, 1, x, 0, 0];
  const courses = [4, 4.000001, 5].map((x) => {
    const movers = [{ name: 'lift', seconds: 2, loops: true, poses: [pose(0), pose(x)] }];
    return straightCourse({ geometry: { shapes: [], solids: [], movers } });
  });
  expect(await revisionsOf(courses)).toEqual([1, 1, 2]);
});

test('a course that was stored before a tuning field existed keeps its best times', async () => {
  const course = straightCourse({ tuning: WALKER });
  const { airJumps, ...older } = course.tuning;
  expect(await revisionsOf([{ ...course, tuning: older }, course])).toEqual([1, 1]);
});
