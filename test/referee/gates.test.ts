import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gateAt } from '../support/straight-course.js';
import { judged, RUN_SPEED } from './judged.js';
import { box, FLOOR, v } from './scripted-racer.js';

describe('a gate with alternatives', () => {
  const aside = gateAt(30, { center: v(30, 0, 6), respawn: v(30, 0, 6) });
  const gates = [gateAt(20, { alternatives: [aside] }), gateAt(60)];

  test('counts once by either route, and passing one on the way to the other is no miss', () => {
    const racer = judged([FLOOR], { gates })
      .runTo(v(10, 0, 6))
      .runTo(v(35, 0, 6));
    expect([racer.passed, racer.told('missed'), racer.told('alternative')]).toMatchObject([1, [], [{ which: 1 }]]);
    expect(
      judged([FLOOR], { gates })
        .runTo(v(22))
        .runTo(v(25, 0, 6))
        .runTo(v(35, 0, 6)).passed,
    ).toBe(1);
  });

  test('is missed once the racer is past them all', () => {
    expect(
      judged([FLOOR], { gates })
        .runTo(v(10, 0, 3))
        .runTo(v(35, 0, 3))
        .told('missed'),
    ).toMatchObject([{ gate: 0 }]);
  });

  test('has its checkpoint on the route that the racer took', () => {
    const taken = judged([FLOOR], { gates })
      .runTo(v(10, 0, 6))
      .runTo(v(31, 0, 6))
      .cutTo(aside.respawn);
    expect([taken.faults(), taken.passed]).toEqual([[], 1]);
    expect(judged([FLOOR], { gates }).runTo(v(21)).cutTo(aside.respawn).faults()).toEqual(['respawn']);
  });
});

describe('a gate under the start', () => {
  const placed = (angle, meters) => v(3.217 + meters * Math.cos(angle), 0, -8.463 + meters * Math.sin(angle));
  const lineAt = (angle, meters) => {
    const center = placed(angle, meters);
    return gateAt(0, { center, respawn: center, forward: v(Math.cos(angle), 0, Math.sin(angle)) });
  };
  const layouts = fc.tuple(fc.double({ min: 0, max: 6.28, noNaN: true }), fc.constantFrom(0, 0.001, -0.001, -0.8, 0.8));
  const forEach = (check) => fc.assert(fc.property(layouts, check), { seed: 1, numRuns: 60 });

  test('counts as the racer sets off, whichever way the course points', () => {
    forEach(([angle, offset]) => {
      const gates = [lineAt(angle, offset), lineAt(angle, 12)];
      expect(judged([FLOOR], { start: placed(angle, 0), gates }).runTo(placed(angle, 13)).passed).toBe(2);
    });
  });

  test.each([1, 2])('is the finish only after a lap, on a circuit whose %d gates all lie there', (count) => {
    forEach(([angle, offset]) => {
      const gates = Array.from({ length: count }, () => lineAt(angle, offset));
      const racer = judged([FLOOR], { start: placed(angle, 0), gates, laps: 2 }).runTo(placed(angle, 10));
      expect(racer.passed).toBe(count - 1);
      for (const corner of [placed(angle + 1.6, 15), placed(angle, -10), placed(angle, 10)]) racer.runTo(corner);
      expect(racer.passed).toBe(2 * count - 1);
    });
  });
});

describe("a racer that is stopped in the game's goal", () => {
  const stoppedAt = (x, claims, boxes = [FLOOR], more = {}) => judged(boxes, more).runTo(v(x)).send(0.01, v(x), claims);
  const AT_GOAL = { atGoal: true, resting: true };

  test('finishes no sooner than it could have reached the line', () => {
    expect(stoppedAt(57, AT_GOAL).referee.finish.seconds).toBeCloseTo(60 / RUN_SPEED + 0.01, 2);
  });

  test.each([
    ['far from the line, however large it is', 54, [FLOOR], { body: { radius: 10, below: 0, above: 2 } }],
    ['behind a wall', 57, [FLOOR, box(v(59, 2, 0), v(0.5, 4, 20))]],
    ['before a chasm', 55.5, [box(v(0, -1, 0), v(112, 2, 40)), box(v(70, -1, 0), v(21, 2, 40))]],
  ])('%s is told that it has not finished', (_name, x, boxes, more) => {
    const racer = stoppedAt(x, AT_GOAL, boxes, more);
    expect([racer.referee.outcome, racer.told('missed')]).toMatchObject(['racing', [{ gate: 2 }]]);
  });

  test('by a game that cannot say so is told once', () => {
    const racer = stoppedAt(59.4, { resting: true }).stay(1, { resting: true });
    expect([racer.referee.outcome, racer.told('missed').length]).toEqual(['racing', 1]);
  });

  test('skips no gate by saying so', () => {
    expect(stoppedAt(39, AT_GOAL).passed).toBe(1);
  });
});
