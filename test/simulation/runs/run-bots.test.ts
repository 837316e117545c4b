import { expect, test } from 'vitest';
import { distance } from '../../../mock-server/src/course/vector.js';
import { parseCheat } from '../../../mock-server/src/simulation/cheats/cheats.js';
import { checkRun } from '../../../mock-server/src/simulation/runs/fit.js';
import { paced } from '../../../mock-server/src/simulation/runs/retime.js';
import { gatesPassedAlong, moversAt } from '../../../mock-server/src/simulation/runs/track.js';
import { gainOf, planRace, racersOf, skyway, stateLog, wronged } from '../races.js';
import { carCourse, carRun, runsOfBots } from './recorded-runs.js';

let pogoRuns: ReturnType<typeof runsOfBots> | undefined;
const onSkyway = () => (pogoRuns ??= runsOfBots(3));
const quarry = carCourse();
const asJudged = ({ lag: _, ...state }) => state;

test('a run, with its falls and its timing of movers, reaches the referee as it was driven, through an outage', async () => {
  const runs = await onSkyway();
  expect(runs.some(({ states }) => states.at(-1).cuts > 0)).toBe(true);
  for (const run of runs) {
    const log = stateLog();
    const race = planRace({ network: 'field', bot: { run }, observers: [log] });
    const [racer] = race.cue(8, 'bot-1', ({ link }) => link.cut(20)).run().racers;
    expect(wronged([racer])).toEqual([]);
    expect(log.states.slice(0, run.states.length).map(asJudged)).toEqual(run.states.map(asJudged));
    expect(Math.abs(gainOf(racer))).toBeLessThan(0.01);
    expect(racer.time).toBeCloseTo(run.time, 1);
  }
});

test('a run is judged from its own slot and in its own class, and the room is told its look', async () => {
  const slot = { x: 5, y: 0.5, z: 8 };
  const driven = await carRun(carCourse([], { start: slot }));
  const run = { ...driven, className: 'fast', playerData: '{"paint":"red"}' };
  const classes = [{ name: 'fast', tuning: quarry.tuning }];
  const course = {
    ...quarry,
    grid: [quarry.start, slot],
    classes,
    tuning: { ...quarry.tuning, maxHorizontalSpeed: 5 },
  };
  const heard = [];
  expect(wronged(racersOf({ course, bot: { run, onMessage: (message) => heard.push(message) } }))).toEqual([]);
  expect(heard.find(({ type }) => type === 'profile')).toMatchObject({ playerData: run.playerData });
});

test('past the line a run stops on the floor, short of a wall', async () => {
  const states = [];
  const stateAccepted = ({ name }, state) => void (name === 'bot-1' && states.push(state));
  const course = carCourse([[0, 4, -266, 60, 8, 2]]);
  // The other idles, and so keeps the race open.
  racersOf({ course, cheats: ['banked-time'], bot: { run: await carRun() }, observers: [{ stateAccepted }] });
  const { position, velocity } = states.at(-1);
  expect(velocity).toEqual({ x: 0, y: 0, z: 0 });
  expect(distance(position, { x: 0, y: 0.5, z: -263.8 })).toBeLessThan(0.5);
});

test.each([3, 12, 20, 29, 41])(
  'corrected at %i s, a run is rejoined in step with the movers, with no further strike',
  async (sim) => {
    const [run] = await onSkyway();
    // The clock's strike, unlike a flaw in the run, does not come again.
    let hasLeapt = false;
    const leap = ({ bot }) => {
      for (let frame = 0; frame < 45; frame++) bot.run.frame(sim);
      hasLeapt = true;
    };
    const [racer] = planRace({ bot: { run } }).cue(sim, 'bot-1', leap).run().racers;
    expect({ hasLeapt, ...racer }).toMatchObject({ hasLeapt: true, outcome: 'finished', strikes: 1, corrections: 1 });
  },
);

test.each([
  ['teleport', 'disqualified'],
  ['speed', 'disqualified'],
  ['speed:1.2', 'finished'],
  ['hover', 'disqualified'],
  ['fly', 'disqualified'],
  ['air-jump', 'disqualified'],
  ['clock', 'disqualified'],
  ['wall-clip', 'disqualified'],
  ['skip', 'dnf'],
  ['forged-time', 'finished'],
  ['banked-time', 'finished'],
  ['slow-motion', 'finished'],
])("%s on a car's run ends %s", async (cheat, outcome) => {
  const run = await carRun();
  const [racer] = racersOf({ course: quarry, bots: 0, cheats: [cheat], bot: { run } });
  expect(racer.outcome).toBe(outcome);
  if (cheat === 'wall-clip') expect(racer.violations[0].check).toBe('surfaces');
  if (cheat === 'skip') expect(racer).toMatchObject({ strikes: 0, missed: [0] });
  // The run used under two thirds of the tuning's speed.
  if (cheat === 'speed:1.2') expect(racer.time).toBeCloseTo(run.time / 1.2, 1);
  else expect(racer.time ?? Number.POSITIVE_INFINITY).toBeGreaterThan(run.time - 0.01);
});

