import { test } from 'vitest';
import { expectCleanRace, setEnetStage } from './enet-stage.js';

test('eight racers finish over ENet on a clean link', async (context) => {
  const { play, sims, server } = await setEnetStage(context, { racers: 8 });
  const url = `enet://127.0.0.1:${server.port}`;
  await expectCleanRace(
    Array.from({ length: 8 }, () => play({ url, field: 8 })),
    sims,
  );
});
