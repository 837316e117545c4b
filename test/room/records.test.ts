import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { MAX_OPEN_REQUESTS, MAX_PAGE_ENTRIES } from '../../mock-server/src/protocol/limits.js';
import { EMPTY_PAGE } from '../../mock-server/src/room/records.js';
import { decodeRun } from '../../mock-server/src/run/run-format.js';
import { Venue } from '../host/venue.js';
import { gateAt, straightOutline, WALKER, walking } from '../support/straight-course.js';
import { raceStoring, storingVenue, TUNED } from '../workbench/recorded.js';

const TOP = { type: 'leaderboardWanted', firstPlace: 1, count: 10, racerClass: '' };
const LONG = { outline: straightOutline({ gates: [gateAt(600)] }) };
const FILE = Uint8Array.from({ length: 12_000 }, (_, at) => at * 7);

const fileOf = (guest) => Buffer.concat(guest.all('runPiece').map(({ chunk }) => chunk));
const isFetched = (guest) => guest.last('runPiece')?.last;

async function runAsking(venue, isDone) {
  for (const deadline = venue.now + 60; !isDone(); venue.run(0.05)) {
    if (venue.now > deadline) throw new Error(`Still waiting for ${isDone}`);
    await nextTurn();
  }
}

/** The rooms' clock stands still while the database answers. */
function withPatientClock(stage) {
  const asked = [];
  const { records } = stage.data;
  const noted = (answer) => asked.push(answer) && answer;
  stage.venue.host.options.records = {
    page: (...args) => noted(records.page(...args)),
    runFile: (id) => noted(records.runFile(id)),
  };
  return async (guest, request, isDone) => {
    guest.send(request);
    while (!isDone()) {
      await Promise.all(asked).then(() => nextTurn());
      stage.venue.run(0.05);
    }
  };
}

test('a racer hears of its best, and another fetches that line and its run with no player id on the wire', async () => {
  const stage = storingVenue();
  const ask = withPatientClock(stage);
  const slowly = (racer) => Object.assign(racer, { path: (sim) => walking(sim, { x: 8 * sim }) });
  const ada = { name: 'Ada', playerId: 'secret-of-ada' };
  const first = await raceStoring(stage, ada, slowly);
  expect(first.racer.all('newBest')).toMatchObject([{ place: 1, previousBest: 0, previousRecord: 0 }]);
  const { racer, result } = await raceStoring(stage, ada);
  const previous = first.result.time;
  expect(racer.last('newBest')).toMatchObject({ time: result.time, previousBest: previous, previousRecord: previous });
  expect(racer.inbox.indexOf(racer.last('newBest'))).toBeLessThan(racer.inbox.indexOf(racer.last('results')));
  expect((await raceStoring(stage, ada, slowly)).racer.all('newBest')).toEqual([]);

  const ben = stage.venue.join({ ...TUNED, room: 'other' });
  await ask(ben, TOP, () => ben.last('leaderboard'));
  const { entries, ...page } = ben.last('leaderboard');
  expect(page).toMatchObject({ course: 'straight', revision: 1, enforced: true, total: 1, own: [] });
  expect(entries).toMatchObject([{ place: 1, name: 'Ada', time: result.time, isOwn: false }]);
  await ask(ben, { type: 'runWanted', runId: entries[0].runId }, () => isFetched(ben));
  expect(decodeRun(fileOf(ben))).toMatchObject({ name: 'Ada', course: { revision: 1 } });
  expect(JSON.stringify([ben.inbox, decodeRun(fileOf(ben))])).not.toContain('secret');

  await ask(ben, { type: 'runWanted', runId: "'; drop table runs; --1" }, () => ben.last('requestFailed'));
  expect(ben.last('requestFailed').reason).toContain('no longer has this run');
  const moved = stage.venue.join({ room: 'moved', outline: straightOutline({ tuning: WALKER, laps: 2 }) });
  await ask(moved, TOP, () => moved.last('leaderboard'));
  expect(moved.last('leaderboard')).toMatchObject({ revision: 0, total: 0, entries: [] });
});

test('in a race a run comes in small pieces at 2 kB a second, and arrives whole across a cut link', async () => {
  const venue = new Venue({ racers: 1, records: { runFile: async () => FILE } });
  const [racer] = venue.startRace(1, LONG);
  venue.run(1);
  racer.send({ type: 'runWanted', runId: 'a-1' });
  const askedAt = venue.now;
  await runAsking(venue, () => venue.now >= askedAt + 2);
  expect(fileOf(racer).length).toBeGreaterThan(3000);
  expect(fileOf(racer).length).toBeLessThanOrEqual(4400);
  racer.cut();
  racer.resume();
  await runAsking(venue, () => isFetched(racer));
  expect(fileOf(racer).equals(FILE)).toBe(true);
  expect(Math.max(...racer.all('runPiece').map(({ chunk }) => chunk.length))).toBe(256);
});

test('a link that is backed up is sent no piece until it has cleared', async () => {
  const venue = new Venue({ racers: 1, records: { runFile: async () => FILE } });
  const [racer] = venue.startRace(1, LONG);
  venue.run(1);
  racer.connection.bufferedBytes = 2000;
  racer.send({ type: 'runWanted', runId: 'a-1' });
  const askedAt = venue.now;
  await runAsking(venue, () => venue.now >= askedAt + 30);
  expect(racer.all('runPiece')).toEqual([]);
  racer.connection.bufferedBytes = 0;
  await runAsking(venue, () => isFetched(racer));
});

test.each([
  ['stores nothing', undefined, 'keeps no best times'],
  ['has trouble', { page: () => Promise.reject(new Error('/secret/path')) }, 'cannot read its best times now'],
  ['gets no answer', { page: () => new Promise(() => {}) }, 'cannot read its best times now'],
])('a server that %s says so', async (_, records, words) => {
  const venue = new Venue({ records });
  const guest = venue.join().send(TOP);
  await runAsking(venue, () => guest.last('requestFailed'));
  expect(guest.last('requestFailed').reason).toContain(words);
});

test('pages are bounded and rationed, and a game with too many requests open loses its seat', async () => {
  const counts = [];
  const page = async (_, { count }) => counts.push(count) && EMPTY_PAGE;
  const venue = new Venue({ records: { page } });
  const guest = venue.join();
  let asked = 0;
  await runAsking(venue, () => {
    for (; asked - guest.all('leaderboard').length < MAX_OPEN_REQUESTS; asked++) guest.send({ ...TOP, count: 1e9 });
    return venue.now >= 10;
  });
  expect(new Set(counts)).toEqual(new Set([MAX_PAGE_ENTRIES]));
  expect(counts.length).toBeLessThanOrEqual(60);
  expect(guest.closedWith).toBeUndefined();
  guest.send(TOP);
  expect(guest.closedWith).toBe('limit_exceeded');
});

test.each([
  ['while the race is still on', (venue) => venue.run(1)],
  ['during the results', (venue) => venue.runToResults()],
])('a game that loads the next course %s gets its leaderboard, and a slower one the old', async (_, wait) => {
  const venue = new Venue({ racers: 2, records: { page: async () => EMPTY_PAGE } });
  const [slow, quick] = venue.startRace(2);
  const harbour = straightOutline({ name: 'harbour', gates: [gateAt(30)] });
  wait(venue);
  quick.load(harbour).send(TOP);
  slow.send(TOP);
  await runAsking(venue, () => slow.last('leaderboard'));
  slow.load(harbour);
  await runAsking(venue, () => quick.last('leaderboard'));
  expect([slow, quick].map((guest) => guest.last('leaderboard').course)).toEqual(['straight', 'harbour']);
});
