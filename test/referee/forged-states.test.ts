import { describe, expect, test } from 'vitest';
import { stateAt } from '../../mock-server/src/protocol/state.js';
import { Referee } from '../../mock-server/src/referee/referee.js';
import { gateAt } from '../support/straight-course.js';
import { box, courseWith, FLOOR, TUNING, v, zone } from './scripted-racer.js';

const TOP_SPEED = TUNING.maxHorizontalSpeed;
const TICK = 1 / 60;
const at = (sim, position, claims = {}) => ({ ...stateAt(position), sim, ...claims });
const steps = (count, describeStep) => Array.from({ length: count }, (_, step) => describeStep(step + 1));
const riding = { mover: { index: 0, position: v(), rotation: stateAt(v()).rotation } };

/** Sends the start and then `states`, each on time. */
function race(boxes, states, more = {}, startClaims = {}) {
  const course = courseWith(boxes, { tuning: TUNING, ...more });
  const referee = new Referee({ course, enforced: true, stallCreditSeconds: 3 });
  const verdicts = [at(0, v(), startClaims), ...states].flatMap((state) => referee.receive(state, state.sim));
  const fault = verdicts.find(({ type }) => type === 'violation')?.violation;
  return { referee, fault, check: fault?.check };
}

describe('a teleporter', () => {
  const zones = [zone(v(500, 0, 0), v(2, 2, 2), { kind: 'teleporter', exit: v(500, 0, 300) })];

  test('is not brought into reach by a huge velocity', () => {
    const states = [at(TICK, v(), { velocity: v(1e6) }), at(2 * TICK, v(900), { cuts: 1 })];
    expect(race([FLOOR], states, { zones }).check).toBe('respawn');
  });

  test('takes a racer that falls into it at full speed', () => {
    const near = [zone(v(0, -4.5, 0), v(2, 2, 2), { kind: 'teleporter', exit: v(50) })];
    const states = [at(TICK, v(), { velocity: v(0, -40) }), at(2 * TICK, v(50), { cuts: 1 })];
    expect(race([FLOOR], states, { zones: near }).fault).toBeUndefined();
  });
});

describe('a respawn', () => {
  const gates = steps(10, (gate) => gateAt(10 * gate));

  test.each([0, 0.2])('at each gate, after a wait of %d s, does not renew the slack', (waitSeconds) => {
    const states = [];
    let [sim, x] = [0, 0];
    for (let gate = 1; gate <= gates.length; gate++) {
      sim += (10 * gate - x - 1.1) / TOP_SPEED;
      states.push(at(sim, v(10 * gate + 0.001), { cuts: (gate - 1) % 4 }));
      if (waitSeconds > 0) states.push({ ...states.at(-1), sim: sim + waitSeconds });
      sim += waitSeconds + TICK;
      x = 10 * gate + 0.24 + TOP_SPEED * (waitSeconds + TICK);
      states.push(at(sim, v(x), { cuts: gate % 4 }));
    }
    const { referee, check } = race([FLOOR], states, { gates });
    expect([check, referee.progress.passed]).toEqual(['distance', 1]);
  });

  test('at the start, just after a lap, is no head start', () => {
    const lap = { gates: [gateAt(2), gateAt(4)], laps: 2 };
    const comingBackAt = (z) => race([FLOOR], [at(0.6, v(4.1)), at(0.6 + TICK, v(0, 0, z), { cuts: 1 })], lap);
    // Only from the first lap's start was there time to get beside it.
    expect([0, 3.5].map((z) => comingBackAt(z).referee.progress.passed)).toEqual([2, 0]);
    expect(comingBackAt(6).check).toBe('respawn');
  });

  test.each([1.5, 3.5])('%d m under the floor, where no wall stands, is refused', (depth) => {
    expect(race([FLOOR], [at(1, v()), at(1 + TICK, v(0, -depth), { cuts: 1 })]).check).toBe('respawn');
  });

  test('behind a pillar is allowed', () => {
    const pillar = box(v(1.5, 2, 0), v(1, 4, 1));
    expect(race([FLOOR, pillar], [at(1, v()), at(1 + TICK, v(3), { cuts: 1 })]).fault).toBeUndefined();
  });
});

