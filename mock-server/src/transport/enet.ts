import type { Socket } from 'node:dgram';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Acceptor } from '../seats/connection.js';
import { Switchboard } from './enet/switchboard.js';
import { sendDatagram } from './udp.js';
import type { Listening } from './websocket.js';

const TICK_MS = 10;

/** Takes ENet connections on a bound socket, which it closes with the last of them. */
export function acceptEnet(socket: Socket, acceptor: Acceptor, now: () => number): Listening {
  let isFlushDue = false;
  const flush = (): void => {
    isFlushDue = false;
    switchboard.flush(now());
  };
  const switchboard = new Switchboard(acceptor, {
    transmit: (datagram, to) => sendDatagram(socket, datagram, to),
    wake: () => {
      if (!isFlushDue) setImmediate(flush);
      isFlushDue = true;
    },
  });
  socket.on('message', (bytes, from) => switchboard.receive(bytes, from, now()));
  const ticker = setInterval(() => switchboard.advance(now()), TICK_MS);
  return {
    async close() {
      switchboard.close();
      while (switchboard.peerCount > 0) await sleep(TICK_MS);
      clearInterval(ticker);
      await new Promise<void>((closed) => socket.close(closed));
    },
  };
}
