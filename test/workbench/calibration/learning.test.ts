import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calibrate } from '../../../mock-server/src/workbench/calibration/calibrate.js';
import { box, courseWith, FLOOR, play, v, zone } from '../../referee/scripted-racer.js';
import { expectTightAndFair, faultsOf, playsOf } from './move-games.js';
import { asRace } from './plays.js';

const FIELD = courseWith([FLOOR]);

/** A racer that runs at `speedAt` and jumps every two seconds. */
function runOf(speedAt, { seconds = 30, course = FIELD, inAir = (_racer) => {}, forge = undefined } = {}) {
  const control = (racer) => {
    racer.velocity.x = speedAt(racer.sim);
    if (!racer.isOnFloor) inAir(racer);
    else if (racer.sim % 2 < 0.02) racer.velocity.y = 8;
  };
  return { course, states: play({ seconds, control, forge, everySeconds: 0.1 }) };
}
const calibrated = (run) => calibrate([asRace(run)]);
const trialOf = ({ trials }, cheat) => trials.find((trial) => trial.cheat === cheat);

test('a plain runner gets tight limits, no move and no warning, and every trial is caught', () => {
  const { tuning, warnings, trials } = calibrated(runOf(() => 8));
  expect(tuning).toMatchObject({ maxHorizontalSpeed: 8.5, gravity: 19, airJumps: 0, maxCarrySpeed: 0, moves: [] });
  expect(tuning.airControl).toBeLessThan(5);
  expect(warnings).toEqual([]);
  expect(trials.map(({ text }) => text)).toEqual(Array(5).fill(expect.stringMatching(/: caught in [\d.]+ s\.$/)));
});

test('one dash becomes a move and leaves the limit alone, and the report asks for more of it', () => {
  const calibration = calibrated(runOf((sim) => (sim > 5 && sim < 5.4 ? 30 : 8)));
  expect(calibration.tuning).toMatchObject({ maxHorizontalSpeed: 8.5, moves: [{ name: 'dash' }] });
  expect(calibration.warnings).toEqual([
    expect.stringMatching(/little play: the move "dash" shows only once.*Use it 3 times/),
  ]);
  expect(trialOf(calibration, '1.3× speed').caughtAfterSeconds).toBeLessThan(5);
});

test('blinks that could pass for a way back count as uses too, so the report asks for no more', () => {
  const { course, states } = runOf((sim) => (sim > 2 && sim < 6 ? 0 : 8));
  const blinked = states.map((state) => {
    const cuts = [1, 9, 15].filter((sim) => state.sim > sim).length;
    return { ...state, cuts, position: { ...state.position, x: state.position.x + 5 * cuts } };
  });
  const { tuning, warnings } = calibrated({ course, states: blinked });
  expect([tuning.moves, warnings]).toMatchObject([[{ name: 'blink' }], []]);
});

test('a run key that can be held for good is the limit, unless the game names it as a move', () => {
  const { tuning, warnings } = calibrated(runOf((sim) => (sim % 20 < 11 ? 4 : 8), { seconds: 36 }));
  expect(tuning).toMatchObject({ maxHorizontalSpeed: 8.5, moves: [] });
  expect(warnings).toEqual([expect.stringMatching(/2\.1 times a speed that the racer often held.*current_move/)]);
  const forge = ({ velocity }) => ({ move: velocity.x > 4 ? 'run' : undefined });
  const named = calibrated(runOf((sim) => (sim % 20 < 11 ? 4 : 8), { seconds: 36, forge }));
  expect(named.tuning).toMatchObject({ maxHorizontalSpeed: 4.3, moves: [{ name: 'run' }] });
});

