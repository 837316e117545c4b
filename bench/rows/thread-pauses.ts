import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Course } from '../../mock-server/src/course/course.js';
import { defaultCourse } from '../../mock-server/src/simulation/default-course.js';
import { COMMAND } from '../../scripts/bundle.js';
import { hillyCourse } from '../../test/support/hilly-course.js';
import { startWalker } from '../../test/support/walker.js';
import type { PauseCase, PausedServer } from '../support/pause-case.js';
import { scratchFolder } from '../support/scratch.js';

const WAIT_SECONDS = 120;
const BOTS = 7;
const GATES = 80;
/** 199,712 triangles, where the limit is 200,000. */
const MESH_CELLS = 316;
const REPLAYED_RACERS = 64;
/** Their lines are several times what a pipe or a terminal holds. */
const VISITORS = 300;
const CONTROL_S = '\x13';

type Walker = ReturnType<typeof startWalker>;

async function waitFor(what: string, walkers: Walker[], isDone: (walker: Walker) => unknown): Promise<void> {
  try {
    for (let waited = 0; !walkers.every(isDone); waited += 0.02) {
      const failure = walkers.find(({ bot }) => bot.failure)?.bot.failure;
      if (failure || waited > WAIT_SECONDS) throw new Error(`Waited in vain for ${what}. ${failure?.reason ?? ''}`);
      await sleep(20);
    }
  } finally {
    for (const { stop } of walkers) stop();
  }
}

/** The demo's lap, laid out again and again as one long list of gates. */
function longCourse(): Course {
  const course = defaultCourse();
  const gates = Array.from({ length: GATES }, (_, index) => course.gates[index % course.gates.length]);
  return { ...course, laps: 1, gates: gates as Course['gates'] };
}

async function seatBots({ url }: PausedServer): Promise<void> {
  const course = longCourse();
  const walkers = ['a', 'b', 'c'].map((room) => startWalker(url, { room, course, mayReady: () => false }));
  const areReady = ({ last }: Walker) => last('lobby')?.racers.filter(({ ready }) => ready).length === BOTS;
  await waitFor('the bots', walkers, areReady);
}

async function raceOnMesh({ url, api }: PausedServer): Promise<void> {
  await waitFor('the results', [startWalker(url, { course: hillyCourse(MESH_CELLS) })], ({ last }) => last('results'));
  await api('rooms/1/map');
}

function recordLargeRace(folder: string): void {
  const recordings = join(folder, 'recordings');
  mkdirSync(recordings);
  const file = join(recordings, '2026-01-01T00-00-00-000Z-abc.glrec');
  execFileSync(process.execPath, [COMMAND, 'race', '--bots', String(REPLAYED_RACERS), '--record', file]);
}

async function fillTheLog({ url }: PausedServer): Promise<void> {
  for (let visited = 0; visited < VISITORS; visited += 10) {
    const names = Array.from({ length: 10 }, (_, index) => `${visited + index}`.padEnd(250, '.'));
    await waitFor(
      'a seat',
      names.map((name) => startWalker(url, { name, room: name })),
      ({ last }) => last('welcome'),
    );
  }
}

function unreadPipe(): number {
  const path = join(scratchFolder(), 'pipe');
  execFileSync('mkfifo', [path]);
  return openSync(path, constants.O_RDWR);
}

/** `script` makes a terminal, and types into it what it is given. It ends when this process does. */
async function stoppedTerminal(): Promise<number> {
  const script = spawn('script', ['--quiet', '--command', 'tty; cat', '/dev/null']);
  const [name] = await once(script.stdout, 'data');
  script.stdin.write(CONTROL_S);
  process.on('exit', () => script.kill('SIGKILL'));
  script.unref();
  for (const stream of [script.stdin, script.stdout, script.stderr]) (stream as unknown as { unref(): void }).unref();
  return openSync(String(name).trim(), constants.O_WRONLY | constants.O_NOCTTY);
}

export const THREAD_CASES: PauseCase[] = [
  { what: `bots for three rooms of ${GATES} gates`, flags: ['--bots', String(BOTS)], run: seatBots },
  { what: 'a mesh of 200,000 triangles: built, raced and drawn', flags: ['--racers', '1'], run: raceOnMesh },
  {
    what: `a replay of ${REPLAYED_RACERS} racers`,
    prepare: recordLargeRace,
    run: async ({ api }) => void (await api('recordings/abc')),
  },
  { what: 'a terminal stopped with Ctrl-S', openOutput: stoppedTerminal, run: fillTheLog },
  { what: 'a pipe that nobody reads', openOutput: unreadPipe, run: fillTheLog },
  { what: 'a log on a full disk', openOutput: () => openSync('/dev/full', 'w'), run: fillTheLog },
];
