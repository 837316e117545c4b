import { expect, test } from 'vitest';
import { openStage, SPRINT } from './stage.js';

async function raced() {
  const stage = await openStage();
  stage.join('=ann');
  await stage.ok('rooms/1/bots', { cheat: 'speed' });
  stage.runTo('results');
  return { ...stage, room: await stage.ok('rooms/1') };
}

test('a recording plays back to the live verdicts, and to others under a tighter tuning', async () => {
  const { ok, send, room } = await raced();
  expect(await ok('recordings')).toMatchObject([{ id: room.race.id, names: ['=ann', 'bot-1 (speed)'] }]);
  const path = `recordings/${room.race.id}`;
  const { agrees, racers, violations } = await ok(path);
  expect(agrees).toBe(true);
  expect(racers.map(({ result }) => result)).toEqual(room.racers.map(({ result }) => result));
  expect(violations).toEqual(room.violations);
  const [, x, , z] = racers[0].track.find(([at]) => at >= racers[0].result.time - 0.1);
  expect(Math.hypot(x - SPRINT.gates[2].center.x, z - SPRINT.gates[2].center.z)).toBeLessThan(6);

  const tighter = await ok(`${path}/replay`, { tuning: { ...SPRINT.tuning, maxHorizontalSpeed: 3 } });
  expect(tighter.racers.find(({ id }) => id === 1)).toMatchObject({
    result: { outcome: 'disqualified' },
    recorded: { outcome: 'finished' },
  });
  expect((await send(`/api/${path}/replay`, { body: { tuning: {} } })).json.error).toMatch(/tuning.maxHorizontalSpeed/);
});

test('history and best times come as JSON, and as CSV in which a name is no formula', async () => {
  const { ok, room } = await raced();
  const { time } = room.racers[0].result;
  expect(await ok('history')).toMatchObject([{ racers: [{ name: '=ann', time }, { outcome: 'disqualified' }] }]);
  expect(await ok('best-times')).toMatchObject([{ course: 'skyway', times: [{ name: '=ann', time }] }]);
  expect(await ok('history?course=other')).toEqual([]);
  for (const file of ['history.csv', 'best-times.csv']) expect(await ok(file)).toMatch(/,"'=ann","player-/);
});

test('a tester is looked up, searched for and deleted by the tag that the API shows', async () => {
  const { ok, send, room } = await raced();
  const [{ playerId: tag }] = (await ok('testers?since=1h')).testers;
  expect((await ok(`testers?player=${tag}`)).testers).toMatchObject([{ name: '=ann', races: 1, finished: 1 }]);
  expect([await ok('history?search=ANN'), await ok('history?until=1h')]).toMatchObject([[{ id: room.race.id }], []]);
  expect((await ok(`races/${room.race.id}`)).racers[1].violations).toMatchObject(
    room.violations.map(({ check, sim, position, reason }) => ({ check, sim, position, reason })),
  );
  expect((await send('/api/testers?since=yesterday')).json.error).toMatch(/^since: Give an age such as/);
  expect(await ok(`players/${tag}/delete`, {})).toEqual({ races: 1, recordings: 1 });
  expect([await ok('history'), await ok('best-times'), await ok('recordings')]).toEqual([[], [], []]);
  expect((await send(`/api/races/${room.race.id}/delete`, { body: {} })).status).toBe(404);
});

test('a long list of reports comes whole and in order', async () => {
  const { ok, data } = await openStage();
  expect(await ok('reports')).toEqual([]);
  const notes = Array.from({ length: 25 }, (_, index) => JSON.stringify({ note: `ü${index}` }));
  for (const json of notes) data.observer.reportSent({ room: 'main', name: 'ann', playerId: 'ann' }, json);
  expect((await ok('reports')).map(({ json }) => json)).toEqual(notes.toReversed());
});

test('no answer holds a player id or a seat token', async () => {
  const stage = await openStage({ racers: 1 });
  stage.join('ann');
  const member = stage.host.raceRoom('main').members.get(1);
  // A bot's player id is its name, which would hide a leak.
  member.ref = { ...member.ref, playerId: 'secret-id' };
  member.seat.identity.playerId = 'secret-id';
  stage.data.observer.reportSent(member.ref, '{}');
  stage.runTo('results');
  const { race } = await stage.ok('rooms/1');
  expect(await stage.data.results.ask('rewardsOf', 'secret-id')).toEqual([race.id]);
  const paths =
    'server rooms rooms/1 rooms/1/racers/1 history history.csv best-times best-times.csv reports reports/1 report-headings recordings testers';
  const token = Buffer.from(member.seat.identity.token);
  for (const path of [...paths.split(' '), `recordings/${race.id}`, `races/${race.id}`]) {
    const text = JSON.stringify(await stage.ok(path));
    for (const secret of ['secret-id', 'token"', token.toString('hex'), token.toString('base64')])
      expect(text, path).not.toContain(secret);
  }
});
