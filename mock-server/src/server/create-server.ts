import { MAX_MESSAGE_BYTES } from '../protocol/limits.js';
import { serverCodec } from '../protocol/server-messages.js';
import type { Host } from '../room/host.js';
import type { Placement } from '../room/seating.js';
import { InputError } from '../text/input-error.js';
import { observerOf, publicState } from './hooks.js';
import type { CreateServer, Racer } from './library-types.js';
import { settingsFrom } from './serve-options.js';
import { startServer } from './start-server.js';

type Address = Pick<Racer, 'room' | 'id'>;

function placementsOf(host: Host, to: Address | string): Placement[] {
  if (typeof to === 'string') return host.placementsIn(to);
  return host.placementsIn(to.room).filter(({ seat }) => seat.id === to.id);
}

function encodeEvent(name: string, data: unknown): Uint8Array {
  const message = serverCodec.encode({ type: 'event', name: String(name), json: JSON.stringify(data) ?? 'null' });
  if (message.length <= MAX_MESSAGE_BYTES) return message;
  throw new InputError(`Event "${name}" takes ${message.length} bytes; the limit is ${MAX_MESSAGE_BYTES}. Split it.`);
}

/** The package's entry: `ghostline serve` inside the caller's own process, with hooks. */
export const createServer: CreateServer = async (options = {}) => {
  const { admit, onState, onViolation, onResults, onError, ...serveOptions } = options;
  const observers = [observerOf({ onState, onViolation, onResults })];
  const { host, url, port, now, close, api } = await startServer({
    ...settingsFrom(serveOptions),
    admit,
    onError,
    observers,
  });
  return {
    url,
    port,
    dashboard: api && { url: api.url, token: api.token },
    time: now,
    rooms: () => host.rooms.map(({ name }) => name),
    racers: (room) => host.placementsIn(room).map(({ seat }) => seat.refIn(room)),
    stateOf({ room, id }) {
      const state = host.raceRoom(room)?.live?.race.refereeOf(id)?.accepted;
      return state ? publicState(state) : null;
    },
    send(to, name, data) {
      const message = encodeEvent(name, data);
      const placements = placementsOf(host, to);
      for (const { seat } of placements) seat.sendEncoded(message);
      return placements.length > 0;
    },
    setWorld: ({ room, id }, world) => host.raceRoom(room)?.setWorld(id, world) ?? false,
    kick(racer, reason) {
      const [placement] = placementsOf(host, racer);
      // A hook may call this in the middle of a verdict.
      if (placement) queueMicrotask(() => host.kick(placement, reason, now()));
      return placement !== undefined;
    },
    close: () => Promise.resolve().then(() => close()),
  };
};