test('no limit is under a speed that was seen, however cramped the level', () => {
  fc.assert(
    fc.property(fc.double({ min: 0.2, max: 3, noNaN: true }), fc.integer({ min: 3, max: 40 }), (straight, top) => {
      const run = runOf((sim) => top * Math.min(1, 0.1 + (sim % straight)), { seconds: 15 });
      const { tuning } = calibrated(run);
      const seen = Math.max(...run.states.map(({ velocity }) => velocity.x));
      expect(tuning.maxHorizontalSpeed).toBeGreaterThanOrEqual(seen);
      expect(tuning.maxHorizontalSpeed).toBeLessThan(1.2 * seen + 0.1);
      expect(faultsOf(run, tuning)).toEqual([]);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test('a racer that is still speeding up is told to hold its top speed', () => {
  expect(calibrated(runOf((sim) => 1 + sim ** 2 / 4, { seconds: 10 })).warnings).toEqual([
    expect.stringContaining('Hold full speed'),
  ]);
});

test('moves that the game names are learnt apart', () => {
  const nameAt = (sim) =>
    sim % 8 > 1 && sim % 8 < 1.35 ? 'roll' : sim % 8 > 5 && sim % 8 < 5.65 ? 'slide' : undefined;
  const speedAt = (sim) => ({ roll: 16, slide: 14 })[nameAt(sim)] ?? 8;
  const { moves } = calibrated(runOf(speedAt, { forge: ({ sim }) => ({ move: nameAt(sim) }) })).tuning;
  expect(moves).toMatchObject([
    { name: 'roll', maxHorizontalSpeed: 17 },
    { name: 'slide', maxHorizontalSpeed: 14.9 },
  ]);
});

test('a hover that passes is traced to the play and the zone that would stop it, and that zone does', () => {
  const inAir = (racer) => {
    if (racer.position.x > 100 && racer.position.x < 130) racer.velocity.y = Math.max(0, racer.velocity.y);
  };
  const before = calibrated(runOf(() => 8, { inAir }));
  expect(before.tuning.gravity).toBe(19);
  expect(trialOf(before, 'Hover')).toMatchObject({
    caughtAfterSeconds: null,
    because: { racer: 'Ada', seconds: expect.closeTo(12.5, 0) },
    mark: { kind: 'move', tag: 'float', places: [{ center: { x: expect.closeTo(115, -1) } }] },
    text: expect.stringMatching(/^Hover: passes, because of the move "float" in Ada's play at 12\.\d s .*of kind MOVE/),
  });
  const course = courseWith([FLOOR], { zones: [zone(v(115, 3), v(30, 6, 6), { kind: 'move', tag: 'float' })] });
  expect(trialOf(calibrated(runOf(() => 8, { inAir, course })), 'Hover').caughtAfterSeconds).toBeLessThan(2);
});

test('no check is turned off in silence', () => {
  const flying = play({
    seconds: 20,
    control: (racer) => {
      racer.velocity = v(8, 1 + Math.sin(racer.sim) / 2);
    },
  });
  const flight = calibrated({ course: FIELD, states: flying });
  expect(flight.tuning.gravity).toBe(0);
  expect(flight.warnings).toEqual([expect.stringContaining('turns off the checks of flight')]);
  expect(trialOf(flight, 'Hover').text).toContain('a gravity of 0');
  const bare = calibrated(runOf(() => 8, { course: { ...FIELD, geometry: null } }));
  expect(bare.warnings).toEqual([expect.stringContaining('has no solids')]);
  const moon = courseWith([FLOOR], { zones: [zone(v(), v(900, 90, 90), { kind: 'gravity', gravityScale: 0 })] });
  expect(trialOf(calibrated(runOf(() => 8, { course: moon })), 'Hover').text).toContain('in the gravity zone');
});

test('a wall that the racer went through is named as a door to mark', () => {
  const { warnings, marks } = calibrated(runOf(() => 8, { course: courseWith([FLOOR, box(v(50, 5), v(2, 10, 50))]) }));
  expect(warnings).toEqual([expect.stringMatching(/would still be struck.* at \(\d\d, \d, 0\).*of kind DOOR/)]);
  expect(marks).toMatchObject([{ kind: 'door' }]);
});

test('a real controller with four moves gets a tuning that is tight and fair', async () => {
  const game = { abilities: ['dash', 'sprint', 'glide', 'double_jump'] };
  expectTightAndFair(game, await playsOf(game, 60));
}, 300_000);
