import { type Command, Option } from 'commander';
import type { Course } from '../course/course.js';
import { MAX_ROOM_SIZE } from '../protocol/limits.js';
import type { Observer } from '../room/observer.js';
import type { Mode } from '../room/options.js';
import { needsPaceBots } from '../simulation/bot/honest.js';
import { CHEAT_KINDS, parseCheat } from '../simulation/cheats/cheats.js';
import { defaultCourse } from '../simulation/default-course.js';
import { networkFrom, readNetwork } from '../simulation/network/choose-network.js';
import type { RaceLines } from '../simulation/report.js';
import { MAX_REPEATS, MAX_SEED } from '../simulation/seeds.js';
import { raceOf, runSeries, type Series } from '../simulation/threads/series.js';
import { InputError } from '../text/input-error.js';
import { printable } from '../text/terminal.js';
import type { RaceRecorder } from '../workbench/recording/race-recorder.js';
import { collect, modeOption, networkOption, wholeNumber } from './arguments.js';
import { formatRaces } from './race-output.js';

const MAX_GODOTS = 32;

interface RaceFlags {
  bots: number;
  cheat?: string[];
  run?: string[];
  network?: string;
  protocol: '1' | '2';
  seed: number;
  repeat: number;
  godot: number;
  course?: string;
  mode: Mode;
  record?: string;
  json?: boolean;
}

const protocolOf = ({ protocol }: RaceFlags): 1 | 2 => (protocol === '1' ? 1 : 2);

async function planBots(flags: RaceFlags, course: Course): Promise<Series['bots']> {
  const cheats = [...Array<null>(flags.bots).fill(null), ...(flags.cheat ?? []).map(parseCheat)];
  const racers = cheats.length + flags.godot;
  if (racers === 0) throw new InputError('The race has no racers. Give --bots, --cheat or --godot.');
  if (racers > MAX_ROOM_SIZE) {
    throw new InputError(`The race has ${racers} racers, and a room holds at most ${MAX_ROOM_SIZE}. Ask for fewer.`);
  }
  const bots = cheats.map((cheat, index) => ({ name: `bot-${index + 1}`, cheat }));
  if (!flags.run) return bots;
  const { readRunsFor } = await import('./run-option.js');
  const runs = readRunsFor(course, flags.run, cheats);
  return bots.map((bot, index) => ({ ...bot, run: runs[bot.cheat ? 0 : index % runs.length] }));
}

async function chooseCourse({ course: file, mode, run }: RaceFlags): Promise<Course> {
  if (file === undefined) return defaultCourse();
  const { readCourseFile } = await import('../course/course-file.js');
  const course = readCourseFile(file);
  if (mode === 'enforce' && !course.tuning) {
    throw new InputError(`${file} has no tuning to enforce. Give the course a GhostlineTuning, or use --mode watch.`);
  }
  const name = `"${printable(course.name)}"`;
  if (run) {
    if (!course.tuning) console.error(`${name} has no tuning, so only the clocks are judged.`);
  } else if (needsPaceBots(course)) {
    console.error(
      `A pogo cannot race ${name}, so pace bots glide along its gates, only watched. Give --run to be judged.`,
    );
  } else if (!course.botsHop) console.error(`Pogo bots stand in on ${name}. Give --run to race as the game does.`);
  return course;
}

async function planSeries(flags: RaceFlags): Promise<Series> {
  const network = readNetwork(flags.network ?? 'lan');
  if (flags.godot > 0 && flags.course !== undefined)
    throw new InputError('The demo races its own course. Leave out --course or --godot.');
  const course = await chooseCourse(flags);
  const bots = await planBots(flags, course);
  if (flags.godot > 0 && flags.protocol === '1')
    throw new InputError('Protocol 1 exists only among bots. Leave out --protocol or --godot.');
  const { mode, seed: firstSeed, repeat: count } = flags;
  return { course, mode, protocol: protocolOf(flags), bots, network, firstSeed, count };
}

