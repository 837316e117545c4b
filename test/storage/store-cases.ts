import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LOAD_ID_PREFIX } from '../../mock-server/src/race/racer.js';
import { Connection } from '../../mock-server/src/storage/connection.js';
import { importInto } from '../../mock-server/src/storage/copies.js';
import { raceToStore } from '../../mock-server/src/storage/to-store.js';
import { gateAt, straightCourse, straightOutline, WALKER, walking } from '../support/straight-course.js';
import { raceOnce, raceStoring, runStoring, storingVenue, TUNED } from '../workbench/recorded.js';

export const ADA = { ...TUNED, name: 'Ada', playerId: 'ada' };
const SHORT = { outline: straightOutline({ tuning: WALKER, timeLimitSeconds: 10 }) };

const at = (speed) => (racer) => {
  racer.path = (sim) => walking(sim, { x: speed * sim, velocity: { x: speed, y: 0, z: 0 } });
};
/** Leaps 15 m ahead at that distance from the start, and does not go back when it is told to. */
export const leapingAt = (x) => (racer) => {
  racer.path = (sim) => walking(sim, { x: 10 * sim + (10 * sim > x ? 15 : 0) });
};

export function finisher(name, time, more = {}) {
  const link = { outages: [], roundTrip: 0.05, worstRoundTrip: 0.1 };
  const finish = { outcome: 'finished', place: 1, time, bestLap: time, splits: [time], stalled: false, strikes: 0 };
  return {
    id: 1,
    name,
    playerId: name,
    bot: false,
    class: '',
    reason: '',
    violations: [],
    ...link,
    ...finish,
    ...more,
  };
}

export const raceOn = (course, id, more = {}) => ({
  ...raceToStore({ id, room: 'main', course, enforced: true }),
  ...more,
});

