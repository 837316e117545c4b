// The least that a server can do: it passes each message, unread, to the others in the room.
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';

const rooms = new Map<string | undefined, WebSocket[]>();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => {
  console.log(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
server.on('connection', (socket, { url }) => {
  const room = rooms.get(url) ?? [];
  rooms.set(url, room);
  room.push(socket);
  socket.on('error', () => {});
  socket.on('message', (message) => {
    for (const other of room) if (other !== socket) other.send(message);
  });
});
