import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packCourse } from '../../mock-server/src/course/packed-course.js';
import { ByteWriter } from '../../mock-server/src/protocol/bytes.js';
import { stateField } from '../../mock-server/src/protocol/state.js';
import { decodeRun } from '../../mock-server/src/run/run-format.js';
import { Connection } from '../../mock-server/src/storage/connection.js';
import { importInto } from '../../mock-server/src/storage/copies.js';
import { locationOf } from '../../mock-server/src/storage/location.js';
import { LATEST_RUNS_KEPT } from '../../mock-server/src/storage/queries/runs.js';
import { walkedRun } from '../run/runs.js';
import { scratchFolder } from '../support/godot.js';
import { straightCourse, straightOutline } from '../support/straight-course.js';
import { raceStoring, storingVenue } from '../workbench/recorded.js';
import { finisher, raceOn } from './store-cases.js';

function taped(raceId, { id: racerId, playerId, name, time }, honest = true) {
  const { states, ...header } = walkedRun({ id: `${raceId}-${racerId}`, name, time, honest });
  const writer = new ByteWriter();
  for (const state of states) stateField.write(writer, state);
  return { racerId, playerId, header, taped: writer.take() };
}

/** What must hold of runs and leaderboards on every database. */
export function testRuns(newDatabase) {
  async function open(folder = scratchFolder(), isSqlite = false) {
    const store = new Connection(locationOf(folder, isSqlite ? undefined : await newDatabase()), 1000);
    const course = straightCourse();
    const save = (id, times, { honest = true, ...race } = {}) => {
      const racers = Object.entries(times).map(([name, time], at) =>
        finisher(name, time, { id: at + 1, headStart: 0 }),
      );
      const runs = racers.map((racer) => taped(id, racer, honest));
      return store.ask('saveRace', raceOn(course, id, race), racers, [], runs);
    };
    const page = async (playerId, firstPlace, count, enforced = 1) => {
      const { id } = await store.ask('revisionOf', packCourse(course));
      return store.ask('leaderboardPage', { courseId: id, class: '', enforced }, { playerId, firstPlace, count });
    };
    return { store, save, page };
  }

  test('a race leaves the run of its finisher, with its look and no player id, though nothing is recorded', async () => {
    const stage = storingVenue({ database: await newDatabase(), cap: 0 });
    const guest = { name: 'Ada', playerId: 'secret-id', playerData: '{"hat":1}', outline: straightOutline() };
    const { id, result } = await raceStoring(stage, guest);
    const [kept] = await stage.data.results.ask('honestRuns', 'straight');
    expect(kept).toMatchObject({ id: `${id}-${result.id}`, isBest: true, enforced: false });
    const run = decodeRun(await stage.data.results.ask('runFile', kept.id));
    expect(run).toMatchObject({ name: 'Ada', playerData: '{"hat":1}', course: { name: 'straight', revision: 1 } });
    expect(run.time).toBeCloseTo(result.time, 2);
    expect(run.states.at(-1).sim).toBeGreaterThanOrEqual(result.time - 0.01);
    expect(run.states.at(-2).sim).toBeLessThanOrEqual(result.time + 0.01);
    expect(JSON.stringify(run)).not.toContain('secret-id');
  });

  test('a new best is news, with its place and the times that it beat', async () => {
    const { store, save } = await open();
    const first = { racerId: 1, time: 9, place: 1, previousBest: null, previousRecord: null };
    expect(await save('a', { Ada: 9 })).toEqual([first]);
    expect(await save('b', { Ada: 9.5 })).toEqual([]);
    expect(await save('c', { Ben: 7, Ada: 8 })).toEqual([
      { racerId: 2, time: 8, place: 2, previousBest: 9, previousRecord: 9 },
      { racerId: 1, time: 7, place: 1, previousBest: null, previousRecord: 9 },
    ]);
    expect(await save('d', { Ada: 1 }, { enforced: false })).toEqual([{ ...first, time: 1 }]);
    expect(await store.ask('bestTimes')).toMatchObject([{ times: [{ time: 7 }, { time: 8 }] }]);
    await store.close();
  });

  test('the run behind a best outlasts any number of later ones, and goes when it is beaten or its player is', async () => {
    const { store, save } = await open();
    await save('best', { Ada: 5 });
    await save('faulty', { Ada: 6 }, { honest: false });
    for (let at = 0; at <= LATEST_RUNS_KEPT; at++) await save(`later${at}`, { Ada: 7 });
    const has = async (id) => (await store.ask('runFile', id)) !== null;
    expect([await has('best-1'), await has('later0-1'), await has('later1-1')]).toEqual([true, false, true]);
    const honest = (await store.ask('honestRuns', 'straight', ['Ada'])).map(({ id }) => id);
    expect([honest.length, honest.at(-1), honest.includes('faulty-1')]).toEqual([
      LATEST_RUNS_KEPT + 1,
      'best-1',
      false,
    ]);
    await save('better', { Ada: 4 });
    expect(await has('best-1')).toBe(false);
    await store.ask('deleteRace', 'better');
    expect(await has('better-1')).toBe(false);
    await store.ask('deletePlayer', 'Ada');
    expect(await store.ask('runs')).toEqual([]);
    await store.close();
  });

  test('runs come along when a results file is imported', async () => {
    const folder = scratchFolder();
    await (await open(folder, true)).save('a', { Ada: 5 });
    const { store, page } = await open();
    await importInto(store, join(folder, 'results.sqlite'));
    const { entries } = await page('Ada', 1, 10);
    expect(decodeRun(await store.ask('runFile', entries[0].runId))).toMatchObject({ name: 'Ada', time: 5 });
    await store.close();
  });

  test('after any races and deletions, every page agrees with the sorted best times', async () => {
    const { store, save, page } = await open();
    const name = fc.constantFrom(...'ABCDEFGHIJKL');
    const time = fc.nat(12).map((eighths) => 5 + eighths / 8);
    const races = fc.sample(fc.dictionary(name, time, { minKeys: 1, maxKeys: 4 }), { seed: 15, numRuns: 20 });
    for (const [at, times] of races.entries()) {
      await save(`r${at}`, times);
      if (at % 5 === 4) await store.ask('deleteRace', `r${at - 2}`);
      if (at % 7 === 6) await store.ask('deletePlayer', Object.keys(times)[0]);
    }
    const [{ times }] = await store.ask('bestTimes', { limit: 99 });
    const all = times.map(({ name: each, time: best }, at) => ({ place: at + 1, name: each, time: best }));
    expect(all.length).toBeGreaterThan(6);
    for (const own of all) {
      const paged = await page('nobody', own.place, 3);
      expect(paged).toMatchObject({ total: all.length, own: null, entries: all.slice(own.place - 1, own.place + 2) });
      const first = Math.max(0, Math.min(own.place - 2, all.length - 3));
      expect(await page(own.name, 0, 3)).toMatchObject({
        own: { ...own, isOwn: true },
        entries: all.slice(first, first + 3),
      });
    }
    expect((await page('A', all.length + 1, 3)).entries).toEqual([]);
    await store.close();
  });
}
