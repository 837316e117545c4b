import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Host } from '../host/host.js';
import type { Acceptor } from '../seats/connection.js';
import { acceptEnet } from '../transport/enet.js';
import { acceptWebSockets, type Listening } from '../transport/websocket.js';
import { announce } from './announce.js';
import { listen } from './listen.js';
import { listenWithUdp } from './listen-enet.js';

export interface UdpSettings {
  /** Also takes ENet, on UDP with the same port number. */
  enet?: boolean;
  /** Answers games that search the local network, under this name or the machine's. */
  announce?: boolean | string;
  /** The UDP port that they ask on, which all servers of a machine share. */
  announcePort?: number;
}

/** For handshakes, refusals and HTTP requests. A socket past these is closed unanswered. */
const SPARE_SOCKETS = 2000;

interface Served {
  host: Host;
  acceptor: Acceptor;
  now(): number;
}

/** Opens every socket of a server, or none. `bound` is where it listens. */
export async function openListeners(
  http: Server,
  { host, acceptor, now }: Served,
  settings: UdpSettings & { port: number; address: string },
): Promise<Listening & { bound: AddressInfo }> {
  const { port, address, enet = false } = settings;
  http.maxConnections = host.options.maxConnections + SPARE_SOCKETS;
  const listeners = [acceptWebSockets(http, acceptor, now)];
  if (enet) listeners.push(acceptEnet(await listenWithUdp(http, port, address), acceptor, now));
  else await listen(http, port, address);
  const bound = http.address() as AddressInfo;
  const close = async (): Promise<void> => {
    http.close();
    http.closeAllConnections();
    await Promise.all(listeners.map((listener) => listener.close()));
  };
  if (settings.announce === undefined || settings.announce === false) return { bound, close };
  try {
    const name = settings.announce === true ? '' : settings.announce;
    listeners.push(await announce({ host, bound, enet, now }, name, settings.announcePort));
  } catch (error) {
    await close();
    throw error;
  }
  return { bound, close };
}
