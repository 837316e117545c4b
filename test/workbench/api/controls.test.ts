import { expect, test } from 'vitest';
import { outlineOf } from '../../../mock-server/src/simulation/bot/course-upload.js';
import { straightCourse } from '../../support/straight-course.js';
import { openStage, SPRINT } from './stage.js';

const ANN = 'rooms/1/racers/1';
const kindsOf = ({ events }) => events.map(({ kind }) => kind);

async function racing(options) {
  const stage = await openStage({ racers: 1, ...options });
  const ann = stage.join('ann');
  stage.runTo('racing');
  return { ...stage, ann };
}

test('a cut shows as a backlog, then as a resume, and costs no strike', async () => {
  const { ok, run, runTo } = await racing();
  run(1);
  await ok(`${ANN}/cut`, { seconds: 6 });
  run(5);
  const during = await ok(ANN);
  expect(during).toMatchObject({ presence: 'away', fault: { kind: 'cut' }, roundTrip: null });
  expect(during.state.sim).toBeLessThan(1.1);
  expect(during.telemetry.backlog.at(-1)).toBeGreaterThan(4.4);
  expect(during.telemetry.roundTrip.at(-1)).toBeNull();
  runTo('results');
  const after = await ok(ANN);
  expect(kindsOf(after)).toEqual(['joined', 'control', 'away', 'resumed', 'result']);
  expect(after.result).toMatchObject({ outcome: 'finished', strikes: 0, splits: { length: 3 } });
  expect(Math.max(...after.telemetry.arrivalMinusSim)).toBeGreaterThan(5.8);
});

test("a network or a stall changes one racer's link and no other", async () => {
  const { ok, run, join } = await racing();
  join('ben');
  await ok(`${ANN}/network`, { network: 'satellite' });
  run(2);
  const [ann, ben] = (await ok('rooms/1')).racers;
  expect([ann.network, ben.network]).toEqual(['satellite', 'lan']);
  expect(ann.roundTrip).toBeGreaterThan(0.6);
  expect(ben.roundTrip).toBeLessThan(0.01);
  await ok(`${ANN}/network`, { network: null });
  await ok(`${ANN}/stall`, { seconds: 2, direction: 'up' });
  run(3);
  const { telemetry, network } = await ok(ANN);
  expect(network).toBeNull();
  expect(Math.max(...telemetry.arrivalMinusSim)).toBeCloseTo(2, 0);
});

test('a restart lets an added cheat in, and reads show only where it was accepted', async () => {
  const { ok, send, runTo, runUntil, host } = await racing();
  expect(await ok('rooms/1/bots', { cheat: 'teleport' })).toEqual({ added: ['bot-1 (teleport)'] });
  expect((await send('/api/rooms/1/start', { body: {} })).status).toBe(409);
  const first = (await ok('rooms/1')).race.id;
  await ok('rooms/1/restart', {});
  runTo('racing');
  const referee = host.raceRoom('main').live.race.refereeOf(2);
  runUntil(() => referee.outcome === 'disqualified');
  const { race, racers, violations } = await ok('rooms/1');
  expect(race.id).not.toBe(first);
  expect(racers[1].result).toMatchObject({ outcome: 'disqualified', strikes: 3 });
  expect(violations.map(({ racerId, struck, measured, limit }) => [racerId, struck, measured > limit])).toEqual(
    Array(3).fill([2, true, true]),
  );
  expect(racers[1].state.position).toEqual(referee.accepted.position);
  expect(racers[1].state.position).not.toEqual(violations[2].position);
});

test('a restart takes along a racer whose game does not say ready again', async () => {
  const { ok, join, run, runTo, host } = await openStage();
  let mayReady = true;
  const ann = join('ann', { mayReady: () => mayReady });
  join('ben');
  runTo('racing');
  mayReady = false;
  await ok('rooms/1/restart', {});
  run(1);
  // As the SDK does after any results, with `auto_ready` off.
  host.raceRoom('main').receive(host.seatsIn('main')[0].seat, { type: 'ready', ready: false }, 0);
  runTo('racing');
  expect((await ok(`rooms/1/racers/${ann.racerId}`)).result.outcome).toBe('racing');
});

test('start does not wait for a straggler', async () => {
  const { ok, join, run } = await openStage();
  join('ann');
  join('slow', { mayReady: () => false });
  run(8);
  expect((await ok('rooms/1')).phase).toBe('lobby');
  await ok('rooms/1/start', {});
  run(0.2);
  expect((await ok('rooms/1')).phase).toBe('countdown');
});

test("a kicked racer's story outlives its room, also when the name is used again", async () => {
  const { ok, send, run, join, ann } = await racing();
  run(3);
  await ok(`${ANN}/kick`, { reason: 'Wrong build.' });
  run(1);
  expect(ann.failure).toEqual({ code: 'kicked', reason: 'Wrong build.' });
  join('ann');
  expect(await ok('rooms')).toMatchObject([
    { id: 2, name: 'main', people: 1 },
    { id: 1, phase: 'closed' },
  ]);
  const story = await ok(ANN);
  expect(story).toMatchObject({ presence: 'left', leftReason: 'Wrong build.', result: { outcome: 'dnf' } });
  expect(story.telemetry.at.length).toBeGreaterThan(6);
  expect((await send(`/api/${ANN}/cut`, { body: { seconds: 1 } })).status).toBe(409);
  expect((await send('/api/rooms/1/bots', { body: {} })).status).toBe(409);
});

