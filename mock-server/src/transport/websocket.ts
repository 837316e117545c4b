import type { Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { ERROR_CODES, type ErrorCode } from '../protocol/errors.js';
import { MAX_MESSAGE_BYTES } from '../protocol/limits.js';
import type { Acceptor, Connection } from '../seats/connection.js';

const CLOSE_CODE_BASE = 4000;
const NORMAL_CLOSE = 1000;
const MAX_REASON_BYTES = 123;
/** Godot loses a message that arrives with the close, so a client with news to read gets time to close first. */
const LINGER_MS = 3000;
const CODES_WITH_NEWS: (ErrorCode | null)[] = ['kicked', 'server_stopping', 'seat_lost'];
const CLOSE_HANDSHAKE_MS = 1000;
/** Somewhat above the limit, so that the usual excess gets our own sentence and not a bare 1009. */
const MAX_PAYLOAD_BYTES = 4 * MAX_MESSAGE_BYTES;
/** Above all that a seat can be owed at once. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;

function fitReason(reason: string): string {
  const { read } = new TextEncoder().encodeInto(reason, new Uint8Array(MAX_REASON_BYTES));
  return reason.slice(0, read);
}

class WebSocketConnection implements Connection {
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly socket: WebSocket) {
    socket.on('close', () => clearTimeout(this.timer));
    // ws would answer every ping frame, also of a client that reads nothing.
    socket.on('ping', (data) => socket.bufferedAmount === 0 && socket.pong(data));
  }

  get bufferedBytes(): number {
    return this.socket.bufferedAmount;
  }

  send(bytes: Uint8Array): void {
    if (this.socket.bufferedAmount > MAX_UNSENT_BYTES) this.drop();
    else if (this.socket.readyState === this.socket.OPEN) this.socket.send(bytes);
  }

  sendUnreliable(bytes: Uint8Array): void {
    this.send(bytes);
  }

  close(code: ErrorCode | null, reason: string): void {
    if (this.timer || this.socket.readyState === this.socket.CLOSED) return;
    const fitted = fitReason(reason);
    const lingers = fitted !== reason || CODES_WITH_NEWS.includes(code);
    this.timer = setTimeout(
      () => {
        this.socket.close(code ? CLOSE_CODE_BASE + ERROR_CODES[code] : NORMAL_CLOSE, fitted);
        this.timer = setTimeout(() => this.drop(), CLOSE_HANDSHAKE_MS);
      },
      lingers ? LINGER_MS : 0,
    );
  }

  drop(): void {
    this.socket.terminate();
  }
}

export interface Listening {
  /** Resolves once the last connection has ended. */
  close(): Promise<void>;
}

/** Takes WebSocket upgrades on every path of `http`, so that a proxy may put the server under any. */
export function acceptWebSockets(http: Server, acceptor: Acceptor, now: () => number): Listening {
  const server = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_PAYLOAD_BYTES,
    skipUTF8Validation: true,
    autoPong: false,
  });
  http.on('upgrade', (request, stream, head) => {
    server.handleUpgrade(request, stream, head, (socket) => {
      const listener = acceptor.accept(new WebSocketConnection(socket), now());
      socket.on('message', (data) => listener.receive(data as Buffer, now()));
      socket.on('close', () => listener.closed(now()));
      // ws closes the socket itself after a broken frame, and an error nobody hears would end the process.
      socket.on('error', () => {});
    });
  });
  return { close: () => new Promise((closed) => server.close(() => closed())) };
}
