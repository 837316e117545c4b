import type { Socket } from 'node:dgram';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../text/input-error.js';
import { bindUdp } from '../transport/udp.js';
import { listen } from './listen.js';

const FREE_PORT_ATTEMPTS = 20;

/** Has `http` listen, and returns a UDP socket with the same address and port. */
export async function listenWithUdp(http: Server, wantedPort: number, host: string): Promise<Socket> {
  for (let attempt = 1; ; attempt++) {
    const port = await listen(http, wantedPort, host);
    try {
      return await bindUdp(port, (http.address() as AddressInfo).address);
    } catch (error) {
      await new Promise((closed) => http.close(closed).closeAllConnections());
      // The port that the system picks is only known to be free for TCP.
      if (wantedPort === 0 && attempt < FREE_PORT_ATTEMPTS) continue;
      const { code, message } = error as NodeJS.ErrnoException;
      const cause = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${message})`;
      throw new InputError(
        `UDP port ${port}, which --enet needs, ${cause}. Stop the program that has it, or choose another with --port.`,
      );
    }
  }
}
