import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { moveSchema, tuningSchema } from '../../mock-server/src/course/tuning.js';
import { Referee } from '../../mock-server/src/referee/referee.js';
import { box, courseWith, FLOOR, play, TUNING, v, zone } from './scripted-racer.js';

const FIELD = courseWith([FLOOR]);
const WALLED = courseWith([FLOOR, box(v(0, 20, 1.2), v(2000, 40, 1))]);

/** All that the whole referee finds in these states, under the scripted racer's tuning with these moves. */
function faultsWith(moves, states, course = FIELD, limits = {}) {
  const tuning = tuningSchema.parse({ ...TUNING, ...limits, moves: moves.map((move) => moveSchema.parse(move)) });
  const referee = new Referee({ course: { ...course, tuning }, enforced: false, stallCreditSeconds: 3 });
  return states.flatMap((state) =>
    referee
      .receive(state, state.sim + 0.01)
      .flatMap((verdict) => (verdict.type === 'violation' ? [verdict.violation] : [])),
  );
}

const everyTick = (seconds, control, more = {}) => play({ seconds, control, everySeconds: 1 / 60, ...more });
const running = (seconds, speedAt, more = {}) =>
  everyTick(
    seconds,
    (racer) => {
      racer.velocity.x = speedAt(racer.sim);
    },
    more,
  );

/** Runs, and jumps once at the start, after which `inAir` has its say. */
const jumping = (seconds, inAir) =>
  everyTick(seconds, (racer) => {
    if (racer.sim < 0.02) racer.velocity = v(8, 9);
    else if (!racer.isOnFloor) inAir(racer);
  });