/** What a plain race does not need is loaded on demand. */
async function raceWithDemos(
  series: Series,
  { godot, mode }: RaceFlags,
  seed: number,
  observers: Observer[],
): Promise<RaceLines> {
  const { demoFolder } = await import('../godot/index.js');
  const { runGameRace } = await import('../server/game-race.js');
  console.error(`Starting ${godot} headless Godot${godot === 1 ? '' : 's'}. The race takes real time, about a minute.`);
  const network = networkFrom(series.network);
  const game = { project: demoFolder(), scene: undefined, args: ['--autopilot'] };
  const demos = Array.from({ length: godot }, (_, at) => ({ name: `godot-${at + 1}`, cheat: null, network, game }));
  const field = [...demos, ...series.bots.map((bot) => ({ ...bot, network, game: null }))];
  return runGameRace({ racers: field, course: null, faults: [], network, mode, seed, observers });
}

async function openRecorder(flags: RaceFlags): Promise<RaceRecorder | null> {
  if (flags.record === undefined) return null;
  const { recordRacesTo } = await import('../workbench/recording/race-recorder.js');
  return recordRacesTo(flags.record, protocolOf(flags), (message) => console.error(printable(message)));
}

/** One after another, as a recording and real games need. */
async function raceInTurn(series: Series, flags: RaceFlags, onBegun: (index: number) => void): Promise<RaceLines[]> {
  const recorder = await openRecorder(flags);
  const observers = recorder ? [recorder.observer] : [];
  const races: RaceLines[] = [];
  for (let index = 0; index < series.count; index++) {
    onBegun(index);
    const seed = series.firstSeed + index;
    const lines =
      flags.godot > 0 ? await raceWithDemos(series, flags, seed, observers) : raceOf(series, seed, observers);
    races.push(lines);
    await recorder?.annotate(lines);
  }
  await recorder?.close();
  return races;
}

async function race(flags: RaceFlags): Promise<void> {
  const series = await planSeries(flags);
  const showsProgress = flags.repeat > 1 && process.stderr.isTTY;
  const showProgress = (index: number): void => {
    if (showsProgress) process.stderr.write(`Race ${index + 1} of ${flags.repeat}\r`);
  };
  const isInTurn = flags.godot > 0 || flags.record !== undefined;
  const races = await (isInTurn ? raceInTurn(series, flags, showProgress) : runSeries(series, showProgress));
  if (showsProgress) process.stderr.clearLine(0);
  console.log(formatRaces(races, flags.json));
}

export function addRaceCommand(program: Command): void {
  const protocol = new Option('--protocol <n>', '1 reproduces the single stamp that fails on a hotspot')
    .choices(['1', '2'])
    .default('2');
  program
    .command('race')
    .description('race bots on a virtual clock, through the real rooms, referee and codec')
    .option('--bots <n>', 'honest bots', wholeNumber(0, MAX_ROOM_SIZE), 8)
    .option('--cheat <kind>', `one more bot, which cheats (repeatable): ${CHEAT_KINDS.join(', ')}`, collect)
    .option('--run <file>', 'a recorded run for the bots to play in turn (repeatable); cheats take the first', collect)
    .addOption(networkOption())
    .addOption(protocol)
    .option('--seed <n>', 'the same seed gives the same race', wholeNumber(0, MAX_SEED), 1)
    .option('--repeat <n>', 'run this many races, with rising seeds', wholeNumber(1, MAX_REPEATS), 1)
    .option('--course <file>', "an exported course (default: the demo's first)")
    .addOption(modeOption())
    .option('--godot <n>', 'add headless demo clients, over real sockets in real time', wholeNumber(0, MAX_GODOTS), 0)
    .option('--record <file>', 'write a recording of all the races, for replay and calibrate')
    .option('--json', 'print the report as JSON')
    .action(race);
}
