// One gap at a time: each cheat here keeps every other rule, so that no other check can hide its gap.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stateAt } from '../../mock-server/src/protocol/state.js';
import { faultsIn } from './faults-in.js';
import { box, courseWith, FLOOR, firstFault, placedAt, TUNING, v, zone } from './scripted-racer.js';

const TOP = TUNING.maxHorizontalSpeed;
const FLAT = courseWith([FLOOR]);
const BARE = courseWith([]);
const at = (sim, position, claims = {}) => ({ ...stateAt(position), sim, ...claims });
const steps = (count, describeStep) => Array.from({ length: count }, (_, step) => describeStep(step));
const faults = (course, states, tuning = {}) => faultsIn({ course, states }, { ...TUNING, ...tuning });
/** Runs on the floor at the velocity that `velocityAt(sim, position)` gives. */
const run = (seconds, velocityAt, more = {}) => ({
  seconds,
  control(racer) {
    const { x, z } = velocityAt(racer.sim, racer.position);
    racer.velocity = v(x, racer.velocity.y, z);
  },
  ...more,
});
const turned = (speed, radians) => v(speed * Math.cos(radians), 0, speed * Math.sin(radians));
const riding = () => ({ mover: { index: 0, position: v(), rotation: stateAt(v()).rotation } });

