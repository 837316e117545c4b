import { once } from 'node:events';
import { createServer } from 'node:http';
import { request } from 'node:https';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { beforeAllIfAble } from '../support/needs.js';
import { type Nginx, startNginx } from '../support/nginx.js';

const UPGRADE = { connection: 'Upgrade', upgrade: 'websocket' };

let nginx: Nginx;
let upstreams = [];
let seen = [];

/** Stands for a server with a dashboard: it answers every path, and notes what got through. */
async function startUpstream(name) {
  const note = ({ url, headers }) => seen.push({ name, url, headers });
  const server = createServer((incoming, response) => response.end(String(note(incoming))));
  server.on('upgrade', (incoming, socket) => {
    note(incoming);
    socket.on('error', () => {});
    socket.end('HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

function statusOf(path, headers = {}, method = 'GET') {
  const target = { host: '127.0.0.1', servername: 'localhost', port: nginx.port, ca: nginx.pem, agent: false };
  return new Promise((resolve, reject) => {
    const answer = (response) => {
      resolve(response.statusCode);
      response.socket.destroy();
    };
    request({ ...target, path, headers, method }, answer)
      .on('upgrade', answer)
      .on('error', reject)
      .end();
  });
}

async function serverOf(room) {
  expect(await statusOf(`/?room=${encodeURIComponent(room)}`, UPGRADE)).toBe(101);
  return seen.at(-1).name;
}

beforeAllIfAble(async () => {
  upstreams = await Promise.all(['first', 'second'].map(startUpstream));
  nginx = await startNginx(upstreams.map((server) => (server.address() as AddressInfo).port));
}, 900_000);

afterAll(async () => {
  await nginx?.stop();
  for (const server of upstreams) server.close();
});

beforeEach(() => {
  seen = [];
});

test.each([
  ['GET', '/', {}],
  ['GET', '/?room=a', {}],
  ['GET', '/health', {}],
  ['GET', '/api/rooms', {}],
  ['GET', '/api/rooms', UPGRADE],
  ['GET', '/', { ...UPGRADE, upgrade: 'h2c' }],
  ['POST', '/', UPGRADE],
])('%s %s with %o does not reach a server', async (method, path, headers) => {
  expect(await statusOf(path, headers, method)).toBe(404);
  expect(seen).toEqual([]);
});

test('a server sees the racing path and the true address, whatever the client wrote', async () => {
  expect(await statusOf('/api/..?room=a', { upgrade: 'WebSocket', 'x-forwarded-for': '192.0.2.1' })).toBe(101);
  expect(seen).toMatchObject([{ url: '/?room=a', headers: { 'x-forwarded-for': '127.0.0.1', connection: 'upgrade' } }]);
});

test('each room stays on one server, and the rooms spread over both', async () => {
  const odd = ['', ' ', 'a&room=b', '100%', '峡谷', 'غرفة', '🏁'.repeat(64)];
  const used = new Set();
  for (const room of [...odd, ...Array.from({ length: 30 }, (_, index) => `room-${index}`)]) {
    const name = await serverOf(room);
    expect(await serverOf(room), room).toBe(name);
    used.add(name);
  }
  expect(used.size).toBe(2);
});

test('the rooms of a server that is down go to the other', async () => {
  upstreams[0].close();
  for (let index = 0; index < 20; index++) expect(await serverOf(`room-${index}`)).toBe('second');
});
