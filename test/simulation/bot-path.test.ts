import { expect, test } from 'vitest';
import { courseDifference } from '../../mock-server/src/course/compare.js';
import { courseSchema } from '../../mock-server/src/course/course.js';
import { distance } from '../../mock-server/src/course/vector.js';
import { asShown } from '../../mock-server/src/simulation/bodies/survey.js';
import { inLevel } from '../sdk/course/kit.js';
import { gateAt, straightCourse } from '../support/straight-course.js';
import { racersOf, skyway, stateLog } from './races.js';

const RADIUS = 40;
const onRing = (turns, y = 0) => ({
  x: RADIUS * Math.sin(2 * Math.PI * turns),
  y,
  z: RADIUS * Math.cos(2 * Math.PI * turns),
});
const gateOnRing = (turns) => {
  const forward = { x: Math.cos(2 * Math.PI * turns), y: 0, z: -Math.sin(2 * Math.PI * turns) };
  return gateAt(0, { center: onRing(turns, 2), respawn: onRing(turns, 2), forward, width: 8, height: 4 });
};
const ring = (from, count = 48) => Array.from({ length: count }, (_, index) => onRing(from + index / 48));
const circuit = (botPath) =>
  straightCourse({ start: onRing(0.01, 0.5), laps: 2, gates: [0.6, 1].map(gateOnRing), botPath });

function glide(course, bots = 3) {
  const log = stateLog();
  const racers = racersOf({ course, bots, observers: [log] });
  expect(racers).toMatchObject(Array(bots).fill({ outcome: 'finished', missed: [] }));
  return log.states;
}
const farthestOffRing = (states) =>
  Math.max(...states.map(({ position: { x, z } }) => Math.abs(Math.hypot(x, z) - RADIUS)));

test.each([
  ['from the start', ring(0)],
  ['from elsewhere', ring(0.37)],
  ['backwards', ring(0.8).reverse()],
])('gliding bots keep to a path that is drawn %s, at the height of the start', (_, path) => {
  const states = glide(circuit(path));
  expect(farthestOffRing(states)).toBeLessThan(1.5);
  expect(states.filter(({ position }) => Math.abs(position.y - 0.5) > 0.01)).toEqual([]);
});

test('where there is no path, or it misses a gate, bots still finish', () => {
  const point = onRing(0);
  for (const path of [undefined, ring(0, 32), [point, point]])
    expect(farthestOffRing(glide(circuit(path), 1))).toBeGreaterThan(2);
});

test('the bots that people see hop only where the course says so', () => {
  const isAirborne = (course) => glide(asShown(course), 1).some(({ grounded }) => !grounded);
  expect([skyway, { ...skyway, botsHop: undefined }].map(isAirborne)).toEqual([true, false]);
});

test('a Path3D or Path2D is exported in metres, leaves the course the same race, and is followed', async () => {
  const { files, problem } = await inLevel(`
    var files := []
    var course := course_3d()
    files.append(file_of(course))
    var path: Path3D = add(Path3D.new(), course)
    path.position.x = 1
    path.curve = Curve3D.new()
    for point: Vector3 in [Vector3.ZERO, Vector3(9, 0, -10), Vector3(-1, 0, -18), Vector3(-1, 0, -22)]:
      path.curve.add_point(point)
    files.append(file_of(course))
    add(PathFollow3D.new(), path)
    files.append(file_of(course))
    course.free()
    course = course_2d()
    course.tuning = null
    files.append(file_of(course))
    var flat: Path2D = add(Path2D.new())
    flat.curve = Curve2D.new()
    for point: Vector2 in [Vector2.ZERO, Vector2(1000, -900), Vector2(1800, -200), Vector2(2200, -200)]:
      flat.curve.add_point(point)
    course.bot_path = flat
    files.append(file_of(course))
    course.bot_path = course.start
    Probe.finish({files = files, problem = preload("res://addons/ghostline/course/problems.gd").of_course(course)})
  `);
  const [plain, guided, carrying, flat, flatGuided] = files.map((file) => courseSchema.parse(file));
  expect([plain, guided, carrying].map(({ version }) => version)).toEqual([1, 2, 1]);
  expect([courseDifference(plain, guided), courseDifference(flat, flatGuided)]).toEqual([null, null]);
  const gapTo = (course, corner) => Math.min(...glide(course, 1).map(({ position }) => distance(position, corner)));
  expect(gapTo(guided, { x: 10, y: 0, z: -10 })).toBeLessThan(1.5);
  expect(gapTo(flatGuided, { x: 10, y: 9, z: 0 })).toBeLessThan(0.5);
  expect(problem).toMatch(/"bot_path" is no Path2D/);
});
