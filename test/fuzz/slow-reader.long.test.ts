import { setTimeout as sleep } from 'node:timers/promises';
import { deflateSync } from 'node:zlib';
import { test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { clientCodec } from '../../mock-server/src/protocol/client-messages.js';
import { isSequenced } from '../../mock-server/src/protocol/codec.js';
import { serverCodec } from '../../mock-server/src/protocol/server-messages.js';
import { startServer } from '../../mock-server/src/server/start-server.js';
import { gateAt, straightOutline, walking } from '../support/straight-course.js';

const STALL_SECONDS = 60;
const OUTLINE = deflateSync(JSON.stringify(straightOutline({ gates: [gateAt(5000)] })));

/** A racer on a real socket, which sends the largest states at three times the usual rate. */
class Racer {
  isSending = true;
  received = 0;
  sent = 0;
  /** Sender and sim of each ghost's state, and how long after that sim it came. */
  heard = [];

  constructor(server, room, name) {
    this.now = server.now;
    this.socket = new WebSocket(server.url);
    const hello = { type: 'hello', version: 2, kind: 'race', token: new Uint8Array(), received: 0, credentials: '' };
    this.socket.on('open', () => this.send({ ...hello, room, name, playerId: name, outline: OUTLINE }));
    this.socket.on('message', (bytes) => this.hear(bytes));
  }

  send(message) {
    this.socket.send(clientCodec.encode(message, 2));
  }

  hear(bytes) {
    const message = serverCodec.decode(bytes, 2);
    if (isSequenced(bytes)) this.received++;
    if (message.type === 'welcome') {
      this.id = message.racerId;
      this.send({ type: 'ready', ready: true });
    } else if (message.type === 'probe') this.send({ type: 'echo', id: message.id });
    else if (message.type === 'countdown') {
      this.startsAt = message.time;
      this.send({ type: 'acknowledge', start: message.start });
    } else if (message.type === 'ghosts') {
      for (const { id, state } of message.ghosts)
        this.heard.push({ id, delay: this.now() - this.startsAt - state.sim });
    }
  }

  step() {
    const sim = this.now() - this.startsAt;
    if (!this.isSending || !(sim >= 0)) return;
    this.send({ type: 'states', states: [walking(sim, { values: new Uint8Array(96) })] });
    if (this.sent++ % 15 === 0) this.send({ type: 'ping', id: this.sent, received: this.received });
  }
}

function delayAt(share, racers) {
  const delays = racers.flatMap(({ heard }) => heard.map(({ delay }) => delay)).sort((a, b) => a - b);
  return delays[Math.floor(share * delays.length)];
}

test.concurrent.for([
  ['sends nothing', false],
  ['keeps sending', true],
])(
  'one of eight stops reading for 60 s and %s: little waits for it, and the others are not delayed',
  { timeout: 150_000 },
  async ([, isSending], { expect, onTestFinished }) => {
    // A room with no such client has its own server, and shows what this machine's load adds.
    const servers = [await startServer({ port: 0, racers: 8 }), await startServer({ port: 0, racers: 8 })];
    const [[stalled, ...others], control] = servers.map((server) =>
      Array.from({ length: 8 }, (_, index) => new Racer(server, 'main', `racer-${index}`)),
    );
    const everyone = [stalled, ...others, ...control];
    const ticker = setInterval(() => {
      for (const racer of everyone) racer.step();
    }, 33);
    onTestFinished(async () => {
      clearInterval(ticker);
      for (const { socket } of everyone) socket.terminate();
      await Promise.all(servers.map((server) => server.close()));
    });
    await vi.waitFor(() => expect(everyone.every(({ heard }) => heard.length > 0)).toBe(true), 30_000);

    stalled.socket.pause();
    stalled.isSending = isSending;
    const { seat } = servers[0].host.seatsIn('main').find((seated) => seated.seat.id === stalled.id);
    const bytesBefore = seat.bytesDown;
    const sentBefore = others[1].sent;
    for (const racer of everyone) racer.heard = [];
    await sleep(STALL_SECONDS * 1000);

    // All that was written for it, whether the server or the kernel holds it. Each of the others got about 1.4 MB.
    expect(seat.bytesDown - bytesBefore).toBeLessThan(200_000);
    expect(seat.outbox.length).toBeLessThan(10);
    expect(servers[0].host.seatsIn('main')).toHaveLength(8);
    const relayed = others[0].heard.filter(({ id }) => id === others[1].id).length;
    expect(relayed).toBeGreaterThan(0.98 * (others[1].sent - sentBefore));
    expect(delayAt(0.5, others)).toBeLessThan(delayAt(0.5, control) + 0.02);
    expect(delayAt(0.95, others)).toBeLessThan(2 * delayAt(0.95, control) + 0.02);
  },
);