test('bots race alone once for each request, earn nothing, and their room closes with the last', async () => {
  const { ok, run, runTo, host, data } = await openStage({ roomSize: 3 });
  const { id } = await ok('bot-race', {});
  runTo('racing', 'bots-only');
  await ok(`rooms/${id}/racers/1/kick`, {});
  runTo('results', 'bots-only');
  run(40);
  const { phase, racers } = await ok(`rooms/${id}`);
  expect(phase).toBe('lobby');
  expect(racers.map(({ result }) => result.outcome)).toEqual(['finished', 'dnf', 'disqualified']);
  expect(await data.results.ask('bestTimes')).toEqual([]);
  expect((await ok('bot-race', {})).id).toBe(id);
  runTo('racing', 'bots-only');
  for (const racer of [2, 3]) await ok(`rooms/${id}/racers/${racer}/kick`, {});
  expect(host.rooms).toEqual([]);
});

test('as many bots as fit are added', async () => {
  const { ok, send } = await racing({ roomSize: 3 });
  expect((await ok('rooms/1/bots', { count: 5, network: 'mild' })).added).toHaveLength(2);
  expect(await send('/api/rooms/1/bots', { body: {} })).toMatchObject({
    status: 409,
    json: { error: expect.stringMatching(/--room-size/) },
  });
});

test('a bad request gets its cause, and changes nothing', async () => {
  const { send, ok } = await racing();
  const huge = JSON.stringify({ reason: 'x'.repeat(17_000) });
  for (const [path, sent, status, cause] of [
    [`${ANN}/cut`, { body: {} }, 400, /^seconds is missing\.$/],
    [`${ANN}/cut`, { body: '{"seconds": 1e999}' }, 400, /seconds/],
    [`${ANN}/cut`, { body: { seconds: 301 } }, 400, /300/],
    [`${ANN}/stall`, { body: { seconds: 1, way: 'up' } }, 400, /"way"/],
    [`${ANN}/network`, { body: { network: './my.trace' } }, 400, /lan.*satellite/],
    [`${ANN}/kick`, { body: '{' }, 400, /not JSON/],
    [`${ANN}/kick`, { body: 'null' }, 400, /^The body must be a set of keys/],
    [`${ANN}/kick`, { body: huge }, 413, /16384/],
    [`${ANN}/kick`, { body: huge, headers: { 'transfer-encoding': 'chunked' } }, 413, /16384/],
    [`${ANN}/kick`, { body: '{}', headers: { 'content-type': 'text/plain' } }, 415, /application\/json/],
    [`${ANN}/kick`, {}, 405, /POST/],
    ['rooms/1/bots', { body: { cheat: 'sped' } }, 400, /Use one of: teleport, speed/],
    ['rooms/1/racers/9', {}, 404, /no racer 9/],
    ['rooms/main', {}, 404, /lists their ids/],
    ['rooms/%zz', {}, 404, /no such route/],
    ['history?limit=-1', {}, 400, /limit/],
    ['recordings/abc', {}, 404, /no recording/],
  ]) {
    const answer = await send(`/api/${path}`, sent);
    expect([answer.status, answer.json.error], path).toEqual([status, expect.stringMatching(cause)]);
  }
  expect(kindsOf(await ok(ANN))).toEqual(['joined']);
});

test('what is remembered is bounded', async () => {
  const { ok, join, run } = await openStage();
  join('idle', { mayReady: () => false });
  for (let count = 0; count < 25; count++) {
    join('ann', { room: `room ${count}`, course: straightCourse() }).leave();
  }
  run(200);
  expect(await ok('rooms')).toHaveLength(21);
  const { time, telemetry } = await ok(ANN);
  expect(telemetry.at).toHaveLength(360);
  expect(telemetry.at).toEqual(telemetry.at.toSorted((a, b) => a - b));
  expect(time - telemetry.at.at(-1)).toBeLessThan(0.51);
});

test('the last race is shown on its own course once the room has gone on to another', async () => {
  const stage = await openStage({ racers: 1 });
  let mayReady = true;
  stage.join('ann', { mayReady: () => mayReady });
  stage.runTo('racing');
  mayReady = false;
  stage.runTo('lobby');
  const room = stage.host.raceRoom('main');
  const outline = outlineOf({ ...SPRINT, name: 'dash', gates: SPRINT.gates.slice(0, 1) }, 3);
  room.receive(room.roster.host.seat, { type: 'loaded', outline, layout: 0, rebuilt: false }, 0);
  stage.run(1);
  expect(room.course.name).toBe('dash');
  expect(await stage.ok('rooms/1')).toMatchObject({ course: SPRINT.name, gates: 3 });
  expect((await stage.ok('rooms/1/map')).gates).toHaveLength(3);
});
