import { expect, test } from 'vitest';
import moonwalk from '../../mock-server/courses/moonwalk.json' with { type: 'json' };
import { courseSchema } from '../../mock-server/src/course/course.js';
import { solidsOf } from '../../mock-server/src/course/solids.js';
import { distance, horizontalLength } from '../../mock-server/src/course/vector.js';
import { needsPaceBots } from '../../mock-server/src/simulation/bot/honest.js';
import { generateCourse } from './generated-course.js';
import { racersOf, skyway, stateLog, wronged } from './races.js';

const UP = { x: 0, y: 1, z: 0 };
const CAR = { maxHorizontalSpeed: 64, maxRiseSpeed: 15, maxFallSpeed: 50, gravity: 9.8, airControl: 1 };

/** Boxes are [x, y, z, width, height, depth]. */
function boxCourse(boxes, gates, rest) {
  const shapes = boxes.map(([, , , x, y, z]) => ({ type: 'box', size: { x, y, z } }));
  const solids = boxes.map(([x, y, z], shape) => ({ shape, transform: [1, 0, 0, 0, 1, 0, 0, 0, 1, x, y, z] }));
  return courseSchema.parse({
    format: 'ghostline-course',
    version: 1,
    name: 'boxes',
    tickRate: 60,
    start: { x: 0, y: 0.5, z: 0 },
    body: { radius: 0.4, below: 0.5, above: 0.5 },
    tuning: skyway.tuning,
    geometry: { shapes, solids, movers: [] },
    gates: gates.map(([x, z, forward]) => ({
      center: { x, y: 2, z },
      forward,
      up: UP,
      width: 6,
      height: 5,
      respawn: { x, y: 0.5, z },
    })),
    ...rest,
  });
}

const FIELD = [0, -1, 0, 400, 2, 400];
const NORTH = { x: 0, y: 0, z: -1 };
const EAST = { x: 1, y: 0, z: 0 };
/** A dead end that opens towards the start, with the gate behind it. */
const TRAP = [FIELD, [0, 4, -30, 30, 8, 1], [-15, 4, -20, 1, 8, 20], [15, 4, -20, 1, 8, 20]];

function statesOn(course, options) {
  const log = stateLog();
  const racers = racersOf({ course, observers: [log], ...options });
  return { racers, states: log.states };
}

const pairs = (items) => items.slice(1).map((item, index) => [items[index], item]);

test.each([
  ['a generated course at 60 Hz', generateCourse(1)],
  ['a generated course at 30 Hz', generateCourse(2, 30)],
  ['a generated course at 120 Hz', generateCourse(3, 120)],
  ["the demo's course of zones", courseSchema.parse(moonwalk)],
  ['a dead end', boxCourse(TRAP, [[0, -45, NORTH]])],
  ['a gate that faces away', boxCourse([FIELD], [[0, 20, NORTH]])],
  [
    'a 2D course with a gap and a block',
    boxCourse(
      [
        [5, -1, 0, 20, 2, 2],
        [40, -1, 0, 40, 2, 2],
        [30, 1, 0, 2, 2, 2],
      ],
      [[50, 0, EAST]],
      { pixelsPerMeter: 64 },
    ),
  ],
])('pogo bots finish %s with no violation', (_, course) => {
  expect(needsPaceBots(course)).toBe(false);
  expect(wronged(racersOf({ bots: 3, course }))).toEqual([]);
});

test('a pogo flies ballistic arcs within the tuning, and sends both sides of each bounce', () => {
  const { states } = statesOn(skyway);
  const { gravity, maxHorizontalSpeed } = skyway.tuning;
  const moves = pairs(states).filter(([from, to]) => from.cuts === to.cuts && !to.resting);
  const isJolt = ([from, to]) => Math.abs(to.velocity.y - from.velocity.y + gravity * (to.sim - from.sim)) > 4;
  const jolts = moves.filter(isJolt);
  expect(jolts.length).toBeGreaterThan(60);
  expect(jolts.filter(([from, to]) => to.sim - from.sim > 1.01 / skyway.tickRate)).toEqual([]);
  expect(Math.max(...states.map(({ velocity }) => horizontalLength(velocity)))).toBeLessThan(maxHorizontalSpeed);
  const perSecond = states.length / states.at(-1).sim;
  expect(perSecond).toBeGreaterThan(8.5);
  expect(perSecond).toBeLessThan(12);
});

test('bots differ in skill, and finish a long race within its 30 s of each other', () => {
  const racers = racersOf({ bots: 4, course: { ...skyway, laps: 10, timeLimitSeconds: 900 } });
  expect(wronged(racers)).toEqual([]);
  expect(new Set(racers.map(({ time }) => Math.round(time))).size).toBeGreaterThan(2);
});

test.each([
  ['no tuning', { ...skyway, tuning: null, geometry: null, geometrySummary: null }],
  [
    'a car',
    boxCourse(
      TRAP,
      [
        [0, -150, NORTH],
        [100, -180, EAST],
      ],
      { tuning: CAR, laps: 2 },
    ),
  ],
  [
    '2D and no tuning',
    boxCourse(
      [],
      [
        [30, 0, EAST],
        [60, 0, EAST],
      ],
      { tuning: null, pixelsPerMeter: 64 },
    ),
  ],
  [
    'no way through',
    boxCourse(
      [
        [0, -1, 0, 8, 2, 8],
        [0, -1, -60, 8, 2, 8],
      ],
      [[0, -60, NORTH]],
    ),
  ],
])('pace bots glide smoothly round a course with %s', (_, course) => {
  expect(needsPaceBots(course)).toBe(true);
  const { racers, states } = statesOn(course);
  expect(racers).toMatchObject([{ outcome: 'finished', strikes: 0, missed: [] }]);
  const speeds = pairs(states).map(([from, to]) => distance(from.position, to.position) / (to.sim - from.sim));
  const fastest = Math.max(...speeds);
  expect(fastest).toBeLessThan(course.tuning?.maxHorizontalSpeed ?? 30);
  expect(pairs(speeds).filter(([before, after]) => after - before > fastest / 4)).toEqual([]);
  if (course.pixelsPerMeter) expect(states.filter(({ position, rotation }) => position.z || rotation.y)).toEqual([]);
});

test('a pace bot drives round a wall, on the ground', () => {
  const course = boxCourse(TRAP, [[0, -60, NORTH]], { tuning: CAR });
  const { states } = statesOn(course);
  expect(pairs(states).filter(([from, to]) => solidsOf(course).raycast(from.position, to.position, 0))).toEqual([]);
  expect(states.filter(({ position }) => Math.abs(position.y - 0.5) > 0.05)).toEqual([]);
});

test('among pace bots, a cheat is still enforced', () => {
  const course = boxCourse([FIELD], [[0, -190, NORTH]], { tuning: CAR });
  expect(racersOf({ course, cheats: ['teleport'] }).map(({ outcome }) => outcome)).toEqual([
    'finished',
    'disqualified',
  ]);
});

test('unpunished, a wall-clipper takes the short way', () => {
  const course = boxCourse(TRAP, [[0, -45, NORTH]]);
  const [honest, clipper] = racersOf({ course, bots: 0, cheats: ['speed:1', 'wall-clip'], mode: 'watch' });
  expect(clipper.trueTime).toBeLessThan(honest.trueTime - 1);
});
