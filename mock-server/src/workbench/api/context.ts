import type { Host } from '../../host/host.js';
import { RaceRoom } from '../../room/race-room.js';
import type { SimulatedLink } from '../../simulation/network/simulated-link.js';
import type { RoomBots } from '../../simulation/room-bots.js';
import type { Scheduler } from '../../simulation/scheduler.js';
import type { Shaper } from '../../simulation/shaping.js';
import type { DataFolder } from '../data-folder.js';
import type { Drawings } from './drawings.js';
import { ApiError, type Call } from './http.js';
import type { Journal, RoomLog } from './journal.js';
import type { RacerLog } from './racer-log.js';

/** What the API needs of a running server. */
export interface Served {
  host: Host;
  scheduler: Scheduler;
  shaper: Shaper;
  bots: RoomBots;
  data: DataFolder | null;
  address: string;
  port: number;
  url: string;
  now(): number;
}

export interface Context extends Served {
  journal: Journal;
  drawings: Drawings;
}

export const ROOM = '/api/rooms/:room{\\w+}';
export const RACER = `${ROOM}/racers/:racer{\\w+}`;

export function dataOf({ data }: Context): DataFolder {
  if (!data) throw new ApiError(404, 'This server stores nothing. Give it a data folder.');
  return data;
}

export function isUnderWay({ host }: Context, raceId: string): boolean {
  return host.rooms.some(
    (room) => room instanceof RaceRoom && room.live?.race.setup.id === raceId && !room.live.race.report,
  );
}

export function roomIn({ journal }: Context, call: Call): RoomLog {
  const { room } = call.req.param();
  const log = journal.rooms.find(({ id }) => String(id) === room);
  if (!log) throw new ApiError(404, `There is no room ${room}. GET /api/rooms lists their ids.`);
  return log;
}

export function racerIn(log: RoomLog, call: Call): RacerLog {
  const id = call.req.param('racer');
  const racer = log.racers.get(Number(id));
  if (!racer) throw new ApiError(404, `Room ${log.id} has no racer ${id}.`);
  return racer;
}

export function linkOf({ shaper }: Context, racer: RacerLog): SimulatedLink | null {
  if (racer.member) racer.link ??= shaper.linkOf(racer.ref.room, racer.ref.id);
  return racer.link;
}