describe('a move that is fast', () => {
  const dash = { name: 'dash', maxHorizontalSpeed: 20, duration: 0.25, cooldown: 1.5 };
  const dashing =
    (period, seconds = 0.25) =>
    (sim) =>
      sim % period < seconds ? 20 : 8;

  test('passes at the very figures of the game, however often the states come', () => {
    expect(faultsWith([dash], running(20, dashing(1.5)))).toEqual([]);
    expect(faultsWith([dash], running(20, dashing(1.5), { everySeconds: 0.1 }))).toEqual([]);
  });

  test.each([
    ['too often', dashing(1)],
    ['for too long', dashing(1.5, 0.5)],
    ['as a higher limit', () => 10.4],
  ])('is caught when it is used %s, and the strike names it', (_, speedAt) => {
    const [fault] = faultsWith([dash], running(10, speedAt));
    expect(fault.sim).toBeLessThan(3.5);
    expect(fault.reason).toContain('The move "dash" was used up.');
  });

  test('has stamina that only rest brings back', () => {
    const sprint = { maxHorizontalSpeed: 12, duration: 3, staminaRefill: 3 };
    const sprinting = (on, off) => running(30, (sim) => (sim % (on + off) < on ? 12 : 8));
    expect([faultsWith([sprint], sprinting(3, 3)), faultsWith([sprint], sprinting(0.5, 0.5))]).toEqual([[], []]);
    expect(faultsWith([sprint], sprinting(3, 2))).not.toEqual([]);
  });

  test('gets nothing back from a respawn', () => {
    const once = { ...dash, duration: 1, cooldown: 60 };
    const again = running(4, (sim) => (sim % 2 < 1 ? 20 : 0)).map((state) =>
      state.sim < 1.9 ? state : { ...state, cuts: 1, position: v(Math.max(0, state.position.x - 20)) },
    );
    expect(faultsWith([once], again)[0].sim).toBeGreaterThan(2);
    expect(faultsWith([{ ...once, charges: 2 }], again)).toEqual([]);
  });

  test('is paid for by the weakest that will do, or by the one that the game names', () => {
    const boost = { name: 'boost', maxHorizontalSpeed: 14, duration: 1, cooldown: 60 };
    const sprint = { ...boost, name: 'sprint', maxHorizontalSpeed: 12, zoneTag: '' };
    const twice = (speeds, forge?) =>
      running(4, (sim) => (sim % 2 < 1 ? (speeds[Math.floor(sim / 2)] ?? 8) : 8), { forge });
    expect(faultsWith([boost, sprint], twice([12, 14]))).toEqual([]);
    expect(
      faultsWith(
        [boost, sprint],
        twice([12, 14], () => ({ move: 'boost' })),
      ),
    ).not.toEqual([]);
    expect(
      faultsWith(
        [boost, sprint],
        twice([14, 14], () => ({ move: 'sprint' })),
      ),
    ).not.toEqual([]);
  });

  test('that a zone gives lasts for its linger, and is not to be had elsewhere', () => {
    const pickup = courseWith([FLOOR], { zones: [zone(v(8, 1), v(1, 4, 1), { kind: 'move', tag: 'star' })] });
    const star = { maxHorizontalSpeed: 12, duration: 10, cooldown: 0, zoneTag: 'star', linger: 3 };
    const starred = (from, to) => running(8, (sim) => (sim > from && sim < to ? 12 : 8));
    expect(faultsWith([star], starred(1, 4), pickup)).toEqual([]);
    expect(faultsWith([star], starred(1, 6), pickup)[0].reason).toContain('works only in a zone "star"');
    expect(faultsWith([star], starred(0, 4), pickup)[0].sim).toBeLessThan(1);
  });

  test('gives no way of using it more than its budget holds', () => {
    const speeds = fc.array(fc.tuple(fc.integer({ min: 1, max: 40 }), fc.double({ min: 8, max: 22, noNaN: true })), {
      minLength: 20,
    });
    fc.assert(
      fc.property(speeds, (spans) => {
        const byTick = spans.flatMap(([ticks, speed]) => Array(ticks).fill(speed));
        const states = running(byTick.length / 60, (sim) => byTick[Math.round(sim * 60) - 1]);
        const until = faultsWith([dash], states)[0]?.sim ?? Infinity;
        // The slack of the distance check, a full store with one step over, and what the cooldown refills.
        const most = (sim) => 8.02 * sim + 1.8 + 12.1 * (0.27 + (0.25 * sim) / 1.5);
        expect(states.filter(({ sim, position }) => sim < until && position.x > most(sim))).toEqual([]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

describe('a move that holds the racer up', () => {
  const sinking =
    (speed, until = Infinity) =>
    (racer) => {
      if (racer.sim < until) racer.velocity.y = Math.max(racer.velocity.y, -speed);
    };

  test('lets a glider sink at its speed, and not hover', () => {
    const glide = { gravityScale: 0, maxRiseSpeed: -1, duration: 60, cooldown: 0 };
    expect(faultsWith([], jumping(3, sinking(1)))).not.toEqual([]);
    expect(faultsWith([glide], jumping(3, sinking(1)))).toEqual([]);
    expect(faultsWith([glide], jumping(3, sinking(0.4)))[0].check).toBe('flight');
  });

  test('lightens a fall by its gravity scale, and no more', () => {
    const feather = { gravityScale: 0.4, duration: 5, cooldown: 0 };
    const lighter = (scale) =>
      jumping(3, (racer) => {
        racer.velocity.y += ((1 - scale) * TUNING.gravity) / 60;
      });
    expect(faultsWith([feather], lighter(0.4))).toEqual([]);
    expect(faultsWith([feather], lighter(0.25))[0].check).toBe('flight');
  });

  test('along a wall needs the wall, and the floor to come back', () => {
    const wallRun = { gravityScale: 0, duration: 1, cooldown: 0, chargesPerFlight: 1, wallReach: 0.5 };
    expect(faultsWith([wallRun], jumping(3, sinking(0, 1.4)), WALLED)).toEqual([]);
    expect(faultsWith([wallRun], jumping(3, sinking(0, 1.4)))[0].reason).toContain('works only near a wall');
    expect(faultsWith([wallRun], jumping(3, sinking(0)), WALLED)[0].sim).toBeCloseTo(1.65, 0);
  });

  test.each([3, 8, 20, 33])('is no hover for a racer that catches its fall in one step of %i', (ticks) => {
    const airDash = { gravityScale: 0, maxRiseSpeed: 6, duration: 0.3, cooldown: 2 };
    const flickering = jumping(8, (racer) => {
      if (racer.sim > 0.5 && Math.round(racer.sim * 60) % ticks === 0)
        racer.velocity.y = (TUNING.gravity * ticks) / 120;
    });
    expect(faultsWith([airDash], flickering)[0].sim).toBeLessThan(2);
  });

  test.each(['water', 'ladder'])('is not needed in a zone of kind %s, up to its top', (kind) => {
    const course = courseWith([FLOOR], { zones: [zone(v(0, 4), v(4, 8, 4), { kind })] });
    const climbing = (seconds) =>
      everyTick(seconds, (racer) => {
        racer.velocity.y = 2;
      });
    expect(faultsWith([], climbing(4), course)).toEqual([]);
    expect(faultsWith([], climbing(7), course)[0].position.y).toBeGreaterThan(8);
  });
});

describe('a move that acts at once', () => {
  const pushedAt = (rise, ...sims) =>
    jumping(4, (racer) => {
      if (sims.some((sim) => Math.abs(racer.sim - sim) < 0.005)) racer.velocity.y = rise;
    });

  test('throws the racer up as fast as it says, as often as its charges allow in a flight', () => {
    const stomp = { maxRiseSpeed: 16, cooldown: 0.3, chargesPerFlight: 2 };
    expect(faultsWith([stomp], pushedAt(16, 0.5, 1))).toEqual([]);
    expect(faultsWith([stomp], pushedAt(16, 0.5, 1, 1.5))[0].sim).toBeCloseTo(1.5, 0);
    expect(faultsWith([stomp], pushedAt(20, 0.5))[0].sim).toBeCloseTo(0.5, 0);
  });

  test('leaves a plain air jump to the tuning, and stays unspent', () => {
    const rocket = { maxRiseSpeed: 16, cooldown: 60 };
    const both = jumping(4, (racer) => {
      if (Math.abs(racer.sim - 0.5) < 0.005) racer.velocity.y = 8;
      if (Math.abs(racer.sim - 1) < 0.005) racer.velocity.y = 16;
    });
    expect(faultsWith([rocket], both, FIELD, { airJumps: 1 })).toEqual([]);
  });

  test.each([0, 1])('shifts the racer by its snap distance, once a cooldown and through no wall (cuts: %i)', (cuts) => {
    const blink = { snapDistance: 6.5, cooldown: 2 };
    const blinking = (meters, ...sims) =>
      running(5, () => 4).map((state) => {
        const count = sims.filter((sim) => state.sim > sim).length;
        return { ...state, cuts: cuts * count, position: v(state.position.x + meters * count) };
      });
    expect(faultsWith([blink], blinking(6, 1, 3.1))).toEqual([]);
    expect(faultsWith([blink], blinking(6, 1, 2))).toHaveLength(1);
    expect(faultsWith([blink], blinking(7, 1))).toHaveLength(1);
    expect(faultsWith([blink], blinking(6, 1), courseWith([FLOOR, box(v(7, 5), v(1, 10, 50))]))).toHaveLength(1);
  });
});

describe('a door', () => {
  const withSwitchAt = (place) =>
    courseWith([FLOOR, box(v(20, 3), v(1, 6, 50), { kind: 'passable', openedBy: [0] })], {
      zones: [{ ...zone(place, v(1, 2, 1), { kind: 'door' }), name: 'Lever' }],
    });

  test('is open for a racer that has touched its trigger', () => {
    expect(
      faultsWith(
        [],
        running(4, () => 8),
        withSwitchAt(v(5, 1)),
      ),
    ).toEqual([]);
  });

  test.each([8, 0.5])('is solid for one that has not, at %f m/s', (speed) => {
    const states = running(5, (sim) => (sim < 2.4 ? 8 : speed));
    expect(faultsWith([], states, withSwitchAt(v(5, 1, 10)))[0].reason).toContain(
      'before touching its trigger, "Lever"',
    );
  });
});
