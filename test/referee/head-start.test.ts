import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stateAt } from '../../mock-server/src/protocol/state.js';
import { Referee } from '../../mock-server/src/referee/referee.js';
import { gateAt } from '../support/straight-course.js';
import { courseWith, FLOOR, TUNING, v, zone } from './scripted-racer.js';

const TOP = TUNING.maxHorizontalSpeed;
const TICK = 1 / 60;

/** A client that runs along X, and can put itself anywhere. */
function racing(more) {
  const course = courseWith([FLOOR], { tuning: TUNING, ...more });
  const referee = new Referee({ course, enforced: true, stallCreditSeconds: 3 });
  let state = stateAt(course.start);
  const send = (seconds, changes) => {
    state = { ...state, sim: state.sim + seconds, ...changes };
    referee.receive(state, state.sim);
  };
  send(0, {});
  return {
    referee,
    runTo(x, speed = TOP) {
      const { position } = state;
      send(Math.abs(x - position.x) / speed, { position: { ...position, x } });
    },
    appearAt: (position) => send(TICK, { position, cuts: (state.cuts + 1) % 4, correction: referee.corrections }),
    earnStrike: () => send(TICK, { position: v(-500) }),
  };
}

describe('a respawn or a strike', () => {
  test('never beats running, wherever the marker lies and whatever slack was in use', () => {
    const trick = fc.record({
      markerAhead: fc.integer({ min: 0, max: 12 }),
      slack: fc.integer({ min: 0, max: 11 }).map((tenths) => tenths / 10),
      isStruck: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.tuple(trick, trick), (tricks) => {
        const gates = [
          ...tricks.map(({ markerAhead }, at) => ({
            ...gateAt(20 * (at + 1)),
            respawn: v(20 * (at + 1) + markerAhead),
          })),
          gateAt(60),
        ];
        const racer = racing({ gates });
        tricks.forEach(({ slack, isStruck }, at) => {
          const { center, respawn } = gates[at];
          racer.runTo(center.x - 2);
          // The slack is there only once.
          racer.runTo(center.x + 0.01, at === 0 ? (TOP * 2) / (2 - slack) : TOP);
          if (isStruck) racer.earnStrike();
          racer.appearAt(v(respawn.x + 0.2));
        });
        racer.runTo(61);
        expect(racer.referee.finish?.seconds).toBeGreaterThan((60 - tricks[0].slack - 0.03) / TOP);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('does not renew the slack', () => {
    const racer = racing({ gates: [{ ...gateAt(20), respawn: v(20) }, gateAt(40)] });
    racer.runTo(20.01, (TOP * 20) / 19);
    racer.earnStrike();
    racer.appearAt(v(20));
    racer.runTo(40.01, (TOP * 20) / 19);
    expect(racer.referee.strikes.total).toBe(2);
  });

  test('at a start that lies past the finish is charged the way there, and is no fault', () => {
    const back = { forward: v(-1) };
    const racer = racing({ laps: 2, gates: [gateAt(20), { ...gateAt(-20), ...back }, gateAt(-12)] });
    for (const x of [20.01, -20.01, -11.99]) racer.runTo(x);
    racer.appearAt(v());
    for (const x of [20.01, -20.01, -11.99]) racer.runTo(x);
    expect(racer.referee.strikes.total).toBe(0);
    expect(racer.referee.finish?.seconds).toBeCloseTo((68 + 80) / TOP, 1);
    expect(racer.referee.finish?.reason).toMatch(/respawn or a teleporter put you 1\.48 s ahead/);
  });

  test('costs nothing once slower going has paid for it', () => {
    const racer = racing({ gates: [{ ...gateAt(20), respawn: v(24) }, gateAt(64)] });
    racer.runTo(20.01);
    racer.appearAt(v(24));
    racer.runTo(65, TOP / 2);
    expect(racer.referee.finish?.seconds).toBeCloseTo(20.01 / TOP + TICK + 80 / TOP, 3);
  });
});

test('a teleporter saves only its own distance', () => {
  const zones = [zone(v(21), v(2, 4, 2), { kind: 'teleporter', exit: v(100) })];
  const timeWith = (earlyMeters, aheadMeters) => {
    const racer = racing({ zones, gates: [gateAt(120)] });
    racer.runTo(20 - earlyMeters);
    racer.appearAt(v(100 + aheadMeters));
    racer.runTo(121);
    return racer.referee.finish?.seconds;
  };
  const touching = timeWith(0.4, 0);
  expect(touching).toBeCloseTo(39.6 / TOP + TICK, 3);
  expect(timeWith(2.4, 2.4)).toBeGreaterThan(touching - 2 * TICK);
});
