import { describe, expect, test } from 'vitest';
import { Referee } from '../../mock-server/src/referee/referee.js';
import { gateAt, straightCourse, WALKER, walking } from '../support/straight-course.js';

const PATH = 0.03;

function judging({ enforced = true, ...overrides } = {}) {
  const verdicts = [];
  const course = straightCourse({ tuning: WALKER, ...overrides });
  const referee = new Referee({ course, enforced, stallCreditSeconds: 3 });
  referee.bestRoundTripSeconds = 2 * PATH;
  const release = (now) => verdicts.push(...referee.release(now));
  const send = (state, arrival = state.sim + PATH) => {
    release(arrival);
    verdicts.push(...referee.receive(state, arrival));
  };
  const walk = (from, to, describeState = (sim) => walking(sim), arrivalOf = (sim) => sim + PATH) => {
    for (let step = Math.round(from * 10); step <= Math.round(to * 10); step++) {
      send(describeState(step / 10), arrivalOf(step / 10));
    }
  };
  const told = (type) => verdicts.filter((verdict) => verdict.type === type);
  const checks = () => told('violation').map(({ violation }) => violation.check);
  return { referee, release, send, walk, told, checks };
}

describe('gates', () => {
  test('one step through several gates passes each, at its interpolated time', () => {
    const { send, told } = judging({ tuning: null, enforced: false });
    send(walking(0));
    send(walking(1, { x: 80 }));
    expect(told('checkpoint').map(({ time }) => time)).toEqual([0.25, 0.5, 0.75]);
  });

  test('a gate does not count backwards, and a lap needs every gate again', () => {
    const { referee, send } = judging({ tuning: null, enforced: false, gates: [gateAt(20)], laps: 2 });
    const passedAfter = [0, 20, 25, 15, 25].map((x, sim) => {
      send(walking(sim, { x }));
      return referee.progress.passed;
    });
    expect(passedAfter).toEqual([0, 1, 1, 1, 2]);
  });

  test('going round a gate is told at once, and only once', () => {
    const { referee, walk, told } = judging();
    const around = (sim) => walking(sim, { x: 9 * sim, z: sim > 2.3 ? Math.min(3, 2 * (sim - 2.3)) : 0 });
    walk(0, 4.5, around);
    expect(told('missed')).toEqual([{ type: 'missed', gate: 1 }]);
    walk(4.6, 9, around);
    expect(told('missed')).toHaveLength(1);
    expect(referee.progress.passed).toBe(1);
  });

  test('going through a later gate names the one that was missed', () => {
    const wide = gateAt(20, { center: { x: 20, y: 0, z: 100 } });
    const { walk, told } = judging({ gates: [wide, gateAt(40), gateAt(200)] });
    walk(0, 4.1);
    expect(told('missed')).toEqual([{ type: 'missed', gate: 0 }]);
  });

  test('on a circuit, crossing the finish on the way to the first gate is no miss', () => {
    const { walk, told } = judging({ gates: [gateAt(20), gateAt(2)], laps: 2 });
    walk(0, 3);
    expect(told('missed')).toEqual([]);
  });
});

describe('respawns', () => {
  test.each([
    ['the last checkpoint', 40, 2, []],
    ['an earlier checkpoint, giving up the gates since', 20, 1, []],
    ['the start', 1.5, 0, []],
    ['the next checkpoint', 60, 2, ['respawn']],
    ['where it has run, with the gates that it had there', 30, 1, []],
    ['where it could not have got to', 55, 2, ['respawn']],
  ])('to %s', (_place, x, passed, expected) => {
    const { referee, send, walk, checks } = judging();
    walk(0, 5);
    send(walking(5.1, { x, cuts: 1 }));
    expect([referee.progress.passed, checks()]).toEqual([passed, expected]);
  });

  test('the slack around a checkpoint is no head start', () => {
    const { send, walk, checks } = judging();
    walk(0, 2);
    send(walking(2.05, { x: 23.5, cuts: 1 }));
    expect(checks()).toEqual(['respawn']);
  });

  test('all racers leave from the start', () => {
    const { send, checks } = judging();
    send(walking(0, { x: 2 }));
    expect(checks()).toEqual(['respawn']);
  });

  test("a game's own short jump back to the checkpoint is a respawn, though it is not marked as a cut", () => {
    const { send, walk, checks } = judging();
    walk(0, 2.2);
    send(walking(2.2 + 1 / 60, { x: 20, velocity: { x: -120, y: 0, z: 0 } }));
    walk(2.3, 4, (sim) => walking(sim, { x: 20 + 10 * (sim - 2.22) }));
    expect(checks()).toEqual([]);
  });

  test.each([
    [2.5, []],
    [1, ['respawn']],
  ])('a teleporter takes only a racer who is in it: after %d s', (sim, expected) => {
    const { center, forward, up } = gateAt(25);
    const [size, exit] = [
      { x: 2, y: 2, z: 2 },
      { x: 35, y: 0, z: 0 },
    ];
    const zones = [{ kind: 'teleporter', name: 'door', center, forward, up, size, exit }];
    const { send, walk, checks } = judging({ zones });
    walk(0, sim);
    send(walking(sim + 1 / 60, { x: 35, cuts: 1 }));
    expect(checks()).toEqual(expected);
  });
});

