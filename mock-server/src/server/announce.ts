import { randomInt } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import type { Host } from '../host/host.js';
import { DISCOVERY_PORT, encodeReply, isQuery, MAX_SERVER_NAME_BYTES } from '../protocol/discovery.js';
import { Allowance } from '../seats/allowance.js';
import { InputError } from '../text/input-error.js';
import { bindUdp, sendDatagram } from '../transport/udp.js';
import type { Listening } from '../transport/websocket.js';
import { isLoopback } from '../workbench/api/addresses.js';

/** A game asks once a second. */
const REPLIES_PER_SECOND = 200;

export interface AnnouncedServer {
  host: Host;
  bound: AddressInfo;
  enet: boolean;
  now(): number;
}

function isThisMachine(address: string): boolean {
  if (isLoopback(address)) return true;
  return Object.values(networkInterfaces()).some((entries) => entries?.some((entry) => entry.address === address));
}

function countPeople(host: Host): number {
  const seats = host.rooms.flatMap((room) => host.seatsIn(room.name));
  return seats.filter(({ seat }) => seat.identity.role === 'person').length;
}

/** Answers the games that search the local network. An empty name stands for the machine's. */
export async function announce(server: AnnouncedServer, wantedName: string, port = DISCOVERY_PORT): Promise<Listening> {
  const { host, bound, enet, now } = server;
  const name = wantedName.trim() || hostname().slice(0, MAX_SERVER_NAME_BYTES / 4);
  if (Buffer.byteLength(name) > MAX_SERVER_NAME_BYTES) {
    throw new InputError(`The name to announce is over ${MAX_SERVER_NAME_BYTES} bytes long. Shorten it.`);
  }
  // Only a socket on every address hears a broadcast.
  const socket = await bindUdp(port, '0.0.0.0', true).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'another program has it' : error.message;
    throw new InputError(
      `Cannot announce on UDP port ${port}: ${cause}. Choose another with --announce-port, and in GhostlineDiscovery.port.`,
    );
  });
  const address = ['0.0.0.0', '::'].includes(bound.address) ? '' : bound.address;
  const identity = { serverId: randomInt(2 ** 32), port: bound.port, enet, address, name };
  const allowance = new Allowance(REPLIES_PER_SECOND, REPLIES_PER_SECOND);
  socket.on('message', (query, from) => {
    if (!isQuery(query) || !allowance.take(1, now())) return;
    // A phone must not list a server that it cannot reach.
    if (isLoopback(address) && !isThisMachine(from.address)) return;
    sendDatagram(socket, encodeReply({ ...identity, racers: countPeople(host) }), from);
  });
  return { close: () => new Promise((closed) => socket.close(closed)) };
}
