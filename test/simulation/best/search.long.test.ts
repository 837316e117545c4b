import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatRaces } from '../../../mock-server/src/cli/race-output.js';
import { Savepoint } from '../../../mock-server/src/simulation/cheats/best/savepoint.js';
import { straightLineOf } from '../../../mock-server/src/simulation/cheats/best/straight-line.js';
import { gateAt, straightCourse } from '../../support/straight-course.js';
import { generateCourse } from '../generated-course.js';
import { planRace } from '../races.js';
import { demoCourse, road, vector, zone } from './courses.js';

const race = (course, options) => planRace({ bots: 0, cheats: ['best:1'], course, ...options }).run();
const sum = (legs) => legs.reduce((total, { seconds }) => total + seconds, 0);

test.each([
  ['a demo course, on a link that stalls', demoCourse('moonwalk'), 'field'],
  ['a course with every kind of piece', generateCourse(3), 'lan'],
  ['a course with no solids', road({ boxes: null, tuning: { maxCarrySpeed: 10 } }), 'lan'],
  [
    'a course where a false body pays',
    road({ zones: [zone(vector(26), vector(4, 4, 1), { kind: 'teleporter', exit: vector(34) })] }),
    'lan',
  ],
  ['a 2D course at 30 Hz', road({ pixelsPerMeter: 64, tickRate: 30 }), 'lan'],
])("on %s, the race's referee gives the run the time that the search found", (_, course, network) => {
  const [racer] = race(course, { network }).racers;
  expect(racer.outcome).toBe('finished');
  expect(racer.time).toBeCloseTo(sum(racer.findings.legs), 1);
});

test('the report says where the cheat gained, and by what', () => {
  const lines = race(road({ boxes: null, tuning: { maxCarrySpeed: 10 } }));
  const text = formatRaces([lines]);
  expect(text).toMatch(/1 +\d +1\.\d\d +2\.00 +[01]\.\d\d +2\d\.\d m\/s .*false ride/);
  expect(text).toMatch(/takes 6\.00 s, so it gained [23]\.\d\d s/);
  expect(JSON.parse(formatRaces([lines], true)).races[0].racers[0].findings).toMatchObject({
    straightSeconds: 6,
    legs: [0, 1, 2].map((gate) => ({ lap: 1, gate, straightSeconds: 2 })),
  });
});

test('it goes round a wall', () => {
  const [racer] = race(road({ boxes: [[vector(2, 40, 10), vector(30, 20)]] })).racers;
  expect(racer.time).toBeGreaterThan(6);
  expect(racer.time).toBeLessThan(7);
});

test('it climbs a wall where that is quicker', () => {
  const course = road({ boxes: [[vector(1, 6, 60), vector(30, 3)]], tuning: { maxBodySize: 2 } });
  expect(race(course).racers[0].time).toBeLessThan(7);
});

test('it takes the nearest of several gates', () => {
  const gates = [gateAt(30, { center: vector(30, 0, 25), alternatives: [gateAt(30)] }), gateAt(60)];
  const [{ time, findings }] = race(road({ gates })).racers;
  expect(findings.straightSeconds).toBeCloseTo(6);
  expect(time).toBeLessThan(6);
});

test('a gate that nobody can reach ends the run, and the report says so', () => {
  const gates = [gateAt(20), gateAt(40, { center: vector(40, 500) })];
  expect(formatRaces([race(road({ gates, timeLimitSeconds: 20 }))])).toContain('found no way through gate 2');
});

test('a course with no tuning is refused', () => {
  expect(() => race(straightCourse())).toThrow('Give the course a GhostlineTuning');
});

test('the straight line cuts to the edge of each gate, and takes a teleporter', () => {
  const secondsOn = (course) => sum(straightLineOf(course, course.tuning));
  expect(secondsOn(road({ gates: [gateAt(30, { center: vector(30, 0, 42) })] }))).toBeCloseTo(5);
  expect(
    secondsOn(road({ zones: [zone(vector(26), vector(2, 2, 2), { kind: 'teleporter', exit: vector(35) })] })),
  ).toBeCloseTo(5);
});

test('a savepoint puts back whatever was changed since, as often as it is asked to', () => {
  const value = fc.anything({ withMap: true, withSet: true, maxKeys: 5, key: fc.constantFrom('a', 'b', 'c') });
  const spoil = (part) => {
    if (typeof part !== 'object' || part === null) return;
    for (const each of part instanceof Map || part instanceof Set ? part.values() : Object.values(part)) spoil(each);
    if (Array.isArray(part)) part.splice(0, 1, 'x', 'y');
    else if (part instanceof Map || part instanceof Set) part.clear();
    else Object.assign(part, { a: 1, added: 2 });
  };
  fc.assert(
    fc.property(value, (inner) => {
      const root = { inner };
      const original = structuredClone(root);
      const savepoint = new Savepoint(root, () => false);
      for (const _ of [1, 2]) {
        spoil(root);
        savepoint.restore();
        expect(root).toEqual(original);
      }
    }),
    { seed: 1 },
  );
});

test('the referee keeps nothing in #private fields, which a savepoint cannot see', () => {
  const folder = new URL('../../../mock-server/src/referee/', import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
  expect(files.filter((file) => readFileSync(new URL(file, folder), 'utf8').includes('this.#'))).toEqual([]);
});
