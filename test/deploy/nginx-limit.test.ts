import { once } from 'node:events';
import { createServer } from 'node:http';
import { request } from 'node:https';
import { expect, onTestFinished, test } from 'vitest';
import { needsLinux } from '../support/needs.js';
import { HAS_IPV6, startNginx } from '../support/nginx.js';

const LIMIT = 200;

test('one address gets its limit of connections and no more, while others are still let in', async () => {
  const sockets = [];
  const upstream = createServer().on('upgrade', (_, socket) => {
    sockets.push(socket.on('error', () => {}));
    socket.write('HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n');
  });
  await once(upstream.listen(0, '127.0.0.1'), 'listening');
  const { port } = upstream.address();
  const nginx = await startNginx([port, port]);
  onTestFinished(async () => {
    for (const socket of sockets) socket.destroy();
    upstream.close();
    await nginx.stop();
  });
  const dial = (route) =>
    new Promise((resolve, reject) => {
      const answer = ({ statusCode, socket }) => {
        sockets.push(socket.on('error', () => {}));
        resolve(statusCode);
      };
      const headers = { connection: 'Upgrade', upgrade: 'websocket' };
      const target = { host: '127.0.0.1', servername: 'localhost', port: nginx.port, ca: nginx.pem, agent: false };
      request({ ...target, ...route, headers }, answer)
        .on('upgrade', answer)
        .on('error', reject)
        .end();
    });
  expect(await Promise.all(Array.from({ length: LIMIT }, () => dial()))).toEqual(Array(LIMIT).fill(101));
  expect(await dial()).toBe(429);
  if (!HAS_IPV6) needsLinux('a second address on loopback');
  expect(await dial(HAS_IPV6 ? { host: '::1' } : { localAddress: '127.0.0.2' })).toBe(101);
}, 900_000);
