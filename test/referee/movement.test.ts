import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type State, stateAt } from '../../mock-server/src/protocol/state.js';
import { faultsIn } from './faults-in.js';
import { box, courseWith, FLOOR, firstFault, placedAt, type Racer, TUNING, v, zone } from './scripted-racer.js';

const FLAT = courseWith([FLOOR]);
const BARE = courseWith([]);
const CLIFF = box(v(-17, -1, 0), v(40, 2, 40));
const offCliff = ({ x }: { x: number }) => (x < 3 ? 0 : -1000);
const runAt = (speed: number) => (racer: Racer) => {
  racer.velocity.x = speed;
};
const hop = (racer: Racer) => {
  if (racer.isOnFloor) racer.velocity.y = TUNING.maxRiseSpeed;
};
const claimGrounded = () => ({ grounded: true });
const isAt = (racer: Racer, sim: number) => Math.abs(racer.sim - sim) < 1e-6;

describe('speed and distance', () => {
  test('a racer that runs, turns and jumps at exactly its limits is never at fault', () => {
    const choices = fc.array(
      fc.record({ angle: fc.double({ min: 0, max: 7, noNaN: true }), jumps: fc.boolean(), cuts: fc.boolean() }),
      { minLength: 1 },
    );
    fc.assert(
      fc.property(choices, fc.constantFrom(30, 60, 120), fc.constantFrom(FLAT, BARE), (inputs, ticks, course) => {
        const control = (racer: Racer) => {
          const input = inputs[Math.floor(racer.sim * 3) % inputs.length];
          if (racer.isOnFloor) racer.velocity = v(8 * Math.cos(input.angle), 0, 8 * Math.sin(input.angle));
          if (input.jumps) hop(racer);
          else if (input.cuts) racer.velocity.y = Math.min(0, racer.velocity.y);
        };
        expect(firstFault({ ...course, tickRate: ticks }, { seconds: 60, control, ticks })).toBeUndefined();
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('1.2 times the speed fails within a second, with its evidence', () => {
    const fault = firstFault(FLAT, { seconds: 1, control: runAt(9.6) });
    expect(fault).toMatchObject({ check: 'distance', reason: 'Moved 7.7 m in 0.80 s, where the limit is 6.4 m.' });
  });

  test('2% too fast cannot ride the tolerance', () => {
    expect(firstFault(FLAT, { seconds: 10, control: runAt(8.16) })?.check).toBe('distance');
  });

  test('standing still saves up no distance', () => {
    const control = (racer: Racer) => runAt(racer.sim > 20 ? 12 : 0)(racer);
    expect(firstFault(FLAT, { seconds: 21, control })?.sim).toBeLessThan(20.5);
  });

  test('a false velocity hides no speed, and fails by itself', () => {
    const slow = { seconds: 2, control: runAt(12), forge: () => ({ velocity: v(1) }) };
    expect(firstFault(FLAT, slow)?.check).toBe('distance');
    const fast = { seconds: 2, control: runAt(1), forge: () => ({ velocity: v(20) }) };
    expect(firstFault(FLAT, fast)).toMatchObject({ check: 'speed', measured: 20, limit: 8 });
  });

  test.each([
    ['ahead', v(3)],
    ['up', v(0, 4)],
    ['down', v(0, -10)],
  ])('a teleport %s fails at once', (_way, position) => {
    const states = [stateAt(v()), { ...stateAt(position), sim: 0.1 }];
    expect(faultsIn({ course: BARE, states }, TUNING)).toMatchObject([{ check: 'distance' }]);
  });

  test('stairs may lift a racer faster than it can jump', () => {
    const script = { seconds: 5, control: runAt(8), floorAt: ({ x }) => 0.3 * Math.floor(x / 0.4) };
    expect(firstFault(BARE, script, { maxRiseSpeed: 4 })).toBeUndefined();
  });
});

describe('flight', () => {
  const holdAt = (speed: number) => (racer: Racer) => {
    racer.velocity.x = 6;
    hop(racer);
    racer.velocity.y = Math.max(racer.velocity.y, speed);
  };

  test.each([
    ['hover', 0],
    ['slow glide', -1.5],
    ['climb', 3],
  ])('a %s fails within a second, also with no solids', (_name, speed) => {
    for (const course of [FLAT, BARE])
      expect(firstFault(course, { seconds: 1, control: holdAt(speed) })?.check).toBe('flight');
  });

  test('a hover fails though it reports the velocities of a fall', () => {
    const forge = ({ sim }: State) => ({ velocity: v(6, 9 - 20 * sim) });
    expect(firstFault(FLAT, { seconds: 1, control: holdAt(0), forge })?.check).toBe('flight');
  });

  test('three quarters of gravity fails in the first jump', () => {
    const control = (racer: Racer) => {
      hop(racer);
      racer.velocity.y += 5 / 60;
    };
    expect(firstFault(FLAT, { seconds: 1.2, control })?.check).toBe('flight');
  });

  test('a long fall at the fall limit passes', () => {
    expect(firstFault(courseWith([CLIFF]), { seconds: 8, control: runAt(6), floorAt: offCliff })).toBeUndefined();
  });

  test('a jump just after an edge passes, and a late one does not', () => {
    const jumpAt = (sim: number) => {
      const control = (racer: Racer) => {
        racer.velocity.x = 6;
        if (isAt(racer, sim)) racer.velocity.y = 9;
      };
      return firstFault(courseWith([CLIFF]), { seconds: 2, control, floorAt: offCliff });
    };
    expect(jumpAt(0.65)).toBeUndefined();
    expect(jumpAt(1)).toMatchObject({ check: 'surfaces', measured: 1, limit: 0 });
  });

  test.each([0, 1, 2])('%i air jumps pass, and one more fails whatever velocity it reports', (airJumps) => {
    const jumping = (count: number) => (racer: Racer) => {
      for (let jump = 0; jump <= count; jump++) if (isAt(racer, 0.05 + 0.5 * jump)) racer.velocity.y = 9;
    };
    expect(firstFault(FLAT, { seconds: 4, control: jumping(airJumps) }, { airJumps })).toBeUndefined();
    for (const forge of [undefined, claimGrounded, () => ({ velocity: v(0, 9) })]) {
      expect(firstFault(FLAT, { seconds: 4, control: jumping(airJumps + 1), forge }, { airJumps })).toBeDefined();
    }
  });

  test('a game may hold its racer in the air where it was put', () => {
    const control = (racer: Racer) => {
      if (racer.sim < 3) racer.velocity.y = 0;
    };
    expect(firstFault(BARE, { seconds: 4, control, floorAt: () => -2 })).toBeUndefined();
  });

  test('with no gravity, as in a top-down game, there is no flight', () => {
    expect(firstFault(FLAT, { seconds: 3, control: holdAt(3) }, { gravity: 0 })).toBeUndefined();
  });
});

describe('impulses', () => {
  const zigzag = (perSecond: number) => (racer: Racer) => {
    hop(racer);
    racer.velocity.x = Math.floor(racer.sim * perSecond) % 2 === 0 ? 8 : -8;
  };

  test('the bucket pays for hops and a few swerves, and not for steering at will', () => {
    expect(firstFault(FLAT, { seconds: 30, control: zigzag(2) })).toBeUndefined();
    expect(firstFault(FLAT, { seconds: 5, control: zigzag(8) })?.check).toBe('impulses');
    expect(firstFault(FLAT, { seconds: 30, control: zigzag(8) }, { airControl: 200 })).toBeUndefined();
  });

  test('each jump costs a token', () => {
    const tuning = { impulseTokens: 2, impulseRefillSeconds: 60 };
    expect(firstFault(FLAT, { seconds: 1.8, control: hop }, tuning)).toBeUndefined();
    expect(firstFault(FLAT, { seconds: 3, control: hop }, tuning)?.check).toBe('impulses');
  });
});

describe('surfaces', () => {
  const walkOnAir = { seconds: 2, control: runAt(6) };
  const wall = (more = {}) => courseWith([FLOOR, box(v(4, 2, 0), v(0.05, 4, 10), more)]);

  test('walking on over a gap fails where the solids are known, and is trusted where they are not', () => {
    expect(firstFault(courseWith([CLIFF]), walkOnAir)?.check).toBe('surfaces');
    expect(firstFault(BARE, walkOnAir)).toBeUndefined();
  });

  test('a gap cannot be crossed by sending nothing on the way', () => {
    const course = courseWith([CLIFF, box(v(35, -1, 0), v(40, 2, 40))]);
    expect(firstFault(course, { seconds: 3, control: runAt(6), everySeconds: 3 })?.check).toBe('surfaces');
    expect(firstFault(FLAT, { seconds: 3, control: runAt(6), everySeconds: 3 })).toBeUndefined();
  });

  test.each([8, 0.05])('a thin wall stops a path at %f m/s', (speed) => {
    const fault = firstFault(wall(), { seconds: 5 / speed, control: runAt(speed) });
    expect(fault).toMatchObject({ check: 'surfaces', limit: 0.25 });
  });

  test.each(['passable', 'loose'])('a %s wall stops nothing', (kind) => {
    expect(firstFault(wall({ kind }), walkOnAir)).toBeUndefined();
  });

  test('a straight line between two states may cut a corner', () => {
    const course = courseWith([FLOOR, box(v(5.1, 2, -4.9), v(10, 4, 10))]);
    const states = [stateAt(v(0, 0, -0.4)), { ...stateAt(v(0.6, 0, 0.15)), sim: 0.15 }];
    expect(faultsIn({ course, states }, TUNING)).toEqual([]);
  });

  test.each(['fixed', 'loose'])('a %s platform may sink with its rider', (kind) => {
    const course = courseWith([box(v(0, -0.25, 0), v(4, 0.5, 4), { kind })]);
    expect(firstFault(course, { seconds: 8, control() {}, floorAt: (_at, sim) => -2 * sim })).toBeUndefined();
  });

  test('a loose belt may add speed, and a loose floor may not', () => {
    const on = (size: number) => courseWith([box(v(5, -1, 0), v(size, 2, 4), { kind: 'loose' })]);
    expect(firstFault(on(12), { seconds: 0.8, control: runAt(13) })).toBeUndefined();
    expect(firstFault(on(100), { seconds: 0.8, control: runAt(13) })).toBeDefined();
  });

  test('a crate may have been pushed far across the floor', () => {
    const course = courseWith([FLOOR, box(v(-50, 0.5, 0), v(1, 1, 1), { kind: 'loose' })]);
    const script = { seconds: 3, control: runAt(1), floorAt: (_at, sim) => Math.min(1, 3 * sim) };
    expect(firstFault(course, script)).toBeUndefined();
    expect(firstFault(FLAT, script)?.check).toBe('surfaces');
  });

  test('any states at all are judged without an exception', () => {
    const number = fc.integer({ min: -1e9, max: 1e9 }).chain((large) => fc.constantFrom(0, large, large / 1e8));
    const vector = fc.record({ x: number, y: number, z: number });
    const mover = fc.option(
      fc.record({ index: fc.nat(), position: vector, rotation: fc.constant(stateAt(v()).rotation) }),
    );
    const change = fc.record({ sim: fc.nat(1000), position: vector, velocity: vector, grounded: fc.boolean(), mover });
    fc.assert(
      fc.property(fc.array(change), (changes) => {
        const states = changes.map((fields) => ({ ...stateAt(v()), ...fields }));
        for (const { measured, limit } of faultsIn({ course: wall(), states }, TUNING)) {
          expect(measured).toBeGreaterThan(limit);
        }
      }),
      { seed: 2, numRuns: 50 },
    );
  });
});

describe('movers', () => {
  const ferry = (start = 0) => ({
    name: 'ferry',
    seconds: 10,
    loops: false,
    poses: [placedAt(v(start)), placedAt(v(start + 120))],
  });
  const deck = box(v(0, -0.25, 0), v(40, 0.5, 4), { mover: 0 });
  const ride = () => ({ mover: { index: 0, position: v(), rotation: stateAt(v()).rotation } });

  test('a ride adds the velocity of the mover, also after take-off, and no more', () => {
    const course = courseWith([deck], { movers: [ferry()] });
    const at = (speed: number) => (racer: Racer) => {
      racer.velocity.x = speed;
      if (racer.sim > 0.5) hop(racer);
    };
    expect(firstFault(course, { seconds: 2, control: at(20), forge: ride })).toBeUndefined();
    expect(firstFault(course, { seconds: 1, control: at(26), forge: ride })).toBeDefined();
  });

  test('a mover that is elsewhere at this sim carries nobody', () => {
    const course = courseWith([deck], { movers: [ferry(-100)] });
    expect(firstFault(course, { seconds: 1, control: runAt(4), forge: ride })?.check).toBe('surfaces');
  });

  test('a hit may fling a racer', () => {
    const control = (racer: Racer) => {
      if (isAt(racer, 0.5)) racer.velocity = v(20, 14);
      else if (racer.isOnFloor) racer.velocity.x *= 0.9;
    };
    const course = courseWith([FLOOR, box(v(0, 1, 0), v(1, 1, 1), { mover: 0 })], { movers: [ferry(-6.9)] });
    expect(firstFault(course, { seconds: 4, control })).toBeUndefined();
    expect(firstFault(FLAT, { seconds: 4, control })).toBeDefined();
  });
});

describe('zones', () => {
  const withZone = (...zones: unknown[]) => courseWith([FLOOR], { zones });

  test('low gravity counts inside its zone and at its edge, and not beyond', () => {
    const course = withZone(zone(v(), v(20, 40, 20), { kind: 'gravity', gravityScale: 0.25 }));
    const floatsUntil = (x: number) => (racer: Racer) => {
      hop(racer);
      racer.velocity.x = 8;
      if (racer.position.x < x) racer.velocity.y += 15 / 60;
    };
    expect(firstFault(course, { seconds: 6, control: floatsUntil(10.5) })).toBeUndefined();
    expect(firstFault(course, { seconds: 6, control: floatsUntil(100) })?.check).toBe('flight');
  });

  test('high gravity must be obeyed', () => {
    const course = withZone(zone(v(), v(20, 40, 20), { kind: 'gravity', gravityScale: 2 }));
    expect(firstFault(course, { seconds: 2, control: hop })?.check).toBe('flight');
  });

  test('wind may carry a racer up and along', () => {
    const course = withZone(zone(v(), v(30, 30, 30), { kind: 'wind', acceleration: v(15, 35) }));
    const control = (racer: Racer) => {
      if (racer.isOnFloor) racer.velocity.x *= 0.9;
      if (racer.position.x > 15 || racer.position.y > 15) return;
      racer.velocity.x += 15 / 60;
      racer.velocity.y += 35 / 60;
    };
    expect(firstFault(course, { seconds: 8, control })).toBeUndefined();
    expect(firstFault(FLAT, { seconds: 8, control })).toBeDefined();
  });

  const pad = (x: number) => zone(v(x), v(2, 2, 2), { kind: 'boost', velocity: v(12), seconds: 1 });

  test('a boost lasts its time and then coasts away, but not for ever', () => {
    const coasting = (racer: Racer) => runAt(8 + 12 * Math.exp(-0.3 * Math.max(0, racer.sim - 1)))(racer);
    expect(firstFault(withZone(pad(0)), { seconds: 20, control: coasting })).toBeUndefined();
    expect(firstFault(withZone(pad(0)), { seconds: 20, control: runAt(20) })?.sim).toBeLessThan(4);
  });

  test('extra speed that was given up cannot be taken again', () => {
    const control = (racer: Racer) => runAt(racer.sim < 1 || racer.sim > 2 ? 16 : 5)(racer);
    expect(firstFault(withZone(pad(0)), { seconds: 3, control })?.sim).toBeLessThan(2.4);
  });

  test('two pads in a row add up', () => {
    const control = (racer: Racer) => runAt(racer.position.x < 14 ? 20 : 32)(racer);
    expect(firstFault(withZone(pad(0), pad(15)), { seconds: 1.6, control })).toBeUndefined();
    expect(firstFault(withZone(pad(0)), { seconds: 1.6, control })).toBeDefined();
  });
});