/** What must hold on every database. `newDatabase` gives the address of an empty one, or nothing for SQLite. */
export function testStore(newDatabase) {
  async function open(options = {}) {
    const stage = storingVenue({ database: await newDatabase(), ...options });
    const { results } = stage.data;
    const save = (id, racers, more) => results.write('saveRace', raceOn(straightCourse(), id, more), racers, []);
    return { ...stage, save, ask: results.ask.bind(results) };
  }

  test('a player with two seats, one of which resumes, earns one reward', async () => {
    const { venue, ask } = await open({ racers: 2 });
    const [first] = venue.startRace(2, ADA);
    venue.run(1);
    first.cut();
    first.resume();
    const report = venue.runToResults();
    expect(await ask('rewardsOf', 'ada')).toEqual([report.id]);
    const racers = report.racers.map(({ id, name, outcome, place, time, splits, rewarded }) => {
      return { id, name, outcome, place, time, splits, rewarded };
    });
    expect(await ask('history')).toMatchObject([{ id: report.id, final: true, racers }]);
    expect(racers.map((racer) => racer.rewarded)).toEqual([true, false]);
  });

  test('a write that is sent twice is stored once', async () => {
    const { data, ask } = await open();
    const [race, result] = [raceOn(straightCourse(), 'a'), finisher('Ada', 6)];
    const claim = { playerId: 'Ada', racerId: 1, fromMs: 0, untilMs: 6000 };
    const report = { name: 'Ada', playerId: 'Ada', room: '', json: '1', receivedAt: race.storedAt, raceId: 'a' };
    for (const _ of [1, 2]) {
      expect(await data.results.write('saveFinish', race, result, claim)).toBe(true);
      await data.results.write('saveRace', race, [result], [claim]);
      await data.results.write('saveReport', report);
    }
    expect(await ask('race', 'a')).toMatchObject({
      final: true,
      racers: [{ rewarded: true }],
      reports: [{ json: '1' }],
    });
  });

  test('a finish and its reward are stored before the racer hears, and set no best time until the race ends', async () => {
    const stage = await open({ racers: 2 });
    const { venue, ask } = stage;
    const [winner, idler] = [venue.join(ADA).ready(), venue.join(TUNED).ready()];
    idler.path = () => null;
    await runStoring(stage, () => winner.last('finished'));
    expect(await ask('history')).toMatchObject([{ final: false, racers: [{ name: 'Ada', rewarded: true }] }]);
    expect(await ask('bestTimes')).toEqual([]);
    await runStoring(stage, () => winner.last('results'));
    expect(winner.last('results').results[0]).toMatchObject({ rewarded: true, rewardPending: false });
    expect(await ask('bestTimes')).toMatchObject([{ times: [{ name: 'Ada' }] }]);
  });

  test('of races that overlap, on two servers, one earns a reward; the next race earns again', async () => {
    const database = await newDatabase();
    const first = storingVenue({ database });
    const second = storingVenue({ database, folder: first.folder });
    const seats = [first, second, first].map((stage, room) => {
      const racer = stage.venue.join({ ...ADA, room: `room-${room}` }).ready();
      return { stage, racer };
    });
    for (const { stage, racer } of seats) stage.venue.runUntil(() => racer.last('checkpoint'));
    await Promise.all([first, second].map(({ data }) => data.open()));
    for (const { stage, racer } of seats) await runStoring(stage, () => racer.last('results'));
    const told = seats.map(({ racer }) => racer.last('results').results[0]);
    expect(told.map(({ rewarded }) => rewarded)).toEqual([true, false, false]);
    expect(told[1]).toMatchObject({ rewardPending: false, reason: expect.stringContaining('another race') });
    expect((await raceStoring(second, { ...ADA, room: 'later' })).result.rewarded).toBe(true);
    expect(await first.data.results.ask('rewardsOf', 'ada')).toHaveLength(2);
  });

  test('best times are of people in enforced races, each on the course as it then was', async () => {
    const { venue, ask } = await open();
    at(5)(venue.startRace(1, ADA)[0]);
    venue.join({ ...TUNED, role: 'bot', name: 'bot' });
    venue.runToResults();
    const best = raceOnce(venue, ADA).report;
    raceOnce(venue, { name: 'Watched' });
    const moved = (x) => straightOutline({ tuning: WALKER, gates: [20, 40, x].map((each) => gateAt(each)) });
    raceOnce(venue, { name: 'Bob', outline: moved(60.0001) });
    raceOnce(venue, { ...ADA, outline: moved(50) });
    const boards = await ask('bestTimes');
    expect(boards.map(({ times }) => times.map(({ name, time }) => `${name} ${Math.round(time)}`))).toEqual([
      ['Ada 5'],
      ['Ada 6', 'Bob 6'],
    ]);
    expect(boards[1].times[0].raceId).toBe(best.id);
    expect(await ask('history', { course: "' OR 1 --" })).toEqual([]);
  });

  test('each class has its own best times, and a deleted race gives way to the next best', async () => {
    const { save, ask } = await open();
    await save('a', [finisher('Ada', 7, { class: 'kart' }), finisher('Bob', 8, { id: 2, class: 'kart' })]);
    await save('b', [finisher('Ada', 5, { class: 'kart' })]);
    await save('c', [finisher('Ada', 9, { class: 'truck' })]);
    const boards = async () =>
      (await ask('bestTimes')).map((board) => [board.class, ...board.times.map(({ time }) => time)]);
    expect(await boards()).toEqual([
      ['kart', 5, 8],
      ['truck', 9],
    ]);
    expect([await ask('deleteRace', 'b'), await ask('deleteRace', 'b')]).toEqual([true, false]);
    expect(await boards()).toEqual([
      ['kart', 7, 8],
      ['truck', 9],
    ]);
  });

  test('a deleted player leaves nothing, and the others keep their results', async () => {
    const stage = await open();
    const { save, ask, data } = stage;
    await raceStoring(stage, ADA);
    const { racer } = await raceStoring(stage, { ...ADA, ...SHORT }, leapingAt(25));
    racer.send({ type: 'report', json: '{}' });
    await save('shared', [finisher('Ada', 5, { playerId: 'ada' }), finisher('Bob', 8, { id: 2, place: 2 })]);
    const [{ playerTag }] = await ask('reports');
    expect(await ask('deletePlayer', 'Ada')).toBeNull();
    expect(await data.recordings.remove(await ask('deletePlayer', playerTag))).toBe(2);
    expect(await ask('history')).toMatchObject([{ id: 'shared', racers: [{ name: 'Bob', place: 2 }] }]);
    const left = [await ask('reports'), await ask('bestTimes'), await ask('playtest'), await ask('rewardsOf', 'ada')];
    expect(JSON.stringify(left)).not.toMatch(/"ada"/i);
    expect(left[3]).toEqual([]);
  });

  test('the racers of a load test are not stored, and earn nothing', async () => {
    const stage = await open();
    expect((await raceStoring(stage, { playerId: `${LOAD_ID_PREFIX}1` })).result.rewarded).toBe(false);
    expect(await stage.ask('history')).toEqual([]);
  });

  test('a search finds any part of any name, in either case and any script, in every race', async () => {
    const { save, ask } = await open();
    const names = ['ЖЕНЯ', 'Zoë', '100%_[a-z]*?', 'a\\b.(c', '峡谷🏁'];
    for (const name of names) await save(`race-${names.indexOf(name)}`, [finisher(name, 6)]);
    const found = async (search) => (await ask('history', { search })).map(({ racers }) => racers[0].name);
    const searches = ['женя', 'ZOË', '%_[A-z]*', '\\B.(', '谷🏁'];
    for (const [index, search] of searches.entries()) expect(await found(search)).toEqual([names[index]]);
    expect([await found('Z.ë'), await found('Z?ë'), await found('RACE-1')]).toEqual([[], [], ['Zoë']]);
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: 'binary-ascii', minLength: 1 }), async (text) => {
        await save(`id ${text}`, [finisher(`<${text}>`, 6)]);
        expect(await found(text)).not.toEqual([]);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('a playtest is summed up by tester, with its outages, reports, doubtful strikes and their spot', async () => {
    const stage = await open();
    const { ask, save, venue } = stage;
    await save('last week', [finisher('Old', 6)], { storedAt: '2020-01-01T00:00:00.000Z' });
    const ann = await raceStoring(stage, { ...SHORT, name: 'Ann', playerId: 'ann' }, leapingAt(25));
    ann.racer.send({ type: 'report', json: '{"note":"unfair"}' });
    await raceStoring(stage, { ...SHORT, name: 'Ben', playerId: 'ben' }, leapingAt(27));
    await raceStoring(stage, { ...SHORT, name: 'Cheat', playerId: 'cheat' }, leapingAt(2));
    await raceStoring(stage, { name: 'Tunnel', playerId: 'tunnel' }, (racer) => {
      venue.run(1);
      racer.frozen = true;
      venue.run(3);
      racer.frozen = false;
    });
    const { races, testers, strikes, spots } = await ask('playtest', { since: '2021' });
    expect(races).toBe(4);
    expect(testers).toMatchObject([
      { name: 'Ann', races: 1, strikes: 1, reports: 1, outages: 0 },
      { name: 'Ben', strikes: 1, reports: 0 },
      { name: 'Cheat', strikes: 1 },
      { name: 'Tunnel', finished: 1, strikes: 0, outages: 1, longestOutageSeconds: expect.closeTo(3, 0) },
    ]);
    expect(strikes.map(({ name, doubts }) => [name, ...doubts.map(({ kind }) => kind)])).toEqual([
      ['Ann', 'spot', 'report'],
      ['Ben', 'spot'],
      ['Cheat'],
    ]);
    expect(spots).toMatchObject([{ course: 'straight', players: 2, races: 2, strikes: 2 }]);
    expect(await ask('playtest', { player: 'Ben' })).toMatchObject({ testers: [{}], strikes: [{}], spots });
    expect((await ask('playtest', { until: '2021' })).testers).toMatchObject([{ name: 'Old' }]);
    const [{ check, sim, position, reason }] = venue.reports[0].racers[0].violations;
    expect(await ask('race', ann.id)).toMatchObject({
      racers: [{ violationCount: 1, violations: [{ check, sim, position, reason, struck: true }] }],
      reports: [{ name: 'Ann', raceId: ann.id, racerId: ann.racer.id }],
    });
    const [{ id }] = await ask('reportHeadings', { player: 'Ann' });
    expect(await ask('reports', { ids: [id, id + 1] })).toMatchObject([{ json: '{"note":"unfair"}' }]);
    expect(await ask('courseOfRace', ann.id)).toMatchObject({ name: 'straight', timeLimitSeconds: 10 });
  });

  test('reports are kept as text, if they are JSON, and only the newest', async () => {
    const { venue, data, ask } = await open();
    const tester = venue.join({ name: '<b>' });
    for (const json of ['{"note": "lag"}', 'not JSON']) {
      venue.run(3);
      tester.send({ type: 'report', json });
    }
    expect(await ask('reports')).toMatchObject([{ name: '<b>', room: 'main', json: '{"note": "lag"}', raceId: null }]);
    const keeps = async (name, json) => {
      data.observer.reportSent({ room: name, name, playerId: 'flooder' }, json);
      expect(await ask('reports', { limit: 1 })).toMatchObject([{ name: name.replaceAll('\0', '␀'), json }]);
    };
    await fc.assert(fc.asyncProperty(fc.string({ unit: 'binary' }), fc.json(), keeps), { seed: 1, numRuns: 70 });
    expect(await ask('reports', { limit: 1000 })).toHaveLength(51);
  });

  test('a file of version 1 is added whole, once, and behind what is there', async () => {
    const { data, save, ask } = await open();
    await save('new', [finisher('Bob', 8)]);
    const target = new Connection(data.results.location, 10_000);
    const file = fileURLToPath(new URL('../stored/results-1.sqlite', import.meta.url));
    const counts = [await importInto(target, file), await importInto(target, file)];
    await target.close();
    expect(counts).toEqual([
      { races: 1, reports: 1 },
      { races: 0, reports: 0 },
    ]);
    const zoe = { name: 'Zoë', playerId: 'player-1' };
    const racers = [{ ...zoe, time: 6, splits: [2, 4, 6], rewarded: true }, { outcome: 'disqualified' }];
    expect(await ask('history')).toMatchObject([{ id: 'new' }, { final: true, racers }]);
    expect((await ask('bestTimes')).flatMap(({ times }) => times)).toContainEqual(expect.objectContaining(zoe));
    expect(await ask('reports')).toMatchObject([zoe]);
  });
}
