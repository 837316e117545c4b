import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'libsql';
import type { ServerMessage } from '../../mock-server/src/protocol/server-messages.js';
import { Bot } from '../../mock-server/src/simulation/bot/bot.js';
import { dialWebSocket } from '../../mock-server/src/simulation/bot/dial-websocket.js';
import { defaultCourse } from '../../mock-server/src/simulation/default-course.js';
import { tapesFor } from '../../mock-server/src/simulation/load/load.js';
import { playTape } from '../../mock-server/src/simulation/load/taped-runs.js';
import { RealScheduler } from '../../mock-server/src/simulation/scheduler.js';
import { RESULTS_FILE } from '../../mock-server/src/storage/location.js';
import { COMMAND } from '../../scripts/bundle.js';
import { atMost, type Figure } from '../support/figure.js';
import { fillWithRaces, MANY_RACES } from '../support/many-races.js';
import type { PauseCase, PausedServer } from '../support/pause-case.js';
import { peakMegabytes } from '../support/proc.js';
import { scratchFolder } from '../support/scratch.js';

const RACERS = 4;
const WAIT_SECONDS = 90;
const CSV_MEGABYTES = 200;
const MANY = `${MANY_RACES.toLocaleString('en')} races`;

async function raceUnderLock({ url, folder }: PausedServer): Promise<void> {
  const whole = defaultCourse();
  const course = { ...whole, laps: 1, gates: whole.gates.slice(0, 2) };
  const scheduler = new RealScheduler(() => performance.now() / 1000, console.error);
  const heard: ServerMessage[] = [];
  const onMessage = (message: ServerMessage): void => void heard.push(message);
  async function allHear(type: ServerMessage['type']): Promise<void> {
    for (let waited = 0; heard.filter((message) => message.type === type).length < RACERS; waited += 0.1) {
      if (waited > WAIT_SECONDS) throw new Error(`Not every racer heard ${type}.`);
      await sleep(100);
    }
  }
  const other = new Sqlite(join(folder, RESULTS_FILE), { timeout: 5000 });
  other.exec('BEGIN IMMEDIATE');
  for (const [index, tape] of tapesFor(course, 1, RACERS).entries()) {
    const seat = { room: 'main', name: `tester-${index}`, dial: dialWebSocket(url, 'main') };
    new Bot({ ...seat, scheduler, course, createRun: () => playTape(tape), onMessage });
  }
  try {
    await allHear('results');
    other.exec('COMMIT');
    await allHear('reward');
  } finally {
    scheduler.stop();
  }
}

const asking = (paths: string[]) => async (server: PausedServer) => {
  for (let round = 0; round < 3; round++) for (const path of paths) await server.api(path);
};

export const STORAGE_CASES: PauseCase[] = [
  {
    what: 'a race on a locked database',
    flags: ['--racers', String(RACERS)],
    prepare: fillWithRaces,
    run: raceUnderLock,
  },
  { what: `best times among ${MANY}`, prepare: fillWithRaces, run: asking(['best-times', 'best-times.csv']) },
  {
    what: 'their history, search and testers',
    prepare: fillWithRaces,
    run: asking(['history?limit=1000', 'history.csv', 'history?search=nobody', 'testers?limit=1000']),
  },
];

export async function measureCsv(): Promise<Figure> {
  const folder = scratchFolder();
  fillWithRaces(folder);
  const out = join(folder, 'races.csv');
  const beganAtMs = performance.now();
  const child = spawn(process.execPath, [COMMAND, 'results', '--data', folder, '--csv', '--out', out], {
    stdio: 'inherit',
  });
  let megabytes = 0;
  // A process that is ending has no figure.
  const watcher = setInterval(() => (megabytes = peakMegabytes(child.pid ?? 0) || megabytes), 20);
  await once(child, 'exit');
  clearInterval(watcher);
  const seconds = (performance.now() - beganAtMs) / 1000;
  const races = new Set(readFileSync(out, 'utf8').match(/^"[0-9a-f]+"/gm)).size;
  if (races !== MANY_RACES) throw new Error(`The CSV holds ${races} races.`);
  return {
    what: `Peak memory for a CSV of ${MANY}`,
    ours: `${megabytes.toFixed(0)} MB (${seconds.toFixed(1)} s)`,
    target: atMost(megabytes, CSV_MEGABYTES, `${CSV_MEGABYTES} MB`),
  };
}
