import type { Acceptor, Role } from '../../seats/connection.js';
import type { Scheduler } from '../scheduler.js';

/** A client's end of one connection. */
export interface Socket {
  /** May be called at once after dialling. */
  send(bytes: Uint8Array): void;
  close(): void;
}

export interface SocketListener {
  receive(bytes: Uint8Array): void;
  closed(): void;
}

/** Opens a new connection each time. */
export type Dial = (listener: SocketListener) => Socket;

/** Within this process. The acceptor is a shaper's, whose link keeps the two ends out of each other's calls. */
export function dialAcceptor(acceptor: Acceptor, scheduler: Scheduler, role?: Role): Dial {
  return (listener) => {
    const send = (bytes: Uint8Array): void => listener.receive(bytes);
    const close = (): void => listener.closed();
    const connection = { send, sendUnreliable: send, close, drop: close, bufferedBytes: 0 };
    const server = acceptor.accept(connection, scheduler.now(), role);
    return { send: (bytes) => server.receive(bytes, scheduler.now()), close: () => server.closed(scheduler.now()) };
  };
}
