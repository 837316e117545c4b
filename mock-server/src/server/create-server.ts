import type { Host } from '../host/host.js';
import type { SeatInRoom } from '../host/seating.js';
import { MAX_MESSAGE_BYTES } from '../protocol/limits.js';
import { type ServerMessage, serverCodec } from '../protocol/server-messages.js';
import { describePause } from '../seats/pauses.js';
import { InputError } from '../text/input-error.js';
import { DEFAULT_DRAIN_SECONDS } from './drain.js';
import { observerOf, publicState } from './hooks.js';
import type { CreateServer, Racer } from './library-types.js';
import { RunningHooks } from './running-hooks.js';
import { settingsFrom } from './serve-options.js';
import { startServer } from './start-server.js';

type Address = Pick<Racer, 'room' | 'id'>;

function seatsAt(host: Host, to: Address | string): SeatInRoom[] {
  if (typeof to === 'string') return host.seatsIn(to);
  return host.seatsIn(to.room).filter(({ seat }) => seat.id === to.id);
}

function eventOf(name: string, data: unknown): ServerMessage {
  const message: ServerMessage = { type: 'event', name: String(name), json: JSON.stringify(data) ?? 'null' };
  const { length } = serverCodec.encode(message);
  if (length <= MAX_MESSAGE_BYTES) return message;
  throw new InputError(`Event "${name}" takes ${length} bytes; the limit is ${MAX_MESSAGE_BYTES}. Split it.`);
}

/** The package's entry: `ghostline serve` inside the caller's own process, with hooks. */
export const createServer: CreateServer = async (options = {}) => {
  const { admit, onState, onViolation, onEvent, onResults, onReward, onVerification, ...rest } = options;
  const { onError = console.error, ...serveOptions } = rest;
  const running = new RunningHooks(onError);
  const hooks = observerOf({ onState, onViolation, onResults, onReward, onVerification }, running);
  const { host, url, port, now, close, drain, api } = await startServer({
    ...settingsFrom(serveOptions),
    admit: admit && running.follow(admit),
    onEvent: onEvent && running.follow(onEvent),
    onError,
    observers: [hooks, { serverPaused: (seconds) => console.warn(describePause(seconds)) }],
  });
  return {
    url,
    port,
    dashboard: api && { url: api.url, token: api.token },
    time: now,
    rooms: () => host.rooms.map(({ name }) => name),
    racers: (room) => host.seatsIn(room).map(({ seat }) => seat.refIn(room)),
    stateOf({ room, id }) {
      const state = host.raceRoom(room)?.live?.race.refereeOf(id)?.accepted;
      return state ? publicState(state) : null;
    },
    send(to, name, data) {
      const message = eventOf(name, data);
      const seats = seatsAt(host, to);
      for (const { seat } of seats) seat.send(message);
      return seats.length > 0;
    },
    setWorld: ({ room, id }, world) => host.raceRoom(room)?.setWorld(id, world) ?? false,
    kick(racer, reason) {
      const [seated] = seatsAt(host, racer);
      // A hook may call this in the middle of a verdict.
      if (seated) queueMicrotask(() => host.kick(seated, reason, now()));
      return seated !== undefined;
    },
    async drain(seconds = DEFAULT_DRAIN_SECONDS) {
      if (!(seconds >= 0)) throw new InputError(`A drain takes a number of seconds, and not ${String(seconds)}.`);
      await running.waitAfter(drain(seconds));
    },
    close: () => running.waitAfter(Promise.resolve().then(() => close())),
  };
};
