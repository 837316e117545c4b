import { createServer as createHttpServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Host } from '../host/host.js';
import type { RoomOptions } from '../room/options.js';
import type { Network } from '../simulation/network/network.js';
import { Random } from '../simulation/random.js';
import { RoomBots } from '../simulation/room-bots.js';
import { RealScheduler, type Scheduler } from '../simulation/scheduler.js';
import { Shaper } from '../simulation/shaping.js';
import { printable } from '../text/terminal.js';
import type { Api } from '../workbench/api/api.js';
import { type DataFolder, openData } from '../workbench/data-folder.js';
import { authorityOf, DEFAULT_PORT, LOOPBACK } from './listen.js';
import { openListeners, type UdpSettings } from './listeners.js';
import { TickingClock } from './ticking-clock.js';

const REQUEST_TIMEOUT_MS = 20_000;

export interface ServerSettings extends Partial<RoomOptions>, UdpSettings {
  port?: number;
  /** The address to listen on. */
  address?: string;
  /** Bots in each room that has people. */
  bots?: number;
  /** Shapes every racer's link. */
  network?: Network | null;
  /** For the bots and the links. */
  seed?: number;
  /** The folder for recordings, results and reports. */
  data?: string;
  /** A PostgreSQL address, for results and reports. */
  database?: string;
  /** Megabytes of recordings to keep. */
  dataCap?: number;
  /** Also serves the dashboard and its API. */
  dashboard?: boolean;
}

export interface RunningServer {
  host: Host;
  scheduler: Scheduler;
  /** Every transport hands its connections to this, so that any racer's link can be changed, stalled or cut. */
  shaper: Shaper;
  bots: RoomBots;
  /** Null for a server that stores nothing. */
  data: DataFolder | null;
  /** Null for a server without the dashboard. */
  api: Api | null;
  /** The address that it listens on, as numbers. */
  address: string;
  port: number;
  url: string;
  /** Seconds since the server started. */
  now(): number;
  close(reason?: string): Promise<void>;
}

function answer(request: IncomingMessage, response: ServerResponse, time: number, api: Api | null): void {
  const isHealth = request.url?.split('?')[0] === '/health';
  if (api && !isHealth) {
    api.handle(request, response);
    return;
  }
  response.writeHead(isHealth ? 200 : 404, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(isHealth ? { time } : { error: 'There is no such route.' }));
}

/** Puts the rooms on real sockets and a real clock. */
export async function startServer(settings: ServerSettings = {}): Promise<RunningServer> {
  const { data: folder, database, dataCap, dashboard, ...serving } = settings;
  const { port: wantedPort = DEFAULT_PORT, address = LOOPBACK, onError = console.error, ...rest } = serving;
  const { bots: count = 0, network = null, seed = Date.now(), enet, announce, announcePort, ...roomOptions } = rest;
  // Loaded on demand, so that a server without the dashboard starts sooner.
  const workbench = dashboard ? await import('../workbench/api/api.js') : null;
  const data = await openData({ folder, database, dataCap }, (text) => console.warn(printable(text)));
  const clock = new TickingClock();
  const { now, pauses } = clock;
  const observers = [...(data ? [data.observer] : []), ...(roomOptions.observers ?? [])];
  const scheduler = new RealScheduler(now, onError);
  const host = new Host({
    ledger: data?.ledger,
    ...roomOptions,
    observers,
    onError,
    pauses,
    stopwatch: now,
    alarm: scheduler.at.bind(scheduler),
  });
  const random = new Random(seed);
  const shaper = new Shaper(host, scheduler, random, network);
  const bots = new RoomBots({ host, scheduler, shaper, random, count, network });

  const timeouts = { requestTimeout: REQUEST_TIMEOUT_MS, headersTimeout: REQUEST_TIMEOUT_MS };
  let api: Api | null = null;
  const http = createHttpServer(timeouts, (request, response) => answer(request, response, now(), api));
  const wanted = { port: wantedPort, address, enet, announce, announcePort };
  const listeners = await openListeners(http, { host, acceptor: shaper, now }, wanted).catch(async (error) => {
    await data?.close();
    throw error;
  });
  const { port } = listeners.bound;
  http.on('error', onError);
  clock.start((time) => host.advance(time));

  let closing: Promise<void> | undefined;
  const close = async (reason: string): Promise<void> => {
    clock.stop();
    shaper.stop();
    scheduler.stop();
    host.stop(reason, now());
    await Promise.all([listeners.close(), data?.close()]);
  };
  const url = `ws://${authorityOf(address, port)}`;
  const served = { host, scheduler, shaper, bots, data, address: listeners.bound.address, port, url, now };
  if (workbench) api = new workbench.Api(served);
  return {
    ...served,
    api,
    close: (reason = 'The server is stopping. Join again when it is back.') => (closing ??= close(reason)),
  };
}
