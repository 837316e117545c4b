import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stateAt } from '../../mock-server/src/protocol/state.js';
import { Race } from '../../mock-server/src/race/race.js';
import { gapsOf } from '../../mock-server/src/race/ranking.js';
import { Venue } from '../host/venue.js';
import { gateAt, straightCourse, straightOutline, walking } from '../support/straight-course.js';

/** The point `meters` along a road of [x, z] corners, which goes on past the last. */
function along(corners, meters) {
  let left = meters;
  for (let at = 1; ; at++) {
    const [[x0, z0], [x1, z1]] = [corners[at - 1], corners[at]];
    const length = Math.hypot(x1 - x0, z1 - z0);
    if (left <= length || at === corners.length - 1) {
      return { x: x0 + ((x1 - x0) * left) / length, y: 0, z: z0 + ((z1 - z0) * left) / length };
    }
    left -= length;
  }
}

function lengthOf(corners) {
  return corners.slice(1).reduce((sum, [x, z], at) => sum + Math.hypot(x - corners[at][0], z - corners[at][1]), 0);
}

/** One gate, at the road's end. */
function courseOn(corners, overrides = {}) {
  const [center, beyond] = [0, 1].map((more) => along(corners, lengthOf(corners) + more));
  const forward = { x: beyond.x - center.x, y: 0, z: beyond.z - center.z };
  return straightCourse({ gates: [gateAt(0, { center, forward, respawn: center })], ...overrides });
}

/** Each racer is a function from sim to a position, or to a part of a state. Gives the standings of each moment. */
function watch(course, racers, seconds) {
  const entrants = racers.map((_, id) => ({ id, name: `${id}`, playerId: `${id}`, roundTripSeconds: 0 }));
  const race = new Race({ id: '1', room: '', course, enforced: false, stallCreditSeconds: 3, entrants });
  const moments = [];
  for (let step = 0; step <= seconds * 8 && !race.report; step++) {
    const sim = step / 8;
    for (const [racerId, racer] of racers.entries()) {
      const now = racer(sim);
      race.apply({ kind: 'state', at: sim, racerId, state: { ...stateAt(now.position ?? now), ...now, sim } });
    }
    const ranked = race.ranked();
    moments.push({ sim, order: ranked.map(({ id }) => id), gaps: gapsOf(ranked, sim) });
  }
  return moments;
}

const ordersFrom = (moments, sim) => new Set(moments.filter((each) => each.sim >= sim).map(({ order }) => `${order}`));

// biome-ignore format: a road reads best on one line
const ROADS = {
  hairpin: [[0, 0], [20, 0], [20, 6], [0, 6]],
  serpentine: [[0, 0], [40, 0], [40, 5], [0, 5], [0, 10], [40, 10], [40, 15], [0, 15]],
  spiral: [[0, 0], [60, 0], [60, 60], [-10, 60], [-10, 12], [40, 12], [40, 40], [10, 40]],
  straight: [[0, 0], [100, 0]],
};

test.each(Object.entries(ROADS))(
  'on a %s the order is that of the road, before and after the first finish',
  (_, road) => {
    const racers = [6, 9, 7.5].map((speed) => (sim) => along(road, speed * sim));
    const moments = watch(courseOn(road), racers, lengthOf(road) / 6);
    expect(ordersFrom(moments, 1)).toEqual(new Set(['1,2,0']));
  },
);

