import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { Course } from '../../course/course.js';
import type { Run } from '../../run/run.js';
import { InputError } from '../../text/input-error.js';
import { dialWebSocket } from '../bot/dial-websocket.js';
import { Random } from '../random.js';
import { RealScheduler } from '../scheduler.js';
import { LoadRoom } from './load-room.js';
import { Totals } from './room-ledger.js';
import { type Tape, tapeRecordedRun, tapeRun } from './taped-runs.js';

const TAPES = 32;
/** Rooms open one after another, as real ones do, so that their races are out of step. */
const OPENING_MS = 23;
const CONNECT_MS = 5000;
const START_SECONDS = 60;
const DRAIN_SECONDS = 3;
const POLL_MS = 50;

export interface LoadPlan {
  url: string;
  password?: string;
  course: Course;
  /** Played in place of the bots' own ways. */
  runs?: Run[];
  rooms: number;
  /** In each room. */
  racers: number;
  seconds: number;
  /** Raced before counting begins. */
  warmUpSeconds: number;
  seed: number;
  /** Over how long a room's states of one beat arrive; by default one physics step. */
  spreadSeconds?: number;
  /** Hears when counting begins and ends. */
  onCounting?(isCounting: boolean): void;
}

export interface LoadReport {
  rooms: number;
  roomsRacing: number;
  racers: number;
  seconds: number;
  statesSent: number;
  /** A state is delivered, or lost, once for each other racer in its room. */
  statesDelivered: number;
  statesLost: number;
  strikes: number;
  /** From the sender's socket to the viewer's; null if nothing was delivered. */
  relayMs: { p50: number; p99: number; max: number } | null;
  /** How late this process ran its own timers at p99. That much of the relay time may not be the server's. */
  generatorLateMs: number;
  /** Why racers gave up, and how many for each reason. */
  failures: { reason: string; racers: number }[];
}

export function tapesFor(course: Course, seed: number, count = TAPES): Tape[] {
  const random = new Random(seed);
  return Array.from({ length: count }, (_, index) => tapeRun(course, random.fork(`tape ${index}`)));
}

function explainFailure(url: string, cause: string): string {
  if (!cause.includes('certificate'))
    return `No server answers at ${url} (${cause}). Start "ghostline serve", or give --url.`;
  return `The certificate of ${url} is refused (${cause}). For a private one, set NODE_EXTRA_CA_CERTS to its file.`;
}

/** Bots would go on dialling a dead address for a minute. */
function checkReachable(url: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(url, { handshakeTimeout: CONNECT_MS });
    socket.on('open', () => socket.close());
    socket.on('close', () => resolve());
    socket.on('error', ({ message }) => reject(new InputError(explainFailure(url, message))));
  });
}

function failuresIn(rooms: LoadRoom[]): LoadReport['failures'] {
  const counts = new Map<string, number>();
  for (const { failure } of rooms.flatMap(({ bots }) => bots)) {
    if (failure) counts.set(failure.reason, (counts.get(failure.reason) ?? 0) + 1);
  }
  return [...counts].map(([reason, racers]) => ({ reason, racers }));
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const tenths = (value: number): number => Math.round(value * 10) / 10;

/** Fills a server with rooms of honest racers for a while, and reports how it served them. */
export async function runLoad(plan: LoadPlan): Promise<LoadReport> {
  const { url, course, racers } = plan;
  const recorded = plan.runs?.map((run) => tapeRecordedRun(course, run));
  await checkReachable(url);
  const tapes = recorded ?? tapesFor(course, plan.seed, Math.min(TAPES, plan.rooms * racers));
  const now = (): number => performance.now() / 1000;
  const scheduler = new RealScheduler(now, (error) => {
    throw error;
  });
  const totals = new Totals();
  const random = new Random(plan.seed);
  // Games do not share their frames, so a room's states never come all at once.
  const drawPhaseSeconds = (): number => random.between(0, plan.spreadSeconds ?? 1 / course.tickRate);
  const rooms: LoadRoom[] = [];
  const isGone = ({ bots }: LoadRoom): boolean => bots.every(({ failure }) => failure);
  const waitUpTo = async (seconds: number, isDone = (): boolean => rooms.every(isGone)): Promise<void> => {
    for (const end = now() + seconds; now() < end && !isDone(); ) await sleep(POLL_MS);
  };

  // Two generators can load one server at once.
  const prefix = `load-${crypto.randomUUID().slice(0, 4)}`;
  for (let index = 0; index < plan.rooms; index++) {
    const name = `${prefix}-${index + 1}`;
    const own = Array.from({ length: racers }, (_, seat) => tapes[(index * racers + seat) % tapes.length] as Tape);
    rooms.push(
      new LoadRoom({
        scheduler,
        dial: dialWebSocket(url, name),
        name,
        password: plan.password,
        course,
        tapes: own,
        totals,
        drawPhaseSeconds,
      }),
    );
    await sleep(OPENING_MS);
  }
  await waitUpTo(START_SECONDS, () => rooms.every((room) => room.hasSetOff || isGone(room)));
  await waitUpTo(plan.warmUpSeconds);

  const lateness = monitorEventLoopDelay({ resolution: 1 });
  const setCounting = (isCounting: boolean): void => {
    totals.isCounting = isCounting;
    plan.onCounting?.(isCounting);
  };
  const beganAt = now();
  lateness.enable();
  setCounting(true);
  await waitUpTo(plan.seconds);
  setCounting(false);
  lateness.disable();
  const seconds = tenths(now() - beganAt);
  const outstanding = (): number => sum(rooms.map(({ ledger }) => ledger.outstanding));
  await waitUpTo(DRAIN_SECONDS, () => outstanding() === 0);

  const relayMs = (percentile: number): number => tenths(totals.latencyMicroseconds.percentile(percentile) / 1000);
  const report: LoadReport = {
    rooms: plan.rooms,
    roomsRacing: rooms.filter(({ hasSetOff }) => hasSetOff).length,
    racers: plan.rooms * racers,
    seconds,
    statesSent: totals.sent,
    statesDelivered: totals.delivered,
    statesLost: totals.lost + outstanding(),
    strikes: sum(rooms.map(({ strikes }) => strikes)),
    relayMs: totals.delivered === 0 ? null : { p50: relayMs(50), p99: relayMs(99), max: relayMs(100) },
    generatorLateMs: tenths(Math.max(0, lateness.percentile(99) / 1e6 - 1)),
    failures: failuresIn(rooms),
  };
  for (const { bots } of rooms) for (const bot of bots) bot.leave();
  scheduler.stop();
  return report;
}
