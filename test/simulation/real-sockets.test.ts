import { expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../../mock-server/src/server/start-server.js';
import { Bot } from '../../mock-server/src/simulation/bot/bot.js';
import { dialWebSocket } from '../../mock-server/src/simulation/bot/dial-websocket.js';
import { Drive } from '../../mock-server/src/simulation/bot/drive.js';
import { createDriver } from '../../mock-server/src/simulation/cheats/cheats.js';
import { chooseNetwork } from '../../mock-server/src/simulation/network/choose-network.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { RealScheduler } from '../../mock-server/src/simulation/scheduler.js';
import { skyway } from './races.js';

test("a bot on a real, shaped WebSocket races the server's bot, resumes after a cut, and hears the server stop", async () => {
  const errors = [];
  const onError = (error) => errors.push(error);
  const server = await startServer({ port: 0, bots: 1, network: chooseNetwork('mild'), seed: 1, onError });
  const scheduler = new RealScheduler(() => performance.now() / 1000, onError);
  onTestFinished(() => {
    scheduler.stop();
    return server.close();
  });
  const course = { ...skyway, laps: 1, gates: skyway.gates.slice(0, 1) };
  const heard = [];
  const bot = new Bot({
    scheduler,
    course,
    room: 'a&b',
    name: 'ann',
    dial: dialWebSocket(server.url, 'a&b'),
    createRun: () => new Drive(course, createDriver(course, null, new Random(1))),
    readsGhosts: true,
    onMessage: (message) => heard.push(message),
  });
  const hears = (wanted) => vi.waitUntil(() => heard.find(({ type }) => type === wanted), 60_000);
  await hears('ghosts');
  server.shaper.linkOf('a&b', bot.racerId).cut(0.5);
  const { results } = await hears('results');
  expect(results.map(({ outcome, strikes }) => [outcome, strikes])).toEqual(Array(2).fill(['finished', 0]));
  expect(heard.filter(({ type }) => type === 'welcome').length).toBeGreaterThan(1);
  expect(server.host.seatsIn('a&b')[0].seat.probes.bestRoundTripSeconds).toBeGreaterThan(0.06);
  await server.close();
  expect((await vi.waitUntil(() => bot.failure, 30_000)).code).toBe('server_stopping');
  expect(errors).toEqual([]);
});
