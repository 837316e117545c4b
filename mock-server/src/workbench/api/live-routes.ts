import { LIVE_CHEAT_KINDS } from '../../simulation/cheats/cheats.js';
import { PROFILE_NAMES } from '../../simulation/network/profiles.js';
import { phoneAddresses } from './addresses.js';
import { type Context, RACER, ROOM, racerIn, roomIn } from './context.js';
import type { App } from './http.js';
import type { ServerView } from './types.js';
import { racerDetail, roomSummary, roomView, rulesOf } from './views.js';

export function addLiveRoutes(app: App, context: Context): void {
  const startedAt = new Date(Date.now() - 1000 * context.now()).toISOString();
  const serverView = (): ServerView => ({
    time: context.now(),
    startedAt,
    url: context.url,
    phoneAddresses: phoneAddresses(context.address, context.port),
    networks: PROFILE_NAMES,
    cheats: LIVE_CHEAT_KINDS,
    storesData: context.data !== null,
    storageProblem: context.data?.state.problem ?? null,
  });
  app.get('/api/server', (call) => call.json(serverView()));
  app.get('/api/rooms', (call) => call.json(context.journal.rooms.map(roomSummary)));
  app.get(ROOM, (call) => call.json(roomView(context, roomIn(context, call))));
  app.get(`${ROOM}/map`, (call) => context.drawings.map(rulesOf(roomIn(context, call)).course));
  app.get(RACER, (call) => {
    const log = roomIn(context, call);
    return call.json(racerDetail(context, log, racerIn(log, call)));
  });
}
