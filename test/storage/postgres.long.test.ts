import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { WRITE_LOCK } from '../../mock-server/src/storage/database/postgres.js';
import { COMMAND } from '../../scripts/bundle.js';
import { scratchFolder } from '../support/godot.js';
import { beforeAllIfAble } from '../support/needs.js';
import { startNginx } from '../support/nginx.js';
import { startNode } from '../support/node-process.js';
import { startPostgres } from '../support/postgres.js';
import { testQueue } from '../verify/queue-cases.js';
import { raceStoring, storingVenue } from '../workbench/recorded.js';
import { testRuns } from './run-cases.js';
import { ADA, testStore } from './store-cases.js';
import { joinOverWire } from './wire-racer.js';

const SECRET = /hunter2/;
const eventually = (read) => expect.poll(read, { timeout: 90_000 });
let postgres = null;

beforeAllIfAble(async () => {
  postgres = await startPostgres();
}, 900_000);
afterAll(() => postgres?.remove());

describe('on PostgreSQL', () => testStore(() => postgres.newDatabase()));
describe('verifying on PostgreSQL', () => testQueue(() => postgres.newDatabase()));
describe('runs on PostgreSQL', () => testRuns(() => postgres.newDatabase()));

test('a write waits out another server’s, and a database that turns read-only is reported', async () => {
  const database = await postgres.newDatabase();
  const stage = storingVenue({ database });
  await stage.data.open();
  const other = new pg.Client(database);
  await other.connect();
  await other.query(`SELECT pg_advisory_lock(${WRITE_LOCK})`);
  expect((await raceStoring(stage, ADA)).result).toMatchObject({ rewarded: false, rewardPending: true });
  expect(stage.data.state.problem).toMatch(/locked/);
  await other.end();
  await eventually(() => stage.data.results.ask('rewardsOf', 'ada')).toHaveLength(1);

  const name = new URL(database).pathname.slice(1);
  await postgres.query(`ALTER DATABASE ${name} SET default_transaction_read_only = on`);
  await postgres.query(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name}'`);
  await eventually(() => stage.data.state.problem).toMatch(/read-only/);
});

test('servers that start together on an empty database all open it', async () => {
  const database = await postgres.newDatabase();
  const stages = [1, 2, 3].map(() => storingVenue({ database }));
  const other = new pg.Client(database);
  await other.connect();
  await other.query(`SELECT pg_advisory_lock(${WRITE_LOCK})`);
  const opened = Promise.all(stages.map(({ data }) => data.open()));
  const waiting = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted";
  await eventually(async () => (await other.query(waiting)).rowCount).toBeGreaterThan(1);
  await other.end();
  await opened;
  expect((await raceStoring(stages[2], ADA)).result.rewarded).toBe(true);
});

test('a wrong password, a missing database and a later version are refused by name, and no password is shown', async () => {
  const [database, later] = [await postgres.newDatabase(), await postgres.newDatabase()];
  await postgres.query('CREATE TABLE schema_version AS SELECT 99 AS version', later);
  for (const [url, cause] of [
    [database.replace('hunter2', 'hunter22'), /refused the user or the password/],
    [`${database}_gone`, /does not exist/],
    [later, /version 99/],
  ]) {
    const { code, stdout, stderr } = await startNode(COMMAND, 'serve', '--port', 0, '--database', url).ended;
    expect([code, stderr]).toEqual([2, expect.stringMatching(cause)]);
    expect(stdout + stderr).not.toMatch(SECRET);
  }
});

/** As on a machine whose clock is an hour fast. */
function withFastClock(start) {
  const script = join(scratchFolder(), 'fast-clock.cjs');
  writeFileSync(script, 'const { now } = Date; Date.now = () => now() + 3600e3;');
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(script)}`);
  const started = start();
  vi.unstubAllEnvs();
  return started;
}

test('two servers behind nginx share results and rewards, and lose none when one of them or the database is killed', async () => {
  const database = await postgres.newDatabase();
  const serve = () => startNode(COMMAND, 'serve', '--port', 0, '--database', database);
  const servers = [serve(), withFastClock(serve)];
  const ports = await Promise.all(servers.map(async (server) => Number(new URL(await server.url()).port)));
  const nginx = await startNginx(ports);
  onTestFinished(() => nginx.stop());
  const api = async (server, path) => (await fetch(`http://127.0.0.1:${ports[server]}/api/${path}`)).json();
  const join = (room, name, more) =>
    joinOverWire(`wss://localhost:${nginx.port}`, room, name, { ca: nginx.pem, ...more });
  let rooms = 0;
  async function joinOn(server, name) {
    for (;;) {
      const room = `room-${++rooms}`;
      const racer = await join(room, name);
      if ((await api(server, 'rooms')).some((each) => each.name === room)) return { ...racer, room };
      racer.leave();
    }
  }
  const results = async (...flags) =>
    (await startNode(COMMAND, 'results', '--database', database, ...flags).ended).stdout;
  const version1 = fileURLToPath(new URL('../stored/results-1.sqlite', import.meta.url));
  expect(await results('--import', version1)).toMatch(/races 1, reports 1/);

  const twins = [await joinOn(0, 'Twin'), await joinOn(1, 'Twin')];
  for (const twin of twins) twin.ready();
  for (const twin of twins) await twin.hears('results');
  await eventually(async () => (await api(0, 'history')).filter(({ final }) => final)).toHaveLength(3);
  const boards = await api(0, 'best-times');
  expect(boards.flatMap(({ times }) => times.map(({ name }) => name)).sort()).toEqual(['Twin', 'Zoë']);
  expect(await api(1, 'best-times')).toEqual(boards);

  // The idler keeps the race from ending, so the server dies between a finish and the results.
  const ada = await joinOn(0, 'Ada');
  (await join(ada.room, 'Idler', { walks: false })).ready();
  ada.ready();
  await ada.hears('finished');
  await eventually(() => api(1, 'history?player=Ada')).toHaveLength(1);
  servers[0].child.kill('SIGKILL');
  await servers[0].ended;

  const again = await join(ada.room, 'Ada');
  await postgres.kill();
  again.ready();
  expect(await again.result()).toMatchObject({ outcome: 'finished', rewarded: false, rewardPending: true });
  await postgres.start();
  expect(await again.hears('reward')).toMatchObject({ rewarded: true });
  await eventually(() => api(1, 'history?player=Ada')).toMatchObject([{ final: true }, { final: false }]);
  servers[1].child.kill('SIGKILL');

  const { races } = JSON.parse(await results('--json'));
  const rewarded = races.flatMap(({ racers }) => racers.filter((racer) => racer.rewarded).map(({ name }) => name));
  expect(rewarded).toEqual(['Ada', 'Ada', 'Twin', 'Zoë']);
  const logs = (await Promise.all(servers.map(({ ended }) => ended))).map(({ stdout, stderr }) => stdout + stderr);
  expect(logs[1]).toMatch(/rewards are pending/);
  expect(logs.join()).not.toMatch(SECRET);
});