describe('bobbing and slides', () => {
  const [cos, sin] = [Math.cos(0.9), Math.sin(0.9)];
  const bank = box(v(), v(400, 0.2, 3), { transform: [1, 0, 0, 0, cos, -sin, 0, sin, cos, 150, 0.5, 1] });
  const ridges = steps(60, (index) =>
    box(v(), v(0.3, 0.3, 4), { transform: [cos, sin, 0, -sin, cos, 0, 0, 0, 1, index, -0.1, 0] }),
  );

  test('however short its steps, a bobbing racer gets no farther along a bank than one slack', () => {
    const course = courseWith([FLOOR, bank]);
    const bobbing = fc.record({
      period: fc.integer({ min: 1, max: 400 }),
      meters: fc.double({ min: 0.01, max: 1.3, noNaN: true }),
    });
    fc.assert(
      fc.property(bobbing, ({ period, meters }) => {
        const stride = (TOP * period) / 3600 + meters / 2;
        const states = steps(600, (step) => at((step * period) / 3600, v(step * stride, step % 2 ? meters : 0)));
        const { sim, position } = states[states.indexOf(faults(course, states)[0]?.state) - 1] ?? states.at(-1);
        expect(position.x - 1.002 * TOP * sim).toBeLessThan(1.2);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  test('a dip pays for no rise', () => {
    const states = steps(10, (step) => at(step / 3600, v(0, step % 2 ? 1 : 0)));
    expect(faults(BARE, states)[0]).toMatchObject({ check: 'distance', state: states[3] });
  });

  test.each([
    ['over steep ridges that face its way', courseWith([FLOOR, ...ridges])],
    ['on a course with no solids', BARE],
  ])('bobbing %s loses no height, and so is no slide', (_, course) => {
    const states = steps(100, (step) => at(step * 0.03, v(step * 0.03 * TOP * 1.3, step % 2 ? 0.26 : 0)));
    expect(faults(course, states)[0]?.state.sim).toBeLessThan(1);
  });

  test('a real slide adds speed down its face, and none along it', () => {
    const course = courseWith([
      box(v(), v(200, 1, 200), { transform: [cos, -sin, 0, sin, cos, 0, 0, 0, 1, -sin / 2, -cos / 2, 0] }),
    ]);
    const sliding = (down, along) =>
      steps(20, (step) => at(step / 10, v((down * step) / 10, (-down * step * sin) / cos / 10, (along * step) / 10)));
    expect(faults(course, sliding(16, 6))).toEqual([]);
    expect(faults(course, sliding(16, 12))[0]?.check).toBe('distance');
    expect(faults(course, [at(0, v()), at(1 / 3600, v(20, (-20 * sin) / cos))])[0]?.check).toBe('distance');
  });
});

describe('a mover', () => {
  /** It goes at 12 m/s, and is at `place` at 0.5 s. */
  const passing = (place, way, says = {}) => {
    const placeAt = (sim) => placedAt(v(place.x + 12 * way.x * (sim - 0.5), 0, place.z + 12 * way.z * (sim - 0.5)));
    const movers = [{ name: 'ram', seconds: 10, loops: false, poses: [placeAt(0), placeAt(10)], ...says }];
    return courseWith([FLOOR, box(v(0, 1.3, 0), v(1, 1, 1), { mover: 0 })], { movers });
  };
  const hitFrom = (heading) => passing(turned(-0.9, heading), turned(1, heading));
  const flung = (heading, from = 0.5) => run(1.2, (sim) => turned(sim < from ? 0 : 20, heading));

  test.each([0, 1, 2.5, 4])('that hits at a heading of %d flings a racer its way, and no other', (heading) => {
    expect(firstFault(hitFrom(heading), flung(heading))).toBeUndefined();
    for (const off of [1, -1.6, Math.PI]) expect(firstFault(hitFrom(heading), flung(heading + off))).toBeDefined();
  });

  test('that crosses the road gives no speed along it, also to a racer that claims to ride it', () => {
    const script = (forge) => run(3, (sim) => v(sim < 0.5 ? TOP : 1.4 * TOP), { forge });
    for (const forge of [undefined, riding])
      expect(firstFault(passing(v(4, 0, -0.9), v(0, 0, 1)), script(forge))).toBeDefined();
  });

  test('gives nothing without a jolt at that moment', () => {
    expect(firstFault(passing(v(0, 0, 1), v(1)), flung(0, 0.85))).toBeDefined();
  });

  test('that says it throws nobody pushes a racer along, and no farther', () => {
    const course = passing(v(-0.9), v(1), { throws: false });
    expect(
      firstFault(
        course,
        run(2, (sim) => v(sim < 0.5 ? 0 : 12)),
      ),
    ).toBeUndefined();
    expect(firstFault(course, flung(0))).toBeDefined();
  });

  test('gives nothing that a racer can hide through a jump and spend after it', () => {
    const control = (racer) => {
      if (Math.abs(racer.sim - 0.5) < 1e-6) racer.velocity = v(20, 9);
      if (racer.sim > 0.6) racer.velocity = racer.sim < 1.2 ? v(0, racer.velocity.y, TOP) : v(18, racer.velocity.y);
    };
    expect(firstFault(hitFrom(0), { seconds: 2, control })?.sim).toBeGreaterThan(1.2);
  });

  test('gives nothing from a distance', () => {
    expect(firstFault(passing(v(0, 0, 2), v(1)), flung(0))).toBeDefined();
  });

  test('may glance off a slower racer at its own speed', () => {
    const script = run(1.5, (sim) => turned(sim < 0.5 ? 0 : 13 - 5 * (sim - 0.5), 1.1));
    expect(firstFault(hitFrom(0), script, { maxHorizontalSpeed: 4 })).toBeUndefined();
  });
});

describe('wind', () => {
  const windy = (acceleration, more = {}) =>
    courseWith([FLOOR], { zones: [zone(v(), v(60, 10, 60), { kind: 'wind', acceleration, ...more })] });
  const blown = (sim) => TOP + 5 * Math.min(sim, 2);

  test('counts along its direction only', () => {
    const script = run(2, (sim) => v(blown(sim)));
    expect(firstFault(windy(v(5)), script)).toBeUndefined();
    for (const wind of [v(-5), v(0, 0, 5), v(0, 0, -20)]) expect(firstFault(windy(wind), script)).toBeDefined();
  });

  test('goes round a bend with a car, and not round a corner', () => {
    const turning = (radiansPerSecond) =>
      run(5, (sim) =>
        turned(blown(sim) - 2 * Math.max(0, sim - 2), Math.min(1.6, radiansPerSecond * Math.max(0, sim - 2))),
      );
    expect(firstFault(windy(v(5)), turning(0.8))).toBeUndefined();
    expect(firstFault(windy(v(5)), turning(100))).toBeDefined();
  });

  test('cannot be saved up and then turned', () => {
    const script = run(7, (sim) => turned(sim < 4 ? 0 : 22, 1.2 * Math.max(0, sim - 4)));
    expect(firstFault(windy(v(5)), script)).toBeDefined();
  });

  test('adds no more than its zone says', () => {
    expect(
      firstFault(
        windy(v(5), { maxSpeed: 3 }),
        run(2, (sim) => v(blown(sim))),
      ),
    ).toBeDefined();
    expect(
      firstFault(
        windy(v(5), { maxSpeed: 3 }),
        run(2, (sim) => v(Math.min(TOP + 3, blown(sim)))),
      ),
    ).toBeUndefined();
  });
});

describe('a boost', () => {
  const pad = (says, x = 0) => zone(v(x), v(2, 2, 2), { kind: 'boost', velocity: v(14), seconds: 1, ...says });
  const passes = (zones, velocityAt, seconds = 1) =>
    !firstFault(courseWith([FLOOR], { zones }), run(seconds, velocityAt));

  test.each([
    [{}, [true, true, true, true]],
    [{ mode: 'set' }, [true, false, true, false]],
    [{ steerable: false }, [true, true, false, false]],
    [{ mode: 'set', steerable: false }, [true, false, false, false]],
  ])('that says %o allows its own speed or the sum, ahead or sideways: %o', (says, expected) => {
    const velocities = [v(14), v(14 + TOP), v(0, 0, 14), v(0, 0, 14 + TOP)];
    expect(velocities.map((velocity) => passes([pad(says)], () => velocity))).toEqual(expected);
  });

  test.each([true, false])('that sets the speed does not add up in a row (steerable: %s)', (steerable) => {
    const pads = [0, 6, 12].map((x) => pad({ mode: 'set', steerable }, x));
    expect([passes(pads, () => v(14), 2), passes(pads, (sim) => v(sim < 0.5 ? 14 : 18), 2)]).toEqual([true, false]);
  });

  test('fades as fast as it says', () => {
    const slowing = (rate) => (sim) => v(Math.max(TOP, 14 + TOP - rate * Math.max(0, sim - 1.05)));
    expect([10, 4].map((rate) => passes([pad({ fade: 10 })], slowing(rate), 5))).toEqual([true, false]);
    expect(passes([pad({})], slowing(4), 5)).toBe(true);
  });
});

describe('what the referee cannot follow', () => {
  const belt = courseWith([FLOOR, box(v(5, -1, 0), v(12, 2, 4), { kind: 'loose' })]);

  test.each([
    ['a loose solid', belt, undefined],
    ['a ride on a course with no solids', BARE, riding],
  ])('%s adds the carry speed, and no more', (_, course, forge) => {
    const passes = (maxCarrySpeed, speed) =>
      !firstFault(
        course,
        run(0.8, () => v(speed), { forge }),
        { maxCarrySpeed },
      );
    expect([passes(10, TOP + 10), passes(3, TOP + 3), passes(0, TOP)]).toEqual([true, true, true]);
    expect([passes(10, TOP + 14), passes(3, TOP + 6), passes(0, TOP + 3)]).toEqual([false, false, false]);
  });

  test('a solid that may only vanish adds nothing', () => {
    const course = courseWith([box(v(5, -1, 0), v(12, 2, 4), { kind: 'passable' })]);
    expect(
      firstFault(
        course,
        run(0.8, () => v(TOP + 3)),
      ),
    ).toBeDefined();
  });
});

describe('a claim', () => {
  const UPSIDE_DOWN = { x: 1, y: 0, z: 0, w: 0 };
  const gliding = (height, claims) =>
    steps(40, (step) => at(step / 10, v((step * TOP) / 10, height), { velocity: v(TOP), ...claims }));

  test.each([
    ['up', v(TOP, 9)],
    ['backward', v(-TOP)],
  ])('to be moving %s is a fault while the positions say otherwise', (_, velocity) => {
    expect(faults(FLAT, gliding(0, { velocity }))[0]).toMatchObject({ check: 'speed', limit: 4 });
  });

  test('of twice the speed passes, as from a game that moves in every other step', () => {
    expect(faults(FLAT, gliding(0, { velocity: v(2 * TOP) }), { maxHorizontalSpeed: 2 * TOP })).toEqual([]);
  });

  test('to stand on its head holds a tall racer up for a skid, and not for a race', () => {
    const [fault] = faults(FLAT, gliding(1.8, { rotation: UPSIDE_DOWN }));
    expect(fault).toMatchObject({ check: 'surfaces', state: { position: { x: expect.closeTo(11, -1) } } });
  });

  test('to be upside down is true of a car on its roof, a ball, and a racer under a loop', () => {
    const upsideDown = (height) => gliding(height, { rotation: UPSIDE_DOWN });
    expect(faults({ ...FLAT, body: { radius: 2, below: 0.4, above: 1.3 } }, upsideDown(1.3))).toEqual([]);
    expect(faults({ ...FLAT, body: { radius: 1, below: 1, above: 1 } }, upsideDown(1))).toEqual([]);
    expect(faults(courseWith([box(v(0, 11, 0), v(200, 2, 20))]), upsideDown(10))).toEqual([]);
  });

  test('to touch a wall needs a lean toward it', () => {
    const course = courseWith([box(v(0, 0, 2.5), v(200, 20, 1))]);
    const leaning = (way) => gliding(0, { rotation: { x: way * Math.SQRT1_2, y: 0, z: 0, w: Math.SQRT1_2 } });
    expect(faults(course, leaning(1))).toEqual([]);
    expect(faults(course, leaning(-1))[0]?.check).toBe('surfaces');
  });

  test('to have bounced off a wall needs the time to get there', () => {
    const course = courseWith([box(v(0, 0, 1.5), v(200, 20, 1))]);
    const states = gliding(0, {}).map((state, step) => ({
      ...state,
      velocity: v(step % 2 ? 0 : TOP, 0, step % 2 ? TOP : -40),
    }));
    expect(faults(course, states)[0]?.check).toBe('surfaces');
  });
});
