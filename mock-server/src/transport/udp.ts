import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';
import { isIPv6 } from 'node:net';

/** Holds a resumed backlog from many clients at once. The system may grant less. */
const RECEIVE_BUFFER_BYTES = 2 * 1024 * 1024;

/** With `isShared`, other programs may bind the port too, and each of them hears every broadcast. */
export async function bindUdp(port: number, address: string, isShared = false): Promise<Socket> {
  const socket = createSocket({ type: isIPv6(address) ? 'udp6' : 'udp4', reuseAddr: isShared });
  try {
    await once(socket.bind({ port, address, exclusive: true }), 'listening');
  } catch (error) {
    socket.close();
    throw error;
  }
  // Some systems report an unreachable client as an error of the socket, which goes on working.
  socket.on('error', () => {});
  try {
    socket.setRecvBufferSize(RECEIVE_BUFFER_BYTES);
  } catch {
    // The default size only means more retransmissions.
  }
  return socket;
}

/** A datagram that cannot be sent is lost like any other. */
export function sendDatagram(socket: Socket, datagram: Uint8Array, to: { address: string; port: number }): void {
  // A datagram can claim to come from port 0, and Node throws at an answer to that.
  if (to.port !== 0) socket.send(datagram, to.port, to.address);
}
