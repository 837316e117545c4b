import { existsSync, fstatSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { Connection } from '../storage/connection.js';
import { bestTimesCsv, historyCsv, historyPages } from '../storage/csv.js';
import { locationOf } from '../storage/location.js';
import type { RaceFilter } from '../storage/result-types.js';
import { InputError } from '../text/input-error.js';
import { printable, withoutEscapeCodes } from '../text/terminal.js';
import { DEFAULT_DATA_FOLDER } from '../workbench/data-folder.js';
import { databaseOption, moment, wholeNumber } from './arguments.js';
import { streamOutput } from './files.js';
import { type ChangeFlags, change } from './results-changes.js';
import { formatLeaderboard, formatPlaytest, formatReport, formatStoredRace } from './results-output.js';

const SHOWN_BY_DEFAULT = 10;
const TESTERS_SHOWN_BY_DEFAULT = 200;
const NO_LIMIT = 1e9;
const LOCK_WAIT_MS = 10_000;

interface ResultsFlags extends ChangeFlags, RaceFilter {
  database?: string;
  best?: boolean;
  reports?: boolean;
  testers?: boolean;
  csv?: boolean;
  json?: boolean;
  out?: string;
}

async function* asJson(key: string, pages: AsyncIterable<unknown[]> | unknown[][]): AsyncGenerator<string> {
  yield `{"version":1,"${key}":[`;
  let comma = '';
  for await (const page of pages) {
    // JSON may hold controls from U+007F up as they are, and a terminal would obey them.
    yield comma + printable(JSON.stringify(page).slice(1, -1));
    comma = ',';
  }
  yield ']}\n';
}

async function* asText<T>(pages: AsyncIterable<T[]> | T[][], format: (item: T) => string): AsyncGenerator<string> {
  let gap = '';
  for await (const page of pages) {
    for (const item of page) {
      yield `${gap}${format(item)}\n`;
      gap = '\n';
    }
  }
  if (!gap) yield 'There are none.\n';
}

/** A file keeps every name exactly. A pipe may end in a terminal, as with `| head`, or in a program that reads CSV. */
function spellingForStdout(): ((text: string) => string) | undefined {
  if (process.stdout.isTTY) return printable;
  return fstatSync(process.stdout.fd).isFile() ? undefined : withoutEscapeCodes;
}

const POWERSHELL_NOTE = "Note: PowerShell's > can garble names. --out FILE writes them as they are.";

/** Windows PowerShell gives a redirected program a pipe, and reads that in the console's code page. */
function mayBeReencoded({ csv, out }: ResultsFlags): boolean {
  const isPiped = out === undefined && spellingForStdout() === withoutEscapeCodes;
  return process.platform === 'win32' && Boolean(csv) && isPiped;
}

async function render(store: Connection, flags: ResultsFlags): Promise<AsyncIterable<string> | Iterable<string>> {
  const { course, since, until, player, search, csv, json } = flags;
  const usualLimit = flags.testers ? TESTERS_SHOWN_BY_DEFAULT : SHOWN_BY_DEFAULT;
  const filter = { course, since, until, player, search, limit: flags.limit ?? (csv || json ? NO_LIMIT : usualLimit) };
  const show = <T>(key: string, pages: AsyncIterable<T[]> | T[][], format: (item: T) => string) =>
    json ? asJson(key, pages) : asText(pages, format);
  const spell = flags.out === undefined ? spellingForStdout() : undefined;
  if (flags.testers) {
    const playtest = await store.ask('playtest', filter);
    return [`${json ? printable(JSON.stringify({ version: 1, ...playtest })) : formatPlaytest(playtest)}\n`];
  }
  if (flags.reports) return show('reports', [await store.ask('reports', filter)], formatReport);
  if (flags.best) {
    const boards = await store.ask('bestTimes', filter);
    return csv ? bestTimesCsv(boards, spell) : show('best', [boards], formatLeaderboard);
  }
  const pages = historyPages(store, filter);
  return csv ? historyCsv(pages, spell) : show('races', pages, formatStoredRace);
}

async function results(flags: ResultsFlags): Promise<void> {
  const location = locationOf(flags.data, flags.database);
  if (location.engine === 'sqlite' && flags.import === undefined && !existsSync(location.path)) {
    throw new InputError(
      `${flags.data} holds no results. Race on \`ghostline serve\` first, or name its --data folder.`,
    );
  }
  const store = new Connection(location, LOCK_WAIT_MS);
  try {
    const done = await change(store, flags);
    if (done !== null) return console.log(printable(done));
    // A database that cannot be opened is refused before anything is printed or replaced.
    await store.use(false, async () => {});
    if (process.stderr.isTTY && mayBeReencoded(flags)) console.error(POWERSHELL_NOTE);
    await streamOutput(await render(store, flags), flags.out);
  } finally {
    await store.close();
  }
}

const FILTERS = ['since', 'until', 'player', 'search'];
const QUESTIONS = ['best', 'reports', 'testers', 'course', 'limit', 'csv', 'json', 'out', ...FILTERS];
const CHANGES = {
  '--backup <file>': 'copy the results to a new file; safe while the server runs',
  '--import <file>': 'add the results of this file or data folder, of any version',
  '--delete-player <id>': 'delete all of the player with this id or tag, and the recordings that it is in',
  '--delete-race <id>': 'delete a race, with its rewards, best times and recording',
};

export function addResultsCommand(program: Command): void {
  const command = program
    .command('results')
    .description('print the stored races, best times, reports, or how the testers fared; back up, import or delete')
    .option('--data <dir>', 'the folder that serve was given', DEFAULT_DATA_FOLDER)
    .addOption(databaseOption())
    .addOption(new Option('--best', "each player's best time on each course").conflicts(FILTERS))
    .addOption(new Option('--reports', "playtesters' reports").conflicts(['best', 'csv', 'search']))
    .addOption(
      new Option('--testers', 'how each tester fared, and which strikes look unfair').conflicts([
        'best',
        'reports',
        'csv',
        'search',
      ]),
    )
    .option('--course <name>', 'only this course')
    .option('--since <when>', 'only from then on: an age such as 12h, or a date and time', moment)
    .option('--until <when>', 'only before then', moment)
    .option('--player <who>', 'only the player with this name, id or tag')
    .option('--search <text>', "only races with this in a racer's name, the room, the course or the id")
    .option(
      '--limit <n>',
      `at most this many (default: ${SHOWN_BY_DEFAULT}; all as CSV or JSON)`,
      wholeNumber(1, NO_LIMIT),
    )
    .addOption(new Option('--csv', 'print CSV that a spreadsheet opens safely').conflicts('json'))
    .option('--json', 'print JSON')
    .option('--out <file>', "write to this file, as UTF-8, which PowerShell's > may not")
    .action(results);
  const changes = Object.entries(CHANGES).map(([flags, help]) => new Option(flags, help));
  for (const option of changes) {
    const others = changes.filter((other) => other !== option).map((other) => other.attributeName());
    command.addOption(option.conflicts([...QUESTIONS, ...others]));
  }
}
