import { expect, onTestFinished, test, vi } from 'vitest';
import { solidsOf } from '../../mock-server/src/course/solids.js';
import { startServer } from '../../mock-server/src/server/start-server.js';
import { hillyCourse } from '../support/hilly-course.js';
import { startWalker } from '../support/walker.js';

const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 20 });

test('a large geometry comes back from the helper as it would be built here, for many rooms at once', async () => {
  const onError = vi.fn();
  const server = await startServer({ port: 0, onError });
  onTestFinished(() => server.close());
  const trees = vi.spyOn(server.host.options.courseHelper, 'buildTree');
  const reads = vi.spyOn(server.host.options.courseHelper, 'readGeometry');
  const course = hillyCourse(70);
  const broken = { ...course, geometry: { ...course.geometry, solids: [{ ...course.geometry.solids[0], shape: 7 }] } };
  const rooms = ['a', 'b', 'c', 'd', 'e', 'f'];
  const walkers = rooms.map((room) => startWalker(server.url, { room, course }));
  const sender = startWalker(server.url, { room: 'broken', course: broken });
  for (const { stop } of [...walkers, sender]) onTestFinished(stop);

  await until(() => rooms.every((room) => server.host.raceRoom(room)?.course.geometry));
  const built = server.host.raceRoom('a').course;
  expect(JSON.stringify(built.geometry) === JSON.stringify(course.geometry)).toBe(true);
  const heights = (each) =>
    [-150, -33, 0, 71].map((z) => solidsOf(each).raycast({ x: 101, y: 9, z }, { x: 101, y: -9, z }, 0).point.y);
  expect(heights(built)).toEqual(heights(course));
  expect(await until(() => sender.bot.failure)).toMatchObject({
    code: 'course_invalid',
    reason: expect.stringContaining('there are only 1 shapes'),
  });
  expect(trees).toHaveBeenCalled();
  expect(reads).toHaveBeenCalled();
  expect(onError).not.toHaveBeenCalled();
});
