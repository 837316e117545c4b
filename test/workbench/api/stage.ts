import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { Host } from '../../../mock-server/src/host/host.js';
import { defaultCourse } from '../../../mock-server/src/simulation/default-course.js';
import { LinkedBot } from '../../../mock-server/src/simulation/linked-bot.js';
import { LAN } from '../../../mock-server/src/simulation/network/profiles.js';
import { Random } from '../../../mock-server/src/simulation/random.js';
import { RoomBots } from '../../../mock-server/src/simulation/room-bots.js';
import { every, VirtualScheduler } from '../../../mock-server/src/simulation/scheduler.js';
import { Shaper } from '../../../mock-server/src/simulation/shaping.js';
import { Api } from '../../../mock-server/src/workbench/api/api.js';
import { DataFolder } from '../../../mock-server/src/workbench/data-folder.js';
import { Venue } from '../../host/venue.js';
import { scratchFolder } from '../../support/godot.js';

const skyway = defaultCourse();
/** About 12 s of racing. */
export const SPRINT = { ...skyway, laps: 1, gates: skyway.gates.slice(0, 3) };

/** `fetch` would not send every header that a test needs. */
export function send(port, path, { body, method = body === undefined ? 'GET' : 'POST', headers = {} } = {}) {
  const type = body === undefined ? {} : { 'content-type': 'application/json' };
  return new Promise((resolve, reject) => {
    const options = { host: '127.0.0.1', port, path, method, headers: { ...type, ...headers }, agent: false };
    request(options, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      const json = response.headers['content-type']?.includes('json') && text ? JSON.parse(text) : null;
      resolve({ status: response.statusCode, headers: response.headers, text, json });
    })
      .on('error', reject)
      .end(typeof body === 'object' ? JSON.stringify(body) : body);
  });
}

/** The API on a real loopback port, over rooms whose clock the test turns. `address` is only what the API is told. */
export async function openStage({ address = '127.0.0.1', ...options } = {}) {
  const errors = [];
  const onError = (error) => errors.push(error);
  const scheduler = new VirtualScheduler();
  const now = () => scheduler.now();
  const random = new Random(1);
  const data = new DataFolder(scratchFolder(), 50, onError);
  const host = new Host({ ...options, ledger: data.ledger, observers: [data.observer], onError });
  const shaper = new Shaper(host, scheduler, random, null);
  const bots = new RoomBots({ host, scheduler, shaper, random, count: 0, network: null });
  every(scheduler, 0.05, () => host.advance(now()));
  const http = createServer((incoming, response) => api.handle(incoming, response)).listen(0, '127.0.0.1');
  await once(http, 'listening');
  const { port } = http.address();
  const api = new Api({ host, scheduler, shaper, bots, data, address, port, url: `ws://127.0.0.1:${port}`, now });
  onTestFinished(async () => {
    http.close().closeAllConnections();
    await data.close();
    expect(errors).toEqual([]);
  });
  const runUntil = (isDone, limitSeconds = 200) => {
    scheduler.runUntil(now() + limitSeconds, isDone);
    expect(isDone(), `after ${limitSeconds} s, ${isDone}`).toBeTruthy();
  };
  const ok = async (path, body) => {
    const { status, json, text } = await send(port, `/api/${path}`, { body });
    expect(status, text).toBe(200);
    return json ?? text;
  };
  return {
    ...{ host, data, api, port, ok, runUntil },
    send: (path, sent) => send(port, path, sent),
    run: (seconds) => scheduler.runUntil(now() + seconds),
    runTo: (phase, room = 'main') => runUntil(() => host.raceRoom(room)?.phase === phase),
    /** Scripted racers on another host, whose races go to the same data folder. */
    venue: (more = {}) => new Venue({ ...more, ledger: data.ledger, observers: [data.observer] }),
    /** A bot that the server takes for a person. */
    join(name, { room = 'main', course = SPRINT, mayReady } = {}) {
      const plan = { name, cheat: null, network: LAN };
      const { bot } = new LinkedBot(plan, { scheduler, shaper, room, course }, 'person', random.fork(name), mayReady);
      runUntil(() => bot.racerId !== null && !host.raceRoom(room).needsGeometry);
      return bot;
    },
  };
}
