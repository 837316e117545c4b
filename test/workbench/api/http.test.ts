import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { openStage } from './stage.js';

test.each([
  ['/api/rooms', {}, 200],
  ['/api/rooms', { method: 'HEAD' }, 200],
  ['/api/rooms', { headers: { via: '1.1 proxy' } }, 401],
  ['/api/rooms', { headers: { host: 'not a host' } }, 400],
  ['/api/rooms', { method: 'DELETE' }, 405],
  ['/api/rooms/9', {}, 404],
  ['/api/recordings/..%2F..%2Fresults', {}, 404],
  ['/nothing', { method: 'POST' }, 404],
  ['/api/bot-race', { method: 'POST' }, 415],
])('%s with %j is answered %i, in JSON that no page may keep or frame', async (path, sent, status) => {
  const answer = await (await openStage()).send(path, sent);
  expect(answer.status).toBe(status);
  expect(answer.headers).toMatchObject({
    'content-type': 'application/json; charset=utf-8',
    'cache-control': 'no-store',
    'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
  });
});

test('the wrong method is told the right one', async () => {
  const { send } = await openStage();
  expect((await send('/api/rooms', { body: {} })).headers.allow).toBe('GET');
  expect((await send('/api/bot-race')).headers.allow).toBe('POST');
});

test.each([{}, { 'transfer-encoding': 'chunked' }])(
  'with %j, a body may be empty or fill the limit',
  async (headers) => {
    const { send } = await openStage();
    const statusOf = async (body) => (await send('/api/bot-race', { body, headers })).status;
    expect(await statusOf('')).toBe(200);
    expect(await statusOf('{}'.padStart(16_384))).toBe(200);
    expect(await statusOf('{}'.padStart(16_385))).toBe(413);
  },
);

test.each(['Content-Length: 9\r\n\r\n{}', 'Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n'])(
  'a body that is cut short does nothing, and is no fault of the server: %j',
  async (rest) => {
    const { port, ok } = await openStage();
    const head = 'POST /api/bot-race HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n';
    await once(connect(port, '127.0.0.1').end(`${head}${rest}`).resume(), 'close');
    expect(await ok('rooms')).toEqual([]);
  },
);
