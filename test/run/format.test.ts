import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_INFLATED_RUN_BYTES } from '../../mock-server/src/protocol/limits.js';
import { Race } from '../../mock-server/src/race/race.js';
import { markOf, partsThatDiffer } from '../../mock-server/src/run/course-mark.js';
import { RunError } from '../../mock-server/src/run/run-error.js';
import { decodeRun, encodeRun, sealRun } from '../../mock-server/src/run/run-format.js';
import { runsOfRace } from '../../mock-server/src/workbench/run-files.js';
import { gateAt, straightCourse, WALKER } from '../support/straight-course.js';
import { recordBots } from '../workbench/recorded.js';
import { anyRun, damagedFile, forgedFile, walkedRun } from './runs.js';

const SEEDED = { seed: 15, numRuns: 150 };
const alike = (a, b) => Math.abs(a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w);
const unturned = ({ states, ...header }) => ({
  ...header,
  states: states.map((state) => ({ ...state, rotation: 0, mover: state.mover && { ...state.mover, rotation: 0 } })),
});

test('any run comes out of its file as it went in', () => {
  const keeps = (run) => {
    const back = decodeRun(encodeRun(run));
    expect(unturned(back)).toEqual(unturned(run));
    // A few rotations have two spellings, a step apart.
    for (const [at, { rotation, mover }] of run.states.entries()) {
      expect(alike(rotation, back.states[at].rotation)).toBeGreaterThan(0.99999);
      if (mover) expect(alike(mover.rotation, back.states[at].mover.rotation)).toBeGreaterThan(0.99999);
    }
  };
  fc.assert(fc.property(anyRun, keeps), SEEDED);
});

test('a damaged file is always refused, and a forged one is refused or is a sound run', () => {
  fc.assert(
    fc.property(damagedFile, (bytes) => void expect(() => decodeRun(bytes)).toThrow(RunError)),
    SEEDED,
  );
  const isSound = (bytes) => {
    try {
      const { states } = decodeRun(bytes);
      return states.every(({ sim }, at) => at === 0 || sim > states[at - 1].sim);
    } catch (error) {
      return error instanceof RunError;
    }
  };
  fc.assert(fc.property(forgedFile, isSound), SEEDED);
});

test('the error names a later version, another format, and a file that would unpack past the limit', () => {
  const later = encodeRun(walkedRun());
  later[14] = 2;
  expect(() => decodeRun(later)).toThrow('this run is version 2, and this Ghostline reads up to 1. Update');
  expect(() => decodeRun(Buffer.from('[gd_resource]'))).toThrow('this is not a run');
  expect(() => decodeRun(sealRun(Buffer.alloc(MAX_INFLATED_RUN_BYTES + 1), 1))).toThrow('larger than any run');
});

test('the runs of a recording, once through their files, are accepted again with the same splits in sim', async () => {
  const { recorded } = await recordBots([null, null, null]);
  const [{ header, course }] = recorded;
  const runs = runsOfRace(recorded[0]);
  expect(runs).toHaveLength(3);
  for (const { run: made, racer } of runs) {
    const file = encodeRun(made);
    expect((file.length * 60) / made.time).toBeLessThan(12_000);
    expect(JSON.stringify(decodeRun(file))).not.toContain('playerId');
    const race = new Race({ ...header, course, entrants: header.entrants.filter(({ id }) => id === racer.id) });
    for (const state of decodeRun(file).states)
      race.apply({ kind: 'state', at: state.sim + 0.02, racerId: racer.id, state });
    const [result] = race.results();
    expect(result).toMatchObject({ outcome: 'finished', violations: [] });
    for (const [at, split] of result.splits.entries()) expect(Math.abs(split - made.splits[at])).toBeLessThan(0.3);
  }
});

test("a course's mark bears rounding and a later release's measures, and names the part that changed", () => {
  const course = straightCourse({ tuning: WALKER });
  const against = (more) => partsThatDiffer(markOf(course), markOf({ ...course, ...more }));
  const [first, second, ...rest] = course.gates;
  expect(against({ gates: [gateAt(first.center.x + 1e-5), second, ...rest], name: 'other' })).toEqual([]);
  expect(against({ gates: [gateAt(first.center.x + 0.05), second, ...rest] })).toEqual(['gates']);
  expect(against({ gates: [second, first, ...rest], laps: 2 })).toEqual(['gates', 'laps']);
  expect(against({ tuning: null })).toEqual(['tuning']);
  expect(against({ tuning: { ...course.tuning, maxHorizontalSpeed: 99 } })).toEqual(['tuning']);
  expect(against({ tuning: { ...course.tuning, maxSwimSpeed: 3 } })).toEqual([]);
});