test('bobbing over a level floor earns no sliding speed', () => {
  const bob = (step) => at(step * 0.03, v(step * 0.03 * TOP_SPEED * 1.3, step % 2 === 1 ? 0.26 : 0));
  expect(race([FLOOR], steps(100, bob)).check).toBe('distance');
});

test('dithering at the edge of a boost pad does not pile up its boost', () => {
  const zones = [zone(v(0, 0, -3.5), v(2, 2, 2), { kind: 'boost', velocity: v(5), seconds: 1 })];
  // The margin in which a zone counts grows with the racer's speed, so a twitch enters it and a pause leaves it.
  const twitch = (step) => at(step / 1200, v(Math.floor(step / 2) % 2 === 1 ? 0.01 : 0), { velocity: v(40) });
  const dash = at(0.15, v(4));
  expect(race([FLOOR], [...steps(16, twitch), dash], { zones }).fault).toMatchObject({ check: 'distance', sim: 0.15 });
});

describe('a long silence', () => {
  const islands = [box(v(0, -1, 0), v(4, 2, 4)), box(v(12, -1, 0), v(2, 2, 4))];

  test.each([
    ['a claim to be grounded', {}, {}],
    ['a push-off', {}, { grounded: false, velocity: v(0, 5) }],
    ['a ride on a mover that is not there', riding, riding],
  ])('does not cross a gap with %s', (_, before, after) => {
    expect(race(islands, [at(1.45, v(11.5), after)], {}, before).check).toMatch(/flight|surfaces/);
  });

  test('does not make a flight of any length out of one fast jump', () => {
    const tuning = { ...TUNING, maxRiseSpeed: 14 };
    const states = [at(0.1, v(0.8, 1.3), { velocity: v(8, 12) }), at(10, v(80, 1), { grounded: false })];
    expect(race([islands[0]], states, { tuning }).check).toMatch(/flight|surfaces/);
  });

  test('that ends on a boost pad is not boosted from its beginning', () => {
    const zones = [zone(v(100, 0, 0), v(2, 2, 2), { kind: 'boost', velocity: v(20), seconds: 1 })];
    expect(race([FLOOR], [at(4, v(100), { grounded: false })], { zones }).check).toBe('distance');
  });

  test('in an honest jump is no fault', () => {
    const jump = (sim) =>
      at(sim, v(5 * sim, 9 * sim - 10 * sim * sim), { grounded: sim < 0.1, velocity: v(5, 9 - 20 * sim) });
    expect(race([FLOOR], [0.05, 0.45, 0.85].map(jump)).fault).toBeUndefined();
  });
});

describe.each([0.1, 0.5])('a wall %d m thick and 4 m wide', (thickness) => {
  test.each([1 / 3600, TICK, 0.1, 0.16, 1])('blocks a racer that sends every %d s', (seconds) => {
    const wall = box(v(4, 1.5, 0), v(thickness, 3, 4));
    const run = steps(Math.ceil(1 / seconds), (step) => at(step * seconds, v(step * seconds * TOP_SPEED)));
    expect(race([FLOOR, wall], run).check).toBe('surfaces');
    expect(race([FLOOR], run).fault).toBeUndefined();
  });
});

describe.each([1, 1.5, 3])('a hover %d m over a floor', (height) => {
  const leaning = { x: Math.sin(0.4), y: 0, z: 0, w: Math.cos(0.4) };
  test.each([
    ['nothing', () => ({ grounded: false })],
    ['to be grounded', () => ({})],
    ['to rest', () => ({ resting: true })],
    ['to ride a mover', () => riding],
    ['a cut in each state', (step) => ({ cuts: step > 8 ? step % 4 : 0 })],
    ['to bounce between states', (step) => ({ velocity: v(8, step % 2 === 0 ? -40 : 40) })],
    ['to lean', () => ({ rotation: leaning })],
  ])('is caught when it claims %s', (_, claim) => {
    const hover = (step) => at(step * 0.15, v(step * 0.15 * TOP_SPEED, Math.min(height, step * 1.2)), claim(step));
    expect(race([FLOOR], steps(30, hover)).fault?.sim).toBeLessThan(2);
  });
});
