import type { AddressInfo, Server } from 'node:net';
import { InputError } from '../text/input-error.js';

export const DEFAULT_PORT = 7480;
export const LOOPBACK = '127.0.0.1';

function explain(error: NodeJS.ErrnoException, port: number, host: string): Error {
  switch (error.code) {
    case 'EADDRINUSE':
      return new InputError(
        `Port ${port} is already in use. Stop the program that has it, or choose another with --port.`,
      );
    case 'EACCES':
      return new InputError(`This user may not listen on port ${port}. Choose one above 1023 with --port.`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new InputError(
        `"${host}" is not an address of this machine. Use --host 0.0.0.0 to listen on all of them.`,
      );
    default:
      return error;
  }
}

/** Returns the port, which the system picks when asked for 0. */
export function listen(http: Server, port: number, host: string): Promise<number> {
  return new Promise((resolve, reject) => {
    const fail = (error: Error): void => reject(explain(error, port, host));
    http.once('error', fail).listen(port, host, () => {
      http.off('error', fail);
      resolve((http.address() as AddressInfo).port);
    });
  });
}

/** How a client on this machine names a server that listens on `host`. */
export function authorityOf(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `${LOOPBACK}:${port}`;
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}
