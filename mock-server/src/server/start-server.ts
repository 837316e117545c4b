import { createServer as createHttpServer } from 'node:http';
import { Host } from '../host/host.js';
import type { RoomOptions } from '../room/options.js';
import type { Network } from '../simulation/network/network.js';
import { Random } from '../simulation/random.js';
import { RoomBots } from '../simulation/room-bots.js';
import type { FindParts } from '../simulation/runs/room-cast.js';
import { RealScheduler, type Scheduler } from '../simulation/scheduler.js';
import { Shaper } from '../simulation/shaping.js';
import { BotThreads } from '../simulation/threads/bot-threads.js';
import { printable } from '../text/terminal.js';
import type { Api } from '../workbench/api/api.js';
import { Guard } from '../workbench/api/guard.js';
import { type DataFolder, openData } from '../workbench/data-folder.js';
import { CourseThread, prepareCourse } from './course-thread.js';
import { drainRooms, STOPPING } from './drain.js';
import { authorityOf, DEFAULT_PORT, LOOPBACK } from './listen.js';
import { openListeners, type UdpSettings } from './listeners.js';
import { route } from './routes.js';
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
  /** Also serves `/metrics`. */
  metrics?: boolean;
  adminToken?: string;
  /** The Godot project in which runs are verified. */
  verify?: string;
  verifyScene?: string;
  verifyFirst?: boolean;
  /** Hears of trouble with the storage. By default it goes to the console. */
  warn?(sentence: string): void;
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
  /** Closes once the races under way have ended, or after `seconds`. */
  drain(seconds: number): Promise<void>;
}

/** Puts the rooms on real sockets and a real clock. */
export async function startServer(settings: ServerSettings = {}): Promise<RunningServer> {
  const { data: folder, database, dataCap, dashboard, metrics: hasMetrics, adminToken, ...others } = settings;
  const { verify, verifyScene, verifyFirst = false, ...serving } = others;
  const { port: wantedPort = DEFAULT_PORT, address = LOOPBACK, onError = console.error, warn, ...rest } = serving;
  const { bots: count = 0, network = null, seed = Date.now(), enet, announce, announcePort, ...roomOptions } = rest;
  // Loaded on demand, so that a server without them starts sooner.
  const workbench = dashboard ? await import('../workbench/api/api.js') : null;
  const prometheus = hasMetrics ? await import('./metrics.js') : null;
  const verifying = verify === undefined ? null : await import('../verify/serving.js');
  const game = await verifying?.openInBackground(verify ?? '', verifyScene);
  for (const course of roomOptions.courses ?? []) prepareCourse(course);
  const data = await openData({ folder, database, dataCap }, warn ?? ((text) => console.warn(printable(text))));
  const clock = new TickingClock();
  const { now, pauses } = clock;
  const scheduler = new RealScheduler(now, onError);
  const courseHelper = new CourseThread();
  const host = new Host({
    ledger: data?.ledger,
    records: data?.records,
    keepInputs: data?.keepInputs,
    ...roomOptions,
    botsPerRoom: count,
    observers: [...(data ? [data.observer] : []), ...(roomOptions.observers ?? [])],
    onError,
    pauses,
    courseHelper,
    stopwatch: now,
    alarm: scheduler.at.bind(scheduler),
  });
  const queue = verifying && game && data && new verifying.VerifyQueue(verifyFirst, data.results, game, host.options);
  if (queue) data.verifier = queue;
  const metrics = prometheus && new prometheus.Metrics(host, data, now);
  if (metrics) host.options.observers.push(metrics.observer);
  const random = new Random(seed);
  const shaper = new Shaper(host, scheduler, random, network);
  const botThreads = new BotThreads(now, onError);
  const casting = random.fork('casting');
  const findParts: FindParts | undefined = data
    ? (course, people, wanted) =>
        data.results.ask('botParts', { ...course, geometry: null }, people, wanted, casting.next() * 2 ** 32)
    : undefined;
  const bots = new RoomBots({ host, scheduler, shaper, random, count, network, seatBot: botThreads.seat, findParts });

  const http = createHttpServer({ requestTimeout: REQUEST_TIMEOUT_MS, headersTimeout: REQUEST_TIMEOUT_MS });
  const wanted = { port: wantedPort, address, enet, announce, announcePort };
  const listeners = await openListeners(http, { host, acceptor: shaper, now }, wanted).catch(async (error) => {
    await data?.close();
    throw error;
  });
  const { port } = listeners.bound;
  const url = `ws://${authorityOf(address, port)}`;
  const served = { host, scheduler, shaper, bots, data, address: listeners.bound.address, port, url, now };
  const guard = new Guard(served.address, adminToken);
  const api = workbench && new workbench.Api(served, guard);
  http.on('request', route({ ...served, guard, api, metrics })).on('error', onError);
  if (count > 0) botThreads.warmUp();
  queue?.start();
  clock.start((time) => host.advance(time));

  const stop = async (reason: string): Promise<void> => {
    clock.stop();
    shaper.stop();
    scheduler.stop();
    host.stop(reason, now());
    await Promise.all([
      listeners.close(),
      queue?.close(),
      data?.close(),
      api?.close(),
      botThreads.close(),
      courseHelper.stop(),
    ]);
  };
  let closing: Promise<void> | undefined;
  const close = (reason = STOPPING): Promise<void> => (closing ??= stop(reason));
  const drain = async (seconds: number): Promise<void> => {
    await drainRooms(host, seconds, now);
    await close();
  };
  return { ...served, api, close, drain };
}
