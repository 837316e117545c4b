import { describe, expect, test } from 'vitest';
import { courseDifference } from '../../mock-server/src/course/compare.js';
import { Venue } from '../host/venue.js';
import { gateAt, straightCourse, straightOutline, WALKER } from '../support/straight-course.js';
import { judged, RUN_SPEED } from './judged.js';
import { box, FLOOR, TUNING, v, zone } from './scripted-racer.js';

const ball = (meters) => ({ radius: meters, below: meters, above: meters });
const tuned = (more) => ({ tuning: { ...TUNING, ...more } });

describe("a racer's body", () => {
  test('holds it up as it is now, and no longer once it has shrunk', () => {
    const grown = judged()
      .send(0.1, v(0.5, 0.5), { body: ball(2) })
      .runTo(v(2, 2))
      .runTo(v(18, 2));
    expect(grown.faults()).toEqual([]);
    expect(
      grown
        .send(0.1, v(18.5, 2), { body: ball(0.4) })
        .runTo(v(35, 2))
        .faults(),
    ).toEqual(['surfaces']);
  });

  /** A jump in steps of one tick. Each of `sizes` is a radius from a tick on, and how far it shifts the origin. */
  const jumpWith = (sizes) => {
    const racer = judged([FLOOR], { body: ball(0.5), start: v(0, 0.5) }).runTo(v(2, 0.5));
    let shifted = 0;
    for (let tick = 1; tick <= 45; tick++) {
      const [radius, shift = 0] = sizes[tick] ?? [];
      const seconds = tick / 60;
      shifted += shift;
      const height = 0.5 + shifted + seconds * (8 - (TUNING.gravity * seconds) / 2);
      racer.send(1 / 60, v(2 + 5 * seconds, height), { grounded: false, body: radius && ball(radius) });
    }
    return racer.faults();
  };

  test('may grow or shrink in the air around its feet, at once or bit by bit', () => {
    expect(jumpWith({ 15: [1.5, 1], 21: [0.5, -1] })).toEqual([]);
    const swelling = Array.from({ length: 20 }, (_, at) => [15 + at, [0.55 + 0.05 * at, 0.05]]);
    expect(jumpWith(Object.fromEntries(swelling))).toEqual([]);
  });

  test('gains no height by growing again and again', () => {
    expect(jumpWith({ 15: [1.5, 1], 18: [0.5], 40: [1.5, 1] })).toHaveLength(1);
  });

  test("that outgrows the tuning's range is judged as the largest within it, and the developer is told", () => {
    const racer = judged([FLOOR], tuned({ maxBodySize: 2 })).send(0.1, v(0.5), { body: ball(50) });
    expect(racer.runTo(v(6, 5)).runTo(v(30, 5)).faults()).toEqual(['surfaces']);
    expect(racer.told('notice')).toMatchObject([{ text: expect.stringContaining('max_body_size') }]);
  });

  test('reaches no boost from afar, unless every racer is that large', () => {
    const zones = [zone(v(10, 0, 8), v(4, 4, 4), { kind: 'boost', velocity: v(20), seconds: 3 })];
    const faults = (minBodySize) =>
      judged([FLOOR], { zones, body: ball(7), ...tuned({ minBodySize }) })
        .runTo(v(10))
        .runTo(v(38), {}, 20)
        .faults();
    expect([faults(0), faults(7)]).toMatchObject([[expect.any(String)], []]);
  });

  test('is stopped by a wall, however tall it claims to be', () => {
    const body = { radius: 0.4, below: 0, above: 12 };
    expect(
      judged([FLOOR, box(v(10, 1.5, 0), v(3, 3, 40))], { body })
        .runTo(v(15))
        .faults(),
    ).toEqual(['surfaces']);
  });

  test('makes no other course', () => {
    expect(courseDifference(straightCourse({ body: ball(0.5) }), straightCourse({ body: ball(3) }))).toBeNull();
  });
});

describe('in a room', () => {
  const joining = (venue, body, tuning = {}) =>
    venue.join({ outline: straightOutline({ tuning: { ...WALKER, ...tuning }, body }) });

  test('each racer is judged by the body of its own outline', () => {
    const setups = [];
    const venue = new Venue({ racers: 2, observers: [{ raceStarted: (setup) => setups.push(setup) }] });
    for (const body of [ball(0.5), ball(6)]) joining(venue, body).ready();
    venue.runUntil(() => setups.length > 0);
    expect(setups[0].entrants.map(({ body }) => body.below)).toEqual([0.5, 6]);
  });

  test.each([
    [100, {}, 'Raise max_body_size'],
    [0.2, { minBodySize: 0.5 }, 'Lower min_body_size'],
  ])('a body of %d m is refused, as opener and as guest', (meters, tuning, cure) => {
    const venue = new Venue();
    const byes = [meters, 1, meters].map((size) => joining(venue, ball(size), tuning).last('bye')?.reason);
    expect(byes).toEqual([expect.stringContaining(cure), undefined, expect.stringContaining(cure)]);
  });
});

describe('on a surface', () => {
  const slow = tuned({ maxRiseSpeed: 2 });
  const wall = box(v(11, 20, 0), v(1, 40, 40));

  test('a racer goes up a wall as fast as it runs, and no faster', () => {
    const climb = (speed) =>
      judged([FLOOR, wall], slow)
        .runTo(v(10))
        .runTo(v(10, 20, 2), {}, speed)
        .faults();
    expect([climb(RUN_SPEED), climb(1.3 * RUN_SPEED)]).toEqual([[], ['distance']]);
  });

  test('a ferry with no mover carries a jumping racer any distance, and a crate does not', () => {
    const ride = (size) => {
      const racer = judged([box(v(0, -size.y / 2), size, { kind: 'loose' })], { gates: [gateAt(900)] });
      for (let x = 0; x < 200; x += 7) {
        for (let tenth = 1; tenth <= 8; tenth++) {
          const claims = { grounded: tenth === 1 || tenth === 8, velocity: v(7, tenth === 8 ? 0 : 8 - 2 * tenth) };
          racer.send(0.1, v(x + 0.7 * tenth, 0.8 * tenth - 0.1 * tenth ** 2), claims);
        }
        racer.runTo(v(x + 7), {}, 7);
      }
      return racer.faults();
    };
    expect([ride(v(4, 0.5, 4)), ride(v(1, 1, 1))]).toEqual([[], ['surfaces']]);
  });
});

test.each([
  [70_000, []],
  [0, ['distance']],
])('%d m from the origin, a speed that only its rounding explains earns %j', (away, faults) => {
  const more = { start: v(away), gates: [gateAt(away + 900)], ...tuned({ maxHorizontalSpeed: 5 }) };
  const racer = judged([box(v(away, -1), v(400, 2, 40))], more).runTo(
    v(away + 150),
    { velocity: v(5) },
    (11 * 60) / 128,
  );
  expect(racer.faults()).toEqual(faults);
});
