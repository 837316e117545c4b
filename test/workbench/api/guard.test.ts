import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { createServer } from '../../../mock-server/src/server/create-server.js';
import { phoneAddresses } from '../../../mock-server/src/workbench/api/addresses.js';
import { bundleDashboard } from '../../../scripts/bundle-dashboard.js';
import { openStage, send } from './stage.js';

beforeAll(bundleDashboard);

const NATIVE = { Request, Response };
const PATHS = ['/', '/api/rooms', '/api/history.csv', '/nothing'];

async function statusesOf(stage, headers, query = '') {
  const statuses = [];
  for (const path of PATHS) statuses.push((await stage.send(path + query, { headers })).status);
  return statuses;
}

test.each([
  { forwarded: 'for=127.0.0.1' },
  { 'x-forwarded-for': '127.0.0.1' },
  { 'x-forwarded-proto': '' },
  { 'x-real-ip': '127.0.0.1' },
  { via: '1.1 proxy' },
  { host: 'rebound.example' },
  { host: '127.0.0.1.rebound.example:7480' },
  { host: 'localhost.rebound.example' },
])('on loopback, a request with %j needs the token', async (headers) => {
  const stage = await openStage();
  expect(await statusesOf(stage, {})).toEqual([200, 200, 200, 404]);
  expect(await statusesOf(stage, headers)).toEqual([401, 401, 401, 401]);
  const authorization = `Bearer ${stage.api.token}`;
  expect(await statusesOf(stage, { ...headers, authorization })).toEqual([200, 200, 200, 404]);
});

test('a server off loopback takes only its own token, which its link carries', async () => {
  const [stage, other] = [await openStage({ address: '0.0.0.0' }), await openStage()];
  for (const wrong of ['', other.api.token, stage.api.token.slice(1), `${stage.api.token}x`]) {
    expect(await statusesOf(stage, { authorization: `Bearer ${wrong}` }, `?token=${wrong}`)).toEqual([
      401, 401, 401, 401,
    ]);
  }
  expect((await stage.send('/api/bot-race', { body: {} })).json.error).toMatch(/token.*link that the server printed/);
  expect(stage.host.rooms).toEqual([]);
  expect(await statusesOf(stage, {}, new URL(stage.api.url).search)).toEqual([200, 200, 200, 404]);
});

test.each([
  { origin: 'https://elsewhere.example' },
  { origin: 'http://127.0.0.1:1' },
  { origin: 'null' },
  { 'sec-fetch-site': 'cross-site' },
  { 'sec-fetch-site': 'same-site' },
  { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'iframe' },
])('a page with %j can neither read nor drive it, even with the token', async (foreign) => {
  const stage = await openStage();
  const headers = { ...foreign, authorization: `Bearer ${stage.api.token}` };
  expect(await statusesOf(stage, headers)).toEqual([403, 403, 403, 403]);
  expect((await stage.send('/api/bot-race', { headers, body: {} })).status).toBe(403);
  const preflight = await stage.send('/api/bot-race', { headers, method: 'OPTIONS' });
  expect(preflight.headers).not.toHaveProperty('access-control-allow-origin');
  expect(stage.host.rooms).toEqual([]);
});

test('a link from elsewhere opens the page, which cannot be framed, and nothing else', async () => {
  const stage = await openStage();
  const headers = { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' };
  expect(await statusesOf(stage, headers)).toEqual([200, 403, 403, 403]);
  const policy = (await stage.send('/')).headers['content-security-policy'];
  expect(policy).toMatch(/^default-src 'none'; script-src 'sha256-[^ ]+;.*frame-ancestors 'none'$/);
});

test('the page works behind a proxy that rewrites the host', async () => {
  const stage = await openStage();
  const proxied = { origin: 'https://qa.example', via: '1.1 proxy', authorization: `Bearer ${stage.api.token}` };
  for (const sign of [{ 'sec-fetch-site': 'same-origin' }, { 'x-forwarded-host': 'qa.example' }]) {
    expect((await stage.send('/api/rooms', { headers: { ...proxied, ...sign } })).status).toBe(200);
  }
});

test('the library serves only /health unless asked, and /health never needs the token', async () => {
  const [plain, asked] = [await createServer({ port: 0 }), await createServer({ port: 0, dashboard: true })];
  onTestFinished(() => Promise.all([plain.close(), asked.close()]));
  expect(plain.dashboard).toBeNull();
  expect((await send(plain.port, '/api/rooms')).status).toBe(404);
  expect(asked.dashboard.url).toBe(`http://127.0.0.1:${asked.port}/`);
  expect((await send(asked.port, '/api/rooms')).json).toEqual([]);
  expect((await send(asked.port, '/api/history')).json.error).toMatch(/stores nothing/);
  expect((await send(asked.port, '/health', { headers: { via: '1.1 proxy' } })).json.time).toBeGreaterThan(0);
});

test("the library leaves the process's own Request and Response alone", async () => {
  const server = await createServer({ port: 0, dashboard: true });
  onTestFinished(() => server.close());
  expect((await send(server.port, '/api/rooms')).status).toBe(200);
  expect(globalThis.Request).toBe(NATIVE.Request);
  expect(globalThis.Response).toBe(NATIVE.Response);
});

test('phones are given the addresses that they can reach, a home network first', () => {
  const entry = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
  const interfaces = { lo: entry('127.0.0.1', true), docker0: entry('172.17.0.1'), wlan0: entry('192.168.1.7') };
  expect(phoneAddresses('0.0.0.0', 80, interfaces)).toEqual(['192.168.1.7:80', '172.17.0.1:80']);
  expect(phoneAddresses('2001:db8::1', 80, interfaces)).toEqual(['[2001:db8::1]:80']);
  expect(phoneAddresses('127.0.0.1', 80, interfaces)).toEqual([]);
});