describe('strikes', () => {
  const offendAt = (times) => {
    const judged = judging();
    for (const [correction, sim] of times.entries()) {
      judged.send(walking(sim, { x: 0, correction }));
      judged.send(walking(sim + 0.1, { x: 15, correction }));
    }
    return judged;
  };

  test('the third within 90 s disqualifies, and older ones expire', () => {
    expect(offendAt([0, 40, 89]).referee.outcome).toBe('disqualified');
    expect(offendAt([0, 40, 91]).referee).toMatchObject({ outcome: 'racing', corrections: 3 });
    expect(offendAt([0, 40, 91, 120]).referee.outcome).toBe('disqualified');
  });

  test('states in flight after a correction cost nothing more and gain nothing', () => {
    const { referee, walk, told } = offendAt([0]);
    walk(0.2, 2.5, (sim) => walking(sim, { x: 15 + 30 * sim }));
    expect([referee.strikes.total, referee.progress.passed, told('correction').length]).toEqual([1, 0, 1]);
  });

  test('a violation records its check, figures and place', () => {
    const [{ violation }] = offendAt([0]).told('violation');
    expect(violation).toMatchObject({ check: 'distance', position: { x: 15 }, sim: 0.1, struck: true });
    expect(violation.measured).toBeGreaterThan(violation.limit);
  });

  test('watch reports movement and punishes only the clock', () => {
    const { referee, send, walk, checks } = judging({ enforced: false });
    walk(0, 1, (sim) => walking(sim, { x: 30 * sim }));
    expect(checks()).toContain('distance');
    expect([referee.strikes.total, referee.progress.passed]).toEqual([0, 1]);
    send(walking(9), 2);
    expect(referee.strikes.total).toBe(1);
  });
});

describe('the clock watchdog', () => {
  test('a state that leads by 0.1 to 0.5 s is held until its time', () => {
    const { referee, release, send, checks } = judging();
    send(walking(0), -0.45);
    release(-0.11);
    expect(referee.accepted).toBeNull();
    release(-0.1);
    expect([referee.accepted.sim, checks()]).toEqual([0, []]);
  });

  test('a lead over 0.5 s is a strike, and the correction says how long to wait', () => {
    const { send, told } = judging();
    send(walking(0));
    send(walking(1), 0.4);
    expect(told('correction')).toMatchObject([{ wait: 0.6, passed: 0 }]);
  });

  test('200 ppm of drift is allowed, and a sim that goes back is not', () => {
    const { release, send, checks } = judging();
    send(walking(1000.69, { x: 0 }), 1000);
    release(1001);
    expect(checks()).toEqual([]);
    send(walking(999, { x: 0 }), 1001);
    expect(checks()).toEqual(['clock']);
  });
});

describe('official time', () => {
  const finishOf = (describeState, arrivalOf, until = 10) => {
    const { referee, walk } = judging();
    walk(0, until, describeState, arrivalOf);
    return referee.finish;
  };
  const stalledUntil = (end) => (sim) => Math.max(sim + PATH, sim > 1 ? end : 0);

  test('a forged early stamp is raised to sim', () => {
    expect(finishOf((sim) => walking(sim, { lag: -1 })).seconds).toBeCloseTo(6, 6);
  });

  test('a late stamp is lowered to its arrival', () => {
    expect(finishOf((sim) => walking(sim, { lag: 1 })).seconds).toBeCloseTo(6 + PATH, 6);
  });

  test('slow motion with a forged stamp is charged all but 0.1 s', () => {
    expect(finishOf(undefined, (sim) => 1.25 * sim + PATH).seconds).toBeCloseTo(7.4, 6);
  });

  test('setting off early buys no slow motion', () => {
    expect(finishOf(undefined, (sim) => 1.25 * sim + PATH - 0.35).seconds).toBeCloseTo(7.4, 6);
  });

  test('a stall over the finish costs nothing within the credit', () => {
    expect(finishOf(undefined, stalledUntil(8.9))).toMatchObject({ seconds: 6, stalled: false });
  });

  test('a longer one costs the rest, and says so', () => {
    expect(finishOf(undefined, stalledUntil(16 + PATH), 17)).toMatchObject({
      seconds: expect.closeTo(13),
      stalled: true,
    });
  });
});