test('racers who hop, each in a lane of its own, are ranked by the road, whatever its bends', () => {
  const bend = fc.record({ meters: fc.integer({ min: 20, max: 60 }), aside: fc.integer({ min: 12, max: 30 }) });
  const lane = fc.integer({ min: -2, max: 2 });
  const property = fc.property(fc.array(bend, { minLength: 1, maxLength: 4 }), lane, lane, (bends, ...lanes) => {
    const road = [[0, 0]];
    for (const [at, { meters, aside }] of bends.entries()) {
      const [x, z] = road.at(-1);
      const turn = x + (at % 2 ? -meters : meters);
      road.push([turn, z], [turn, z + aside]);
    }
    const racers = [7, 10].map((speed, at) => (sim) => {
      const { x, z } = along(road, speed * sim);
      const drift = lanes[at] * Math.min(1, sim) * 0.7;
      return { x: x + drift, y: 2 * Math.abs(Math.sin(sim * (3 + at))), z: z + drift };
    });
    expect(ordersFrom(watch(courseOn(road), racers, lengthOf(road) / 10 - 0.2), 2.5)).toEqual(new Set(['1,0']));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('an overtake shows when it happens', () => {
  const road = ROADS.hairpin;
  const racers = [(sim) => along(road, Math.min(10 * sim, 15)), (sim) => along(road, 5 * sim)];
  const moments = watch(courseOn(road), racers, 8);
  expect(
    ordersFrom(
      moments.filter(({ sim }) => sim < 2.8),
      1,
    ),
  ).toEqual(new Set(['0,1']));
  expect(ordersFrom(moments, 3.3)).toEqual(new Set(['1,0']));
});

test.each([
  ['drives the wrong way', (sim) => ({ x: -10 * sim, y: 0, z: 0 })],
  ['drives in circles', (sim) => ({ x: 3 * Math.sin(3 * sim), y: 0, z: 3 - 3 * Math.cos(3 * sim) })],
  ['goes ahead and comes back', (sim) => ({ x: Math.max(0, 20 - Math.abs(20 - 20 * sim)), y: 0, z: 0 })],
  ['respawns at the start', (sim) => ({ position: { x: sim < 2 ? 20 * sim : 0, y: 0, z: 0 }, cuts: Number(sim >= 2) })],
])('one who %s is behind a slow racer', (_, stray) => {
  const moments = watch(courseOn(ROADS.straight), [stray, (sim) => ({ x: 4 * sim, y: 0, z: 0 })], 10);
  expect(ordersFrom(moments, 2.5)).toEqual(new Set(['1,0']));
});

test('a teleporter is part of the way', () => {
  const box = { center: { x: 20, y: 0, z: 0 }, forward: { x: 1, y: 0, z: 0 }, up: { x: 0, y: 1, z: 0 } };
  const exit = { x: -200, y: 0, z: 50 };
  const zones = [{ name: 'hole', kind: 'teleporter', ...box, size: { x: 2, y: 4, z: 4 }, exit }];
  const course = straightCourse({ gates: [gateAt(0, { center: { x: -140, y: 0, z: 50 } })], zones });
  const racers = [5, 10, 8].map((speed) => (sim) => {
    const meters = speed * sim;
    return meters < 20 ? { x: meters, y: 0, z: 0 } : { position: { ...exit, x: exit.x + meters - 20 }, cuts: 1 };
  });
  expect(ordersFrom(watch(course, racers, 14), 1)).toEqual(new Set(['1,2,0']));
});

test('the gap is the time since the leader was there, and grows for one who stands still', () => {
  const road = ROADS.serpentine;
  const late = (delay) => (sim) => along(road, 10 * Math.max(0, sim - delay));
  const parked = (sim) => ({ position: along(road, 10 * Math.min(sim, 1)), resting: sim >= 1 });
  const moments = watch(courseOn(road), [late(0), late(1.5), late(4), parked], 25);
  for (const { sim, gaps } of moments.filter((each) => each.sim >= 6)) {
    expect(gaps).toEqual([0, 1.5, 4, sim - 1].map((gap) => expect.closeTo(gap, 0.5)));
  }
});

test('a gap that only grows is sent every 2 s, and a gap that stays is not sent again', () => {
  const sentIn20Seconds = (path) => {
    const venue = new Venue({ racers: 2 });
    const [, second] = venue.startRace(2, { outline: straightOutline({ gates: [gateAt(500)] }) });
    second.path = path;
    venue.run(3);
    const before = second.all('standings').length;
    venue.run(20);
    return { count: second.all('standings').length - before, gap: second.last('standings').standings[1].gap };
  };
  expect(sentIn20Seconds((sim) => walking(sim, { x: 5 * sim }))).toEqual({ count: 10, gap: expect.closeTo(11, -0.4) });
  expect(sentIn20Seconds((sim) => walking(sim, { x: 10 * Math.max(0, sim - 1) }))).toEqual({ count: 0, gap: 1 });
});

test('results come with every split and the best lap', () => {
  const venue = new Venue({ racers: 1 });
  const back = { forward: { x: -1, y: 0, z: 0 } };
  const [racer] = venue.startRace(1, { outline: straightOutline({ gates: [gateAt(20), gateAt(5, back)], laps: 2 }) });
  // Out to 30 and back to 0, and then only out to 25.
  const road = [0, 30, 0, 25, 0].map((x) => [x, 0]);
  racer.path = (sim) => walking(sim, along(road, 10 * sim));
  expect(venue.runToResults().racers[0]).toMatchObject({ splits: [2, 5.5, 8, 10.5], bestLap: 5 });
  expect(racer.last('splits').racers).toEqual([
    { id: racer.id, racerClass: '', bestLap: 5, splits: [2, 5.5, 8, 10.5] },
  ]);
});

test('a racer on the way to an alternative is ranked by that gate, also after another has taken the first', () => {
  // biome-ignore format: a road reads best on one line
  const [main, aside] = [[[0, 0], [60, 0]], [[0, 0], [0, 60]]];
  const alternatives = courseOn(aside).gates;
  const course = straightCourse({ gates: [{ ...courseOn(main).gates[0], alternatives }] });
  const on = (road, speed) => (sim) => along(road, speed * sim);
  const moments = watch(course, [on(main, 5), on(aside, 7), on(main, 12)], 8);
  expect(ordersFrom(moments, 2)).toEqual(new Set(['2,1,0']));
});
