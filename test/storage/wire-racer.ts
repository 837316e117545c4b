import { deflateSync } from 'node:zlib';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { clientCodec } from '../../mock-server/src/protocol/client-messages.js';
import { isSequenced } from '../../mock-server/src/protocol/codec.js';
import { serverCodec } from '../../mock-server/src/protocol/server-messages.js';
import { gateAt, straightOutline, WALKER, walking } from '../support/straight-course.js';

const OUTLINE = deflateSync(JSON.stringify(straightOutline({ tuning: WALKER, gates: [gateAt(10)] })));

/** A person on a real socket, who walks a course of one second in real time, once it is told to be ready. */
export async function joinOverWire(url, room, name, { ca = undefined, walks = true } = {}) {
  const socket = new WebSocket(`${url}/?room=${encodeURIComponent(room)}`, { ca });
  const send = (message) => socket.send(clientCodec.encode(message));
  const inbox = [];
  let [received, serverLead, startsAt, sent] = [0, 0, null, 0];
  socket.on('error', () => {});
  socket.on('open', () => {
    const seat = { room, name, playerId: name, credentials: '', token: new Uint8Array(), received };
    send({ type: 'hello', version: 3, kind: 'race', ...seat, outline: OUTLINE, capabilities: ['rewards'], dial: 1 });
  });
  socket.on('message', (bytes) => {
    const message = serverCodec.decode(bytes);
    inbox.push(message);
    if (isSequenced(bytes)) received++;
    if (message.type === 'probe') {
      serverLead = message.time - performance.now() / 1000;
      send({ type: 'echo', id: message.id, held: 0 });
      send({ type: 'ping', id: message.id, received });
    } else if (message.type === 'countdown') {
      [startsAt, sent] = [message.time, 0];
      send({ type: 'acknowledge', start: message.start });
    }
  });
  const walker = setInterval(() => {
    while (walks && startsAt !== null && sent <= 12 && startsAt + sent / 10 < performance.now() / 1000 + serverLead) {
      send({ type: 'states', states: [walking(sent++ / 10)] });
    }
  }, 50);
  onTestFinished(() => {
    clearInterval(walker);
    socket.terminate();
  });
  async function hears(type) {
    await expect.poll(() => inbox.map((message) => message.type), { timeout: 90_000 }).toContain(type);
    return inbox.find((message) => message.type === type);
  }
  const { racerId } = await hears('welcome');
  await hears('probe');
  return {
    hears,
    leave: () => send({ type: 'leave' }),
    ready: () => send({ type: 'ready', ready: true }),
    result: async () => (await hears('results')).results.find(({ id }) => id === racerId),
  };
}
