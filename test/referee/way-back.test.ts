import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gateAt } from '../support/straight-course.js';
import { judged, RUN_SPEED } from './judged.js';
import { box, FLOOR, TUNING, v } from './scripted-racer.js';

const AIR = { grounded: false };
const CHASM = [box(v(0, -1, 0), v(60, 2, 40)), box(v(90, -1, 0), v(100, 2, 40))];

describe("a cut to the game's own flag", () => {
  test.each([
    ['on the way', v(26), 1],
    ['beside the way', v(28, 0, 9), 1],
    ['above the way', v(26, 1.5), 1],
    ['before a gate', v(10), 0],
  ])('%s is no fault, and has the gates of that place', (_name, flag, passed) => {
    const racer = judged().runTo(v(36)).cutTo(flag);
    expect([racer.faults(), racer.passed]).toEqual([[], passed]);
  });

  test('tells the game of lost gates, which count again when they are crossed again', () => {
    const racer = judged().runTo(v(45)).cutTo(v(10));
    expect(racer.told('returned')).toMatchObject([{ passed: 0 }]);
    expect(racer.told('missed')).toMatchObject([{ gate: 0 }]);
    racer.runTo(v(61));
    expect(racer.referee.splits.map(({ seconds }) => seconds.toFixed(1))).toEqual(['6.9', '9.4', '11.9']);
  });

  test('leaves the checkpoint good for a game that has not heard of the loss', () => {
    const racer = judged().runTo(v(45)).cutTo(v(10)).stay(0.2).cutTo(v(40));
    expect([racer.faults(), racer.passed, racer.referee.splits.length]).toEqual([[], 2, 2]);
  });

  test('in a second lap is no short cut to where the first has been', () => {
    const gates = [gateAt(20), gateAt(10, { center: v(10, 0, 30), respawn: v(10, 0, 30), forward: v(-1) })];
    const racer = judged([FLOOR], { gates, laps: 2 });
    for (const corner of [v(30), v(30, 0, 30), v(0, 0, 30), v(0, 0, 0)]) racer.runTo(corner);
    expect(racer.passed).toBe(2);
    expect(racer.cutTo(v(30, 0, 15)).passed).toBe(1);
  });

  test.each([
    ['a move', { ...TUNING, moves: [{ snapDistance: 6.5, cooldown: 2 }] }, 18, 3],
    ['a move', { ...TUNING, moves: [{ snapDistance: 6.5, cooldown: 2 }] }, 5, 2],
    ['no move', TUNING, 18, 2],
  ])('a blink in a second lap, with %s for it, loses no lap (%#)', (_name, tuning, from, passed) => {
    const gates = [gateAt(20), gateAt(10, { center: v(10, 0, 30), respawn: v(10, 0, 30), forward: v(-1) })];
    const racer = judged([FLOOR], { gates, laps: 2, tuning });
    for (const corner of [v(30), v(30, 0, 30), v(0, 0, 30), v(0, 0, 0), v(from)]) racer.runTo(corner);
    expect(racer.cutTo(v(from + 6)).passed).toBe(passed);
    expect(racer.faults()).toEqual(tuning.moves ? [] : ['respawn']);
  });

  test.each([
    ['through a wall', [FLOOR, box(v(10, 5, 3), v(200, 10, 1))], v(10, 0, 6)],
    ['across a chasm', CHASM, v(45, 0, 8)],
    ['up a tower', [FLOOR, box(v(10, 5, 6), v(4, 10, 4))], v(10, 10, 6)],
    ['high into the air', [FLOOR], v(10, 6)],
  ])('%s is a fault, however long the racer has waited', (_name, boxes, to) => {
    expect(judged(boxes).runTo(v(28)).stay(20).cutTo(to).faults()).toEqual(['respawn']);
  });

  test('gives no jump in the air', () => {
    const racer = judged().runTo(v(16)).cutTo(v(8, 1.9), AIR);
    for (const height of [2.7, 3.3, 3.7]) racer.send(0.1, v(8 + height / 10, height), AIR);
    expect(racer.faults()).toEqual(['surfaces']);
  });

  test('never gets a racer to the finish sooner than running would', () => {
    const act = fc.record({ isCut: fc.boolean(), ahead: fc.integer({ min: -12, max: 14 }), wait: fc.nat(6) });
    const respawnPoints = [12, 30, 52].map((x) => ({ position: v(x), radius: 8 }));
    fc.assert(
      fc.property(fc.array(act, { maxLength: 25 }), (acts) => {
        const racer = judged([FLOOR], { respawnPoints });
        for (const { isCut, ahead, wait } of acts) {
          const to = v(Math.max(0.1, racer.referee.accepted.position.x + ahead + 0.01));
          racer.stay(wait / 10)[isCut ? 'cutTo' : 'runTo'](to);
          if (racer.faults().length > 0) return;
        }
        racer.runTo(v(-1)).runTo(v(61));
        for (const { passed, time } of racer.told('checkpoint')) {
          // The distance check has its slack, once.
          expect(time).toBeGreaterThan((20 * passed - 1.3) / RUN_SPEED);
        }
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('a respawn point that is no gate', () => {
  const ledge = box(v(30, 3, 6), v(2, 6, 2));
  const more = { respawnPoints: [{ position: v(30, 6, 6), radius: 10 }] };

  test('takes back a racer that has touched it, also where nobody could run', () => {
    const racer = judged([FLOOR, ledge], more)
      .runTo(v(38))
      .cutTo(v(30, 6, 6));
    expect([racer.faults(), racer.passed]).toEqual([[], 1]);
  });

  test('takes nobody else', () => {
    expect(
      judged([FLOOR, ledge], more)
        .runTo(v(22))
        .stay(5)
        .cutTo(v(30, 6, 6))
        .faults(),
    ).toEqual(['respawn']);
  });

  test('saves no time for one that respawns as it comes into reach', () => {
    const respawnPoints = [{ position: v(32), radius: 10 }];
    const racer = judged([FLOOR], { respawnPoints }).runTo(v(22.5)).cutTo(v(32)).runTo(v(61));
    expect(racer.referee.finish.seconds).toBeGreaterThan(59.8 / RUN_SPEED);
  });
});

describe('a freeze in the air', () => {
  const frozen = () =>
    judged([FLOOR], { tuning: { ...TUNING, airControl: 1000 } })
      .runTo(v(26))
      .send(0.1, v(26.8, 0.8), { velocity: v(8, 7) })
      .send(0.1, v(27.6, 1.4), { ...AIR, velocity: v(8, 5) })
      .stay(3, AIR);

  test('that ends in a respawn is no fault', () => {
    expect(frozen().cutTo(v(20)).runTo(v(30)).faults()).toEqual([]);
  });

  test('that the racer flies on from is one', () => {
    expect(frozen().send(0.1, v(28.4, 1.3), AIR).faults()).toEqual(['flight']);
  });
});

describe('a death that jumps up and drops through the floor', () => {
  const die = (racer, seconds) => {
    for (let time = 0.1; time < seconds; time += 0.1) {
      racer.send(0.1, v(30, 10 * time * (1 - time)), { ...AIR, velocity: v(0, 10 - 20 * time) });
    }
    return racer;
  };

  test('is no fault if a respawn ends it', () => {
    const racer = die(judged().runTo(v(30)), 2).cutTo(v(25));
    expect([racer.faults(), racer.passed]).toEqual([[], 1]);
  });

  test('is one if it goes on, or the racer does', () => {
    expect(die(judged().runTo(v(30)), 4.5).faults()).toEqual(['surfaces']);
    expect(
      die(judged().runTo(v(30)), 1.5)
        .send(0.1, v(30.5, -9), AIR)
        .faults(),
    ).toEqual(['surfaces']);
  });

  test('reaches no gate and no floor below', () => {
    const below = gateAt(30, { center: v(30, -6), respawn: v(30, -6), forward: v(0, -1), up: v(1) });
    const racer = judged([FLOOR, box(v(30, -12, 0), v(40, 2, 40))], { gates: [below, gateAt(60)] }).runTo(v(30));
    die(racer, 1.65).send(0.1, v(30, -11)).stay(0.5).cutTo(v(33, -11));
    expect([racer.faults(), racer.passed]).toEqual([['respawn'], 0]);
  });
});
