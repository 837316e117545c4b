import * as z from 'zod';
import { MAX_REASON_LENGTH, MAX_ROOM_SIZE } from '../../protocol/limits.js';
import type { RaceRoom } from '../../room/race-room.js';
import { parseCheat } from '../../simulation/cheats/cheats.js';
import { defaultCourse } from '../../simulation/default-course.js';
import { PROFILE_NAMES, profileNamed } from '../../simulation/network/profiles.js';
import { InputError } from '../../text/input-error.js';
import { type Context, linkOf, RACER, ROOM, racerIn, roomIn } from './context.js';
import { ApiError, type App, type Call, takes } from './http.js';
import { roomSummary } from './views.js';

const BOT_ROOM = 'bots-only';
const HONEST_BOTS = 4;
const MAX_FAULT_SECONDS = 300;
const DONE = { ok: true };

/** A profile, and never a path: a request must not make the server read a file. */
const profile = z.enum(PROFILE_NAMES);
const seconds = z.number().positive().max(MAX_FAULT_SECONDS);
const nothing = z.strictObject({});
const botsBody = z.strictObject({
  count: z.int().min(1).max(MAX_ROOM_SIZE).default(1),
  cheat: z.string().max(40).optional(),
  network: profile.optional(),
});
const networkBody = z.strictObject({ network: profile.nullable() });
const stallBody = z.strictObject({ seconds, direction: z.enum(['up', 'down', 'both']).default('both') });
const cutBody = z.strictObject({ seconds });
const kickBody = z.strictObject({
  reason: z.string().trim().min(1).max(MAX_REASON_LENGTH).default('Kicked from the dashboard.'),
});

function openRoomIn(context: Context, call: Call): RaceRoom {
  const { room, isClosed } = roomIn(context, call);
  if (isClosed) throw new ApiError(409, 'This room has closed.');
  return room;
}

function seatedIn(context: Context, call: Call) {
  const log = roomIn(context, call);
  const racer = racerIn(log, call);
  const link = linkOf(context, racer);
  if (!racer.member || !link) throw new ApiError(409, 'This racer has left.');
  const note = (text: string): void => racer.note(context.now(), 'control', text);
  return { racer, link, note, seated: { seat: racer.member.seat, room: log.room } };
}

/** Seats as many as fit, and at least one. */
function addBots({ bots }: Context, room: RaceRoom, { count, cheat, network }: z.infer<typeof botsBody>): string[] {
  const trick = cheat === undefined ? null : parseCheat(cheat);
  const names: string[] = [];
  try {
    while (names.length < count)
      names.push(bots.add(room.name, trick, profileNamed(network ?? '') ?? undefined).bot.name);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (names.length === 0) throw new ApiError(409, error.message);
  }
  return names;
}

function raceBotsAlone(context: Context): RaceRoom {
  const { host, bots, now } = context;
  const known = host.raceRoom(BOT_ROOM);
  if (!known && host.rooms.some(({ name }) => name === BOT_ROOM)) {
    throw new ApiError(409, `A game has taken the name "${BOT_ROOM}" for a room of another kind.`);
  }
  const room = known ?? host.openRaceRoom(BOT_ROOM, host.options.courses?.[0] ?? defaultCourse(), now());
  if (!known) {
    const hasCheat = room.capacity > 1;
    addBots(context, room, { count: Math.min(HONEST_BOTS, room.capacity - Number(hasCheat)) });
    if (hasCheat) bots.add(room.name, parseCheat('speed'));
  }
  if (room.phase === 'lobby' || room.phase === 'results') room.orderStart();
  return room;
}

export function addControlRoutes(app: App, context: Context): void {
  const { host, journal, now } = context;
  app.post('/api/bot-race', takes(nothing), (call) => call.json(roomSummary(journal.logOf(raceBotsAlone(context)))));
  app.post(`${ROOM}/bots`, takes(botsBody), (call) =>
    call.json({ added: addBots(context, openRoomIn(context, call), call.var.body) }),
  );
  app.post(`${ROOM}/start`, takes(nothing), (call) => {
    const room = openRoomIn(context, call);
    if (room.phase === 'countdown' || room.phase === 'racing') {
      throw new ApiError(409, 'A race is under way. Restart it, or wait for its end.');
    }
    room.orderStart();
    return call.json(DONE);
  });
  app.post(`${ROOM}/restart`, takes(nothing), (call) => {
    openRoomIn(context, call).restart('The race was restarted from the dashboard.', now());
    return call.json(DONE);
  });
  app.post(`${RACER}/network`, takes(networkBody), (call) => {
    const { network } = call.var.body;
    const { link, note } = seatedIn(context, call);
    link.setNetwork(network === null ? null : profileNamed(network));
    note(network === null ? 'Network no longer shaped.' : `Network set to ${network}.`);
    return call.json(DONE);
  });
  app.post(`${RACER}/stall`, takes(stallBody), (call) => {
    const { seconds, direction } = call.var.body;
    const { racer, link, note } = seatedIn(context, call);
    link.stall(seconds, direction);
    racer.addFault('stall', now() + seconds);
    note(`Link stalled for ${seconds} s${direction === 'both' ? '' : `, ${direction} only`}.`);
    return call.json(DONE);
  });
  app.post(`${RACER}/cut`, takes(cutBody), (call) => {
    const { seconds } = call.var.body;
    const { racer, link, note } = seatedIn(context, call);
    link.cut(seconds);
    racer.addFault('cut', now() + seconds);
    note(`Link cut for ${seconds} s.`);
    return call.json(DONE);
  });
  app.post(`${RACER}/kick`, takes(kickBody), (call) => {
    const { reason } = call.var.body;
    host.kick(seatedIn(context, call).seated, reason, now());
    return call.json(DONE);
  });
}
