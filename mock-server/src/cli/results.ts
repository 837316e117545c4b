import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '../text/input-error.js';
import { formatTable, printable } from '../text/terminal.js';
import { DEFAULT_DATA_FOLDER, RESULTS_FILE } from '../workbench/data-folder.js';
import { bestTimesCsv, historyCsv } from '../workbench/results/csv.js';
import { ResultStore } from '../workbench/results/result-store.js';
import type { Leaderboard, PlaytestReport, StoredRace } from '../workbench/results/result-types.js';
import { wholeNumber } from './arguments.js';

const SHOWN_BY_DEFAULT = 10;
const NO_LIMIT = -1;

interface ResultsFlags {
  data: string;
  course?: string;
  limit?: number;
  best?: boolean;
  reports?: boolean;
  csv?: boolean;
  json?: boolean;
}

function formatStoredRace({ id, storedAt, room, course, revision, enforced, final, racers }: StoredRace): string {
  const mode = `${enforced ? 'enforce' : 'watch'}${final ? '' : ', not ended'}`;
  const table = formatTable(
    ['Place', 'Racer', 'Outcome', 'Time', 'Strikes', 'Reward', 'Note'],
    racers.map(({ place, name, outcome, time, strikes, rewarded, reason }) => {
      return [place ?? '-', name, outcome, time?.toFixed(3) ?? '-', strikes, rewarded ? 'yes' : '', reason];
    }),
  );
  return `${printable(`${storedAt}  race ${id}, ${course} (revision ${revision}), room ${room}, ${mode}`)}\n${table}`;
}

function formatLeaderboard({ course, revision, times }: Leaderboard): string {
  const rows = times.map(({ name, time, raceId }, index) => [index + 1, name, time.toFixed(3), raceId]);
  return `${printable(course)} (revision ${revision})\n${formatTable(['Rank', 'Player', 'Time', 'Race'], rows)}`;
}

function formatReport({ receivedAt, name, room, json }: PlaytestReport): string {
  return `${printable(`${receivedAt}  ${name}, room ${room}`)}\n${printable(json)}`;
}

function render(store: ResultStore, { course, limit, best, reports, csv, json }: ResultsFlags): string {
  const query = { course, limit: limit ?? (csv || json ? NO_LIMIT : SHOWN_BY_DEFAULT) };
  const show = <T>(key: string, items: T[], format: (item: T) => string): string =>
    `${json ? JSON.stringify({ version: 1, [key]: items }) : items.map(format).join('\n\n') || 'There are none.'}\n`;
  if (reports) return show('reports', store.reports(query.limit), formatReport);
  if (best) return csv ? bestTimesCsv(store.bestTimes(query)) : show('best', store.bestTimes(query), formatLeaderboard);
  return csv ? historyCsv(store.history(query)) : show('races', store.history(query), formatStoredRace);
}

function results(flags: ResultsFlags): void {
  const store = new ResultStore(join(flags.data, RESULTS_FILE));
  if (!store.openIfPresent()) {
    throw new InputError(
      `${flags.data} holds no results. Race on \`ghostline serve\` first, or name its --data folder.`,
    );
  }
  process.stdout.write(render(store, flags));
  store.close();
}

export function addResultsCommand(program: Command): void {
  program
    .command('results')
    .description("print the races that serve has stored, the best times, or playtesters' reports")
    .option('--data <dir>', 'the folder that serve was given', DEFAULT_DATA_FOLDER)
    .option('--best', "each player's best time on each course")
    .addOption(new Option('--reports', "playtesters' reports").conflicts(['best', 'csv', 'course']))
    .option('--course <name>', 'only this course')
    .option('--limit <n>', `at most this many (default: ${SHOWN_BY_DEFAULT}; all as CSV or JSON)`, wholeNumber(1, 1e9))
    .addOption(new Option('--csv', 'print CSV that a spreadsheet opens safely').conflicts('json'))
    .option('--json', 'print JSON')
    .action(results);
}
