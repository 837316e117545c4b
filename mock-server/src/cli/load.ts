import { type Command, InvalidArgumentError } from 'commander';
import { readCourseFile } from '../course/course-file.js';
import { MAX_ROOM_SIZE } from '../protocol/limits.js';
import { DEFAULT_PORT, LOOPBACK } from '../server/listen.js';
import { needsPaceBots } from '../simulation/bot/honest.js';
import { defaultCourse } from '../simulation/default-course.js';
import { type LoadReport, runLoad } from '../simulation/load/load.js';
import { InputError } from '../text/input-error.js';
import { formatTable, printable } from '../text/terminal.js';
import { collect, passwordOption, wholeNumber } from './arguments.js';
import { readRunsFor } from './run-option.js';
import { tuneRuntime } from './runtime.js';

const MAX_ROOMS = 500;
const MAX_RACERS = 4000;
const MAX_SECONDS = 3600;
const WARM_UP_SECONDS = 1;

interface LoadFlags {
  url: string;
  rooms: number;
  racers: number;
  seconds: number;
  seed: number;
  course?: string;
  run?: string[];
  password?: string;
  json?: boolean;
}

function webSocketUrl(text: string): string {
  if (URL.canParse(text) && /^wss?:$/.test(new URL(text).protocol) && !text.includes('#')) return text;
  throw new InvalidArgumentError(`Give a ws:// or wss:// address, such as ws://${LOOPBACK}:${DEFAULT_PORT}.`);
}

function formatLoad(report: LoadReport): string {
  const { relayMs } = report;
  const table = formatTable(
    ['Load', `${report.racers} racers for ${report.seconds} s`],
    [
      ['Rooms that raced', `${report.roomsRacing} of ${report.rooms}`],
      ['States', `${report.statesSent} sent, ${report.statesDelivered} delivered, ${report.statesLost} lost`],
      ['Strikes', report.strikes],
      ['Relay', relayMs ? `${relayMs.p50} ms median, ${relayMs.p99} ms p99, ${relayMs.max} ms at most` : 'nothing'],
      ['Generator late', `${report.generatorLateMs} ms p99`],
    ],
  );
  return [table, ...report.failures.map(({ reason, racers }) => `${racers} gave up: ${printable(reason)}`)].join('\n');
}

async function load({ course: file, run, json, ...flags }: LoadFlags): Promise<void> {
  const count = flags.rooms * flags.racers;
  if (count > MAX_RACERS) {
    throw new InputError(`That makes ${count} racers, and the limit is ${MAX_RACERS}. Lower --rooms or --racers.`);
  }
  const course = file === undefined ? defaultCourse() : readCourseFile(file);
  const runs = run && readRunsFor(course, run);
  if (!runs && course.tuning && needsPaceBots(course)) {
    console.error(
      `A pogo cannot race "${printable(course.name)}", so racers glide. Give --run, or serve it with --mode watch.`,
    );
  }
  const onCounting = (isCounting: boolean): void => {
    if (isCounting) console.error(`Measuring ${printable(flags.url)} for ${flags.seconds} s.`);
  };
  tuneRuntime();
  const report = await runLoad({ ...flags, course, runs, warmUpSeconds: WARM_UP_SECONDS, onCounting });
  console.log(json ? JSON.stringify({ version: 1, ...report }) : formatLoad(report));
  const faults = report.strikes + report.statesLost + report.failures.length + report.rooms - report.roomsRacing;
  if (faults > 0) process.exitCode = 1;
}

export function addLoadCommand(program: Command): void {
  program
    .command('load')
    .description('fill a running server with honest racers, and report strikes, lost states and relay time')
    .option('--url <url>', 'the server, which must be yours to load', webSocketUrl, `ws://${LOOPBACK}:${DEFAULT_PORT}`)
    .option('--rooms <n>', 'rooms to open', wholeNumber(1, MAX_ROOMS), 10)
    .option('--racers <n>', 'racers in each room', wholeNumber(2, MAX_ROOM_SIZE), 8)
    .option('--seconds <n>', 'how long to measure, once every room races', wholeNumber(1, MAX_SECONDS), 30)
    .option('--course <file>', "an exported course (default: the demo's first)")
    .option('--run <file>', 'a recorded run for the racers to play in turn (repeatable)', collect)
    .option('--seed <n>', 'picks the runs', wholeNumber(0, 2 ** 31 - 1), 1)
    .addOption(passwordOption("the server's, if it has one"))
    .option('--json', 'print the report as JSON')
    .action(load);
}
