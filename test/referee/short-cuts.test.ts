import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unpackRotation } from '../../mock-server/src/protocol/rotation.js';
import { gateAt } from '../support/straight-course.js';
import { judged, RUN_SPEED } from './judged.js';
import { box, FLOOR, TUNING, v, zone } from './scripted-racer.js';

const INSTANT = 1 / 3600;
/** Of the test body, whose middle is 0.9 m above its feet. */
const SUNK = -1.1;
const BLINKING = { tuning: { ...TUNING, moves: [{ snapDistance: 3, cooldown: 5 }] } };
const wallAt = (x, more = {}, width = 200) => box(v(x + 0.5, 20), v(1, 40, width), more);
const lever = (place) => zone(place, v(1, 2, 1), { kind: 'door' });
const DOOR = { kind: 'passable', openedBy: [0] };
const leaningAhead = { x: 0, y: 0, z: -Math.SQRT1_2, w: Math.SQRT1_2 };

describe.each([
  ['a wall', {}],
  ['a shut door', DOOR],
])('nobody gets through %s', (_name, kind) => {
  const racerAt = (x, more = {}) => judged([FLOOR, wallAt(x, kind)], { zones: [lever(v(-50))], ...more });

  test('by skimming the floor', () => {
    expect(racerAt(10).runTo(v(5, SUNK)).runTo(v(15, SUNK)).faults()).toEqual(['surfaces']);
  });

  test('by starting with its middle in the floor', () => {
    const racer = racerAt(10, { body: { radius: 0.4, below: 0.4, above: 0 } });
    expect(racer.runTo(v(15)).faults()).toEqual(['surfaces']);
  });

  test('by a respawn with a body whose middle is under the floor', () => {
    const racer = racerAt(10)
      .runTo(v(5))
      .cutTo(v(), { body: { radius: 0.4, below: 4, above: 1.8 } });
    expect(
      racer
        .runTo(v(0.1), { body: { radius: 0.4, below: 4, above: 0 } })
        .runTo(v(15))
        .faults(),
    ).toEqual(['surfaces']);
  });

  test('by a way back from where it has sunk in', () => {
    expect(racerAt(10).runTo(v(6)).send(0.6, v(10.2)).stay(1).cutTo(v(14)).faults()).toEqual(['respawn']);
  });

  test('by a way back that ends leaning into it', () => {
    const racer = racerAt(10).runTo(v(8)).stay(1).cutTo(v(9.9, 0.5), { rotation: leaningAhead });
    expect(racer.runTo(v(15, 0.3), { rotation: leaningAhead }).faults()).toHaveLength(1);
  });

  test('by a blink from where it has sunk in', () => {
    expect(racerAt(10, BLINKING).runTo(v(10.2)).send(INSTANT, v(12.5)).faults()).toHaveLength(1);
  });

  test('by claiming the goal from where it has sunk in', () => {
    const racer = racerAt(10, { gates: [gateAt(11.5)] }).runTo(v(10.2));
    expect(racer.stay(0.2, { atGoal: true }).passed).toBe(0);
  });

  test('by any mixture of steps, leans, bodies, blinks and cuts', () => {
    const meters = (least, most) => fc.integer({ min: 10 * least, max: 10 * most }).map((tenths) => tenths / 10);
    const act = fc.record({
      how: fc.constantFrom('step', 'step', 'cut', 'blink'),
      ahead: fc.oneof(meters(0, 0.4), meters(-1, 3)),
      y: fc.oneof(fc.constant(0), meters(-1.2, 0.4)),
      rotation: fc.oneof(fc.constant(leaningAhead), fc.nat(2 ** 32 - 1).map(unpackRotation)),
      body: fc.option(fc.record({ radius: meters(0, 4), below: meters(0, 3), above: meters(0, 3) }), {
        nil: undefined,
      }),
    });
    fc.assert(
      fc.property(fc.array(act, { maxLength: 6 }), (acts) => {
        const racer = racerAt(10, BLINKING).runTo(v(9)).stay(1);
        for (const { how, ahead, y, ...claims } of acts) {
          const to = v(racer.referee.accepted.position.x + ahead, y);
          if (how === 'cut') racer.cutTo(to, claims);
          else racer.send(how === 'blink' ? INSTANT : 0.15, to, { ...claims, velocity: v() });
        }
        const { position, rotation } = racer.referee.accepted;
        expect(racer.runTo({ ...position, x: 21 }, { rotation }).passed).toBe(0);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('a shut door', () => {
  const zones = [lever(v(0, 1, 40))];

  test('has no gap at its frame', () => {
    const frame = [1, -1].map((side) => box(v(10.5, 20, side * 52), v(1, 40, 100)));
    const racer = judged([FLOOR, box(v(10.5, 20), v(0.1, 40, 4), DOOR), ...frame], { zones }).runTo(v(9.9, 0, 1.8));
    expect(
      racer
        .send(0.15, v(11.1, 0, 1.8))
        .runTo(v(15, 0, 1.8))
        .faults(),
    ).toEqual(['surfaces']);
  });

  test('is not passed by the margin of a respawn or of a teleporter', () => {
    expect(
      judged([FLOOR, wallAt(1, DOOR)], { zones })
        .stay(1)
        .cutTo(v(3))
        .runTo(v(9))
        .faults(),
    ).toEqual(['surfaces']);
    const portal = zone(v(12, 1), v(1, 2, 1), { kind: 'teleporter', exit: v(35) });
    const racer = judged([FLOOR, wallAt(10, DOOR)], { zones: [...zones, portal] });
    expect(racer.runTo(v(9.5)).cutTo(v(35)).faults()).toEqual(['respawn']);
  });

  test('is not opened from afar by a tall body', () => {
    const body = { radius: 0.4, below: 0, above: 12 };
    const racer = judged([FLOOR, wallAt(10, DOOR)], { zones: [lever(v(5, 1, 9))], body });
    expect(racer.runTo(v(15)).faults()).toEqual(['surfaces']);
  });

  test('cannot be run to in the time that fetching its key took', () => {
    const racer = judged([FLOOR, wallAt(45, DOOR)], { zones, gates: [gateAt(60)] });
    racer
      .runTo(v(0, 0, 40))
      .stay(0.5)
      .cutTo(v(40))
      .runTo(v(61));
    expect(racer.faults()).toEqual([]);
    // It may go back for free, so the way from the key to the start is saved.
    expect(racer.referee.finish.seconds).toBeGreaterThan((38 + 60) / RUN_SPEED);
  });
});

test('blinks that follow each other at once share one snap distance', () => {
  const blink = (...steps) => {
    const racer = judged([FLOOR], BLINKING).runTo(v(5));
    for (const x of steps) racer.send(INSTANT, v(x), { velocity: v() });
    return racer.faults();
  };
  expect([blink(6.4, 7.8), blink(7.8, 10.6)]).toEqual([[], ['distance']]);
});

test('dawdling past the finish pays back no head start', () => {
  const racer = judged([FLOOR], { gates: [gateAt(20, { respawn: v(36) }), gateAt(40)] });
  racer.runTo(v(20.1)).cutTo(v(36)).runTo(v(39.99)).send(2, v(41));
  expect(racer.referee.finish.seconds).toBeGreaterThan(39.8 / RUN_SPEED);
});

test('a wide body takes no speed from a loose solid that is far off', () => {
  const crate = box(v(20, 0.5, 18), v(1, 1, 1), { kind: 'loose' });
  const racer = judged([box(v(0, -1), v(20, 2, 2)), crate], { start: v(), body: { radius: 12, below: 0, above: 1 } });
  expect(racer.runTo(v(23)).runTo(v(38), {}, 17).faults()).toHaveLength(1);
});

test('growing again and again beside a wall is no quicker way up', () => {
  const racer = judged([FLOOR, wallAt(10.5)], { tuning: { ...TUNING, maxBodySize: 2 } }).runTo(v(10));
  const growUpFrom = (y) =>
    racer
      .stay(0.4, { body: { radius: 0.4, below: 0, above: 1.8 } })
      .send(1 / 60, v(10, y - 0.004), { grounded: false })
      .send(1 / 60, v(10.05, y + 1.9), { grounded: false, velocity: v(), body: { radius: 0.4, below: 2, above: 1.8 } })
      .send(1 / 60, v(10, y + 1.9), { body: { radius: 0.4, below: 0, above: 1.8 } })
      .faults();
  expect([growUpFrom(0), growUpFrom(1.9)]).toEqual([[], ['distance']]);
});
