import { CHEAT_KINDS } from '../../simulation/cheats/cheats.js';
import { PROFILE_NAMES } from '../../simulation/network/profiles.js';
import { phoneAddresses } from './addresses.js';
import { type Context, racerIn, roomIn } from './context.js';
import { mapOf } from './course-map.js';
import type { Routes } from './http.js';
import type { ServerView } from './types.js';
import { racerDetail, roomSummary, roomView } from './views.js';

export function liveRoutes(context: Context): Routes {
  const startedAt = new Date(Date.now() - 1000 * context.now()).toISOString();
  return {
    'GET /api/server': (): ServerView => ({
      time: context.now(),
      startedAt,
      url: context.url,
      phoneAddresses: phoneAddresses(context.address, context.port),
      networks: PROFILE_NAMES,
      cheats: CHEAT_KINDS,
      storesData: context.data !== null,
    }),
    'GET /api/rooms': () => context.journal.rooms.map(roomSummary),
    'GET /api/rooms/:room': (call) => roomView(context, roomIn(context, call)),
    'GET /api/rooms/:room/map': (call) => mapOf(roomIn(context, call).room.course),
    'GET /api/rooms/:room/racers/:racer': (call) => {
      const log = roomIn(context, call);
      return racerDetail(context, log, racerIn(log, call));
    },
  };
}
