import { expect, test } from 'vitest';
import { CLEAN_FINISH, Connection, gatesOf, resultOf } from '../sdk/session/stage.js';
import { ROUGH } from '../support/udp-relay.js';
import { expectCleanRace, hasEveryStateOnce, setEnetStage } from './enet-stage.js';

test('eight racers finish over ENet with 10% loss, duplication and reordering', async (context) => {
  const { play, sims, relay } = await setEnetStage(context, { racers: 8 }, ROUGH);
  await expectCleanRace(
    Array.from({ length: 8 }, () => play({ field: 8 })),
    sims,
  );
  expect(Math.min(...Object.values(relay.counts))).toBeGreaterThan(100);
});

test.concurrent('ENet and WebSocket racers share a room', async (context) => {
  const { play, sims, server } = await setEnetStage(context, { racers: 2 });
  await expectCleanRace(
    [server.url, `enet://127.0.0.1:${server.port}`].map((url) => play({ url, field: 2 })),
    sims,
  );
});

test.concurrent('an ENet racer resumes after a black hole, and the gates crossed in it count', async (context) => {
  const { play, sims, relay } = await setEnetStage(context);
  const game = play({ gates: [10, 20, 70] });
  await game.waitFor('reached');
  relay.isBlackHole = true;
  await game.waitFor('connection_changed', ({ state }) => state === Connection.RECONNECTING);
  // The old connection stays dead, as when a phone gets a new address.
  relay.forgetClients();
  relay.isBlackHole = false;

  const result = await resultOf(game);
  expect(result).toMatchObject(CLEAN_FINISH);
  expect(gatesOf(game)).toEqual([0, 1, 2]);
  expect(game.all('joined')).toHaveLength(1);
  expect(hasEveryStateOnce(sims.get(result.racer_id), 7)).toBe(true);
});
