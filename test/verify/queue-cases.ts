import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MAX_INPUT_BYTES } from '../../mock-server/src/protocol/limits.js';
import { decodeRun } from '../../mock-server/src/run/run-format.js';
import { QUEUE_LIMITS, VerifyQueue } from '../../mock-server/src/verify/queue.js';
import { plainVerdict } from '../../mock-server/src/verify/verdict.js';
import { ADA } from '../storage/store-cases.js';
import { scratchFolder } from '../support/godot.js';
import { walking } from '../support/straight-course.js';
import { raceStoring, storingVenue } from '../workbench/recorded.js';

const until = (condition) => vi.waitUntil(condition, { timeout: 30_000, interval: 10 });

/** In Godot's place: the inputs are a word that says what to make of them. */
function scriptedGame(played) {
  return {
    stop: async () => {},
    async verify({ run, inputs }) {
      const word = Buffer.from(inputs).toString();
      played.push(decodeRun(run).id);
      if (word === 'crash') throw new Error('Godot crashed.');
      return plainVerdict(word, word === 'verified' ? '' : 'It differs.');
    },
  };
}

/** What must hold of the verifier's queue on every database. */
export function testQueue(newDatabase) {
  const newPlace = async () => ({ folder: join(scratchFolder(), 'data'), database: await newDatabase() });

  function serve(place, { waits = false, isWorking = true, ...limits } = {}) {
    const stage = storingVenue(place);
    const { options } = stage.venue.host;
    const heard = { statuses: [], rewards: [], played: [] };
    options.keepInputs = stage.data.keepInputs;
    options.observers.push({
      verification: (_, { status }) => heard.statuses.push(status),
      rewarded: ({ playerId }, raceId) => heard.rewards.push([playerId, raceId]),
    });
    const game = scriptedGame(heard.played);
    const queue = new VerifyQueue(waits, stage.data.results, game, options, { ...QUEUE_LIMITS, restMs: 10, ...limits });
    stage.data.verifier = queue;
    if (isWorking) queue.start();
    onTestFinished(() => queue.close());

    async function race({ speed = 10, records = true, ...guest } = {}) {
      const raced = await raceStoring(stage, { ...ADA, ...guest }, (racer) => {
        racer.path = (sim) => walking(sim, { x: speed * sim, velocity: { x: speed, y: 0, z: 0 } });
        if (records) racer.send({ type: 'recordsInput' });
      });
      const { racer } = raced;
      racer.send({ type: 'ready', ready: false });
      const ticket = racer.last('inputsWanted')?.ticket;
      const hears = (type, matches = () => true) =>
        until(() => {
          stage.venue.run(0.05);
          return racer.last(type) && matches(racer.last(type)) && racer.last(type);
        });
      const upload = (word, as = ticket) => {
        racer.send({ type: 'inputs', ticket: as, last: false, chunk: Buffer.from(word.slice(0, 2)) });
        racer.send({ type: 'inputs', ticket: as, last: true, chunk: Buffer.from(word.slice(2)) });
        return hears('inputsKept', (kept) => kept.ticket === as);
      };
      const verdict = () => hears('verification', ({ status }) => status !== 'pending');
      return { ...raced, ticket, hears, upload, verdict };
    }
    const ask = (...args) => stage.data.results.ask(...args);
    const board = async () => (await ask('bestTimes'))[0]?.times ?? [];
    return { ...stage, ...heard, queue, race, ask, board };
  }

  test('a new best time counts at once, and shows as pending and then as unverified, with no strike', async () => {
    const server = serve(await newPlace());
    const best = await server.race();
    expect(best.result).toMatchObject({ rewarded: true });
    expect(await server.board()).toMatchObject([{ verification: 'pending' }]);
    await best.upload('unverified');
    expect(await best.verdict()).toMatchObject({ status: 'unverified', reason: 'It differs.' });
    expect(await server.board()).toMatchObject([{ verification: 'unverified' }]);
    const [{ racers }] = await server.ask('history');
    expect(racers).toMatchObject([{ strikes: 0, verification: 'unverified', verificationReason: 'It differs.' }]);

    const slower = await server.race({ speed: 9 });
    await slower.upload('verified');
    expect(await server.ask('runsWithInputs', {})).toEqual([slower.ticket, best.ticket]);
    expect([server.statuses, server.played, server.rewards.length]).toEqual([
      ['pending', 'unverified'],
      [best.ticket],
      2,
    ]);
    await server.ask('deletePlayer', 'ada');
    expect(await server.ask('evidence', best.ticket)).toBeNull();
  });

  test('when they wait, only a verified run or one that could not be checked has a best time and a reward', async () => {
    const server = serve(await newPlace(), { waits: true });
    for (const [word, status, counts] of [
      ['unverified', 'unverified', false],
      ['crash', 'unchecked', true],
      ['verified', 'verified', true],
    ]) {
      const run = await server.race({ playerId: word, name: word });
      expect(run.result).toMatchObject({ rewarded: false, rewardPending: true });
      expect((await server.board()).map(({ name }) => name)).not.toContain(word);
      await run.upload(word);
      expect(await run.verdict()).toMatchObject({ status });
      expect(await run.hears('reward')).toMatchObject({ rewarded: counts });
      expect((await server.board()).some(({ name }) => name === word)).toBe(counts);
      expect(await server.ask('rewardsOf', word)).toEqual(counts ? [run.id] : []);
      expect(server.played.filter((id) => id === run.ticket)).toHaveLength(word === 'crash' ? 3 : 1);
    }
    expect(server.rewards.map(([playerId]) => playerId)).toEqual(['crash', 'verified']);
  });

  test('a pending run outlives its server, and two that then share the database grant its reward once', async () => {
    const place = await newPlace();
    const first = serve(place, { waits: true, isWorking: false });
    const run = await first.race();
    await run.upload('verified');
    await first.data.close();
    const twins = [serve(place, { waits: true }), serve(place, { waits: true })];
    await until(() => twins.some(({ rewards }) => rewards.length > 0));
    for (const { queue } of twins) await queue.close();
    expect(twins.flatMap(({ rewards }) => rewards)).toEqual([['ada', run.id]]);
    expect(await twins[0].ask('decideRun', run.ticket, { status: 'unverified', reason: '' }, 'late')).toBeNull();
    expect(await twins[1].board()).toMatchObject([{ verification: 'verified' }]);
  });

  test('sending no inputs gains nothing, and inputs that come late, from their own player only, still count', async () => {
    const server = serve(await newPlace(), { waits: true, inputsWaitMs: 0 });
    const silent = await server.race({ playerId: 'bo', records: false });
    expect([silent.ticket, await silent.verdict()]).toMatchObject([
      undefined,
      { reason: expect.stringMatching(/record_input/) },
    ]);
    const late = await server.race();
    expect(await late.verdict()).toMatchObject({ status: 'unverified' });
    await silent.upload('verified', late.ticket);
    expect([await server.ask('evidence', late.ticket), await server.board()]).toEqual([null, []]);
    await late.upload('verified');
    await until(() => server.rewards.length > 0);
    expect([server.rewards, await server.board()]).toMatchObject([[['ada', late.id]], [{ verification: 'verified' }]]);
  });

  test('a run past the end of the queue is not checked, and inputs past their limit end the seat', async () => {
    const server = serve(await newPlace(), { size: 1, isWorking: false });
    const runs = [await server.race({ playerId: 'a' }), await server.race({ playerId: 'b' })];
    for (const run of runs) await run.upload('verified');
    server.queue.start();
    expect(await runs[1].verdict()).toMatchObject({
      status: 'unchecked',
      reason: expect.stringMatching(/queue was full/),
    });
    expect(await runs[0].verdict()).toMatchObject({ status: 'verified' });
    const { racer } = runs[0];
    for (let sent = 0; sent <= MAX_INPUT_BYTES; sent += 50_000)
      racer.send({ type: 'inputs', ticket: 'x', last: false, chunk: Buffer.alloc(50_000) });
    expect(await runs[0].hears('bye')).toMatchObject({ code: 'limit_exceeded' });
  });
}
