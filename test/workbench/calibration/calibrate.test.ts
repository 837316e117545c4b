import { expect, test } from 'vitest';
import { readTuningFile } from '../../../mock-server/src/course/course-file.js';
import { calibrate } from '../../../mock-server/src/workbench/calibration/calibrate.js';
import { resourceText } from '../../../mock-server/src/workbench/calibration/resource-text.js';
import { record } from '../../referee/games.js';
import { createProject } from '../../support/godot.js';
import { gateAt, straightCourse, walking } from '../../support/straight-course.js';
import { asRace, untuned, verdictOn } from './plays.js';

const LOADER = `extends Node
func _ready():
\tvar tuning: GhostlineTuning = load("res://tuning.tres")
\tProbe.finish({speed = tuning.max_horizontal_speed, in_metres = tuning._to_json(Probe.args().scale)})
`;

test('a 2D game with no tuning gets one in pixels that Godot opens, that passes other play and catches 1.3×', async () => {
  const play = { game: 'platformer', seconds: 30 } as const;
  const { tuning, pixelsPerMeter } = calibrate([untuned(await record({ ...play, seed: 1 }))]);
  const project = createProject({ 'tuning.tres': resourceText(tuning, pixelsPerMeter), 'load.gd': LOADER });
  const loaded = await (await project.run('load.gd', { args: { scale: pixelsPerMeter } })).waitFor('done');
  // The game runs at 300 pixels a second.
  expect(loaded.speed / 300).toBeCloseTo(1.1, 1);
  const read = readTuningFile(`${project.folder}/tuning.tres`, pixelsPerMeter);
  const { moves: _, ...limits } = tuning;
  for (const [key, value] of Object.entries(limits)) {
    expect([loaded.in_metres[key], read[key]]).toEqual([expect.closeTo(value, 3), expect.closeTo(value, 3)]);
  }
  expect(verdictOn(await record({ ...play, seed: 2 }), read).violations).toEqual([]);
  expect(verdictOn(await record({ ...play, seed: 2, cheat: 'speed' }), read).outcome).toBe('disqualified');
}, 360_000);

const course = straightCourse({ gates: [gateAt(150)] });
const walk = (path, seconds = 14) => ({
  course,
  states: Array.from({ length: 60 * seconds }, (_, at) => path(at / 60)),
});
const speedFrom = (...races) => calibrate(races).tuning.maxHorizontalSpeed;

test('respawns, marked or not, and whatever a game does past the line, raise no limit', () => {
  const plain = speedFrom(asRace(walk(walking)));
  const back = (extra) => (sim) => (sim < 1 ? walking(sim) : walking(sim, { x: 10 * (sim - 1), ...extra }));
  const flung = (sim) => (sim < 15.5 ? walking(sim) : walking(sim, { x: 100 * sim }));
  expect(plain).toBeCloseTo(11, 0);
  for (const run of [walk(back({ cuts: 1 })), walk(back({})), walk(flung, 20)])
    expect(speedFrom(asRace(run))).toBe(plain);
});

test('running along a mover raises no limit, although the recording has no geometry', () => {
  const mover = { index: 0, position: { x: 0, y: 0, z: 0 }, rotation: { x: 0, y: 0, z: 0, w: 1 } };
  const ferried = (sim) => {
    const x = 10 * sim + 5 * Math.min(3, Math.max(0, sim - 5));
    return walking(sim, sim > 5 && sim <= 8 ? { x, mover, velocity: { x: 15, y: 0, z: 0 } } : { x });
  };
  const { tuning } = calibrate([asRace(walk(ferried))]);
  expect(tuning).toMatchObject({
    maxHorizontalSpeed: expect.closeTo(11, 0),
    moves: [],
    maxCarrySpeed: expect.closeTo(6, 0),
  });
});

test('bots and known cheats are left out, and nothing left is refused', () => {
  const fast = asRace(walk((sim) => walking(sim, { x: 20 * sim, velocity: { x: 20, y: 0, z: 0 } })));
  const bot = { ...fast, header: { ...fast.header, entrants: [{ ...fast.header.entrants[0], bot: true }] } };
  const cheat = { ...fast, harness: { seed: 1, truths: [{ name: 'Ada', cheat: 'speed' }] } };
  expect(speedFrom(asRace(walk(walking)), bot, cheat)).toBeCloseTo(11, 0);
  expect(() => calibrate([bot])).toThrow("0 s of a person's movement");
});

test('the largest body is half as large again as the largest that was seen', () => {
  const [small, large] = [0.5, 2].map((radius) => ({ radius, below: radius, above: radius }));
  const largest = (path) =>
    calibrate([asRace({ ...walk(path), course: { ...course, body: small } })]).tuning.maxBodySize;
  expect([largest(walking), largest((sim) => walking(sim, sim === 5 ? { body: large } : {}))]).toEqual([0.8, 3]);
});

test('high springs are named as what lets a hover pass, and growth is not', () => {
  const first = { radius: 1, below: 1, above: 1 };
  const warnings = (body) => {
    const run = walk((sim) => walking(sim, sim === 5 ? { body } : {}));
    return calibrate([asRace({ ...run, course: { ...course, body: first } })]).warnings.join();
  };
  expect(warnings({ ...first, below: 4 })).toContain('springs of 3.0 m');
  expect(warnings({ radius: 4, below: 4, above: 4 })).not.toContain('springs');
});

test('springs that the client took back make no larger body', () => {
  const first = { radius: 1, below: 1, above: 1 };
  const bodies = { 1: { ...first, below: 4 }, 3: first };
  const run = walk((sim) => walking(sim, { body: bodies[sim] }));
  expect(calibrate([asRace({ ...run, course: { ...course, body: first } })]).tuning.maxBodySize).toBe(1.5);
});

test('two games are not mixed', () => {
  const flat = asRace({ ...walk(walking), course: { ...course, pixelsPerMeter: 40 } });
  expect(() => calibrate([asRace(walk(walking)), flat])).toThrow('different games: 3D, 2D at 40');
});
