import { setImmediate as nextTurn } from 'node:timers/promises';
import { Host } from '../../mock-server/src/host/host.js';
import type { ServerMessage } from '../../mock-server/src/protocol/server-messages.js';
import type { Member } from '../../mock-server/src/room/member.js';
import type { RaceRoom } from '../../mock-server/src/room/race-room.js';
import { EMPTY_PAGE } from '../../mock-server/src/room/records.js';
import { TICK_MS } from '../../mock-server/src/server/ticking-clock.js';
import { Bot } from '../../mock-server/src/simulation/bot/bot.js';
import { dialAcceptor } from '../../mock-server/src/simulation/bot/dial.js';
import { Drive } from '../../mock-server/src/simulation/bot/drive.js';
import { createDriver } from '../../mock-server/src/simulation/cheats/cheats.js';
import { defaultCourse } from '../../mock-server/src/simulation/default-course.js';
import {
  CELLULAR_DELAY_SECONDS,
  type Channel,
  type Network,
} from '../../mock-server/src/simulation/network/network.js';
import { SimulatedLink } from '../../mock-server/src/simulation/network/simulated-link.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { every, VirtualScheduler } from '../../mock-server/src/simulation/scheduler.js';
import { Shaper } from '../../mock-server/src/simulation/shaping.js';

const RACERS = 8;
const ROOM = 'bench';
const ASKED_AT_SECONDS = 15;
const ENDS_AT_SECONDS = 40;
/** TCP, IP and WebSocket. */
const HEADER_BYTES = 56;

/** No jitter and no stall, so that two races on it differ only by what is sent. */
function narrowLink(kilobitsPerSecond: number): Network {
  const channel = (): Channel => {
    let freeAt = 0;
    return (now, bytes) => {
      freeAt = Math.max(freeAt, now) + ((bytes + HEADER_BYTES) * 8) / (kilobitsPerSecond * 1000);
      return freeAt + CELLULAR_DELAY_SECONDS;
    };
  };
  return { name: 'narrow', clockSkewSeconds: 0, createPath: () => ({ up: channel(), down: channel() }) };
}

export interface Fetch {
  /** When each state reached the first racer, and when each of its own reached the second, by viewer, sender and sim. */
  arrivals: Map<string, number>;
  /** Until the last piece. */
  seconds: number;
}

/** A race of eight on a virtual clock, in which the first racer is sent `file` as the room paces it, at once, or not at all. */
export async function fetchInRace(file: Uint8Array, how: 'paced' | 'whole' | 'not', kilobits: number): Promise<Fetch> {
  const [scheduler, random, course] = [new VirtualScheduler(), new Random(1), defaultCourse()];
  const records = { page: async () => EMPTY_PAGE, runFile: async () => file };
  const host = new Host({ racers: RACERS, courses: [course], records, alarm: scheduler.at.bind(scheduler) });
  const shaper = new Shaper(host, scheduler, random, null);
  every(scheduler, TICK_MS / 1000, () => host.advance(scheduler.now()));
  const fetch: Fetch = { arrivals: new Map(), seconds: Number.NaN };
  for (let index = 0; index < RACERS; index++) {
    const name = `racer-${index + 1}`;
    const onMessage = (message: ServerMessage): void => {
      if (message.type === 'runPiece' && message.last) fetch.seconds = scheduler.now() - ASKED_AT_SECONDS;
      if (message.type !== 'ghosts' || scheduler.now() < ASKED_AT_SECONDS) return;
      for (const { id, state } of message.ghosts) fetch.arrivals.set(`${name} ${id} ${state.sim}`, scheduler.now());
    };
    const dial = dialAcceptor(shaper.through(new SimulatedLink(scheduler, random, narrowLink(kilobits))), scheduler);
    const createRun = (): Drive => new Drive(course, createDriver(course, null, random.fork(name)));
    new Bot({ scheduler, dial, room: ROOM, name, course, createRun, onMessage, readsGhosts: index < 2 });
  }
  scheduler.runUntil(ASKED_AT_SECONDS);
  const room = host.raceRoom(ROOM) as RaceRoom;
  if (room.phase !== 'racing') throw new Error('The race has not started.');
  const asker = room.roster.all.find(({ ref }) => ref.name === 'racer-1') as Member;
  if (how === 'paced') room.receive(asker.seat, { type: 'runWanted', runId: 'bench-1' }, scheduler.now());
  if (how === 'whole') asker.seat.send({ type: 'runPiece', last: true, chunk: file });
  await nextTurn();
  scheduler.runUntil(ENDS_AT_SECONDS);
  return fetch;
}