test('a run that respawns ahead is struck for that', async () => {
  const [racer] = racersOf({ course: quarry, bots: 0, cheats: ['respawn-ahead'], bot: { run: await carRun() } });
  expect(racer.violations[0]).toMatchObject({ check: 'respawn', struck: true });
});

test("a run may take a gate's alternative, and end at the game's own goal", async () => {
  const driven = await carRun();
  const short = driven.states.filter(({ position }) => position.z > -259);
  const run = { ...driven, states: short.with(-1, { ...short.at(-1), atGoal: true }) };
  const [first, ...rest] = quarry.gates;
  const aside = { ...first, center: { ...first.center, x: 90 }, alternatives: [first] };
  const [racer] = racersOf({ course: { ...quarry, gates: [aside, ...rest] }, bot: { run } });
  expect(wronged([racer])).toEqual([]);
  expect(Math.abs(gainOf(racer))).toBeLessThan(0.01);
  expect(racer.trueTime).toBeCloseTo(driven.time, 0);
});

test('skip leaves out a gate that the run does not come back to', async () => {
  const driven = await carRun();
  const past = driven.states.findIndex(({ position }) => position.z < -190);
  const back = driven.states.findIndex(({ position }) => position.z < -10);
  const delay = driven.states[past].sim - driven.states[back].sim;
  const again = driven.states.slice(back).map((state) => ({ ...state, sim: state.sim + delay, cuts: 1 }));
  const run = { ...driven, states: [...driven.states.slice(0, past), ...again] };
  expect(racersOf({ course: quarry, bots: 0, cheats: ['skip'], bot: { run } })).toMatchObject([
    { outcome: 'dnf', strikes: 0 },
  ]);
});

test('a run that cannot be raced, or a cheat that cannot be applied to it, is refused with the cause', async () => {
  const run = await carRun();
  const corridor = carCourse([-1, 1].flatMap((side) => [-80, -200, -260].map((z) => [side * 15, 4, z, 20, 8, 4])));
  const cases = [
    [skyway, null, /of the course "quarry", and the race is on "skyway"/],
    [{ ...quarry, start: { x: 9, y: 0.5, z: 0 } }, null, /sets off 9.0 m from the start/],
    [{ ...quarry, tickRate: 30 }, null, /60 physics steps/],
    [{ ...quarry, laps: 2 }, null, /ends after lap 1/],
    [quarry, 'best', /"best" searches for a way of its own/],
    [{ ...quarry, geometry: null }, 'wall-clip', /finds no wall/],
    [corridor, 'skip', /finds no room/],
  ];
  for (const [course, cheat, cause] of cases)
    expect(() => checkRun(course, run, cheat && parseCheat(cheat))).toThrow(cause);
  expect(() => checkRun(quarry, { ...run, className: 'kart' })).toThrow(/lacks its class "kart"/);
});

test.each([0.95, 1.2])(
  'at %f of its time a run keeps its way, its values and its moments with movers',
  async (stretch) => {
    const [{ states }] = await onSkyway();
    const numbered = states.map((state, index) => ({ ...state, values: Uint8Array.of(1, 1, index % 256) }));
    const track = paced(skyway, numbered, stretch);
    expect(gatesPassedAlong(skyway, track).at(-1)).toBe(skyway.laps * skyway.gates.length);
    const valuesOf = (all) => all.flatMap(({ values }) => [...(values ?? [])]);
    expect(valuesOf(track)).toEqual(valuesOf(numbered));
    const gapAt = ({ sim, position }) => distance(position, track.find((state) => state.sim >= sim - 1e-9).position);
    const meetings = states.filter((state) => moversAt(skyway, state).length > 0);
    expect(meetings.length).toBeGreaterThan(10);
    expect(Math.max(...meetings.map(gapAt))).toBeLessThan(2.5);
    expect(track.filter(({ sim }, index) => sim <= track[index - 1]?.sim)).toEqual([]);
    expect(track.length / track.at(-1).sim).toBeLessThan(14);
    const car = (await carRun()).states;
    expect(paced(quarry, car, stretch).at(-1).sim).toBeCloseTo(stretch * car.at(-1).sim);
  },
);
