import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { createServer } from '../../mock-server/src/server/create-server.js';
import { startWalker } from '../support/walker.js';

const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 20 });

async function serveWalker({ onTestFinished }, hooks, seconds) {
  const server = await createServer({ port: 0, racers: 1, ...hooks });
  const walker = startWalker(server.url, { seconds });
  onTestFinished(walker.stop);
  return { server, walker };
}

test.concurrent('close waits for the hook that hears of the race that it ends', async (context) => {
  const saved = [];
  const onResults = async ({ racers }) => {
    await sleep(1500);
    saved.push(racers[0].outcome);
  };
  const { server, walker } = await serveWalker(context, { onResults }, 100);
  await until(() => walker.bot.run);
  await server.close();
  expect(saved).toEqual(['dnf']);
});

test.concurrent.for([
  ['at once', (close) => close()],
  ['after other work', (close) => sleep(10).then(close)],
])('a hook may wait for close itself, %s', async ([, act], context) => {
  const onError = vi.fn();
  let isClosed = false;
  const onResults = () => act(server.close).then(() => (isClosed = true));
  const { server } = await serveWalker(context, { onResults, onError }, 0.5);
  await until(() => isClosed);
  expect(onError).not.toHaveBeenCalled();
});

test.concurrent('a hook that holds the thread over a finish costs the racer nothing', async (context) => {
  let hasHeld = false;
  const onState = (_, { sim }) => {
    if (sim < 0.5 || hasHeld) return;
    hasHeld = true;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2500);
  };
  const { server, walker } = await serveWalker(context, { onState, stallCredit: 0.5 }, 1);
  const { results } = await until(() => walker.last('results'));
  await server.close();
  expect(results).toMatchObject([{ reason: '', time: expect.closeTo(1, 0) }]);
});
