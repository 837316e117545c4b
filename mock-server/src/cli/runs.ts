import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { isTester } from '../race/racer.js';
import type { Run } from '../run/run.js';
import { decodeRun, encodeRun, RUN_EXTENSION } from '../run/run-format.js';
import { Connection } from '../storage/connection.js';
import { locationOf } from '../storage/location.js';
import type { RunFilter } from '../storage/result-types.js';
import { InputError } from '../text/input-error.js';
import { printable } from '../text/terminal.js';
import { DEFAULT_DATA_FOLDER } from '../workbench/data-folder.js';
import { readRecording } from '../workbench/recording/read.js';
import { runsOfRace } from '../workbench/run-files.js';
import { databaseOption, wholeNumber } from './arguments.js';
import { writeOutput } from './files.js';

const LOCK_WAIT_MS = 10_000;
const SHOWN_BY_DEFAULT = 20;
/** So that `--save` finds a run without a fault behind faster ones with. */
const WEIGHED_FOR_SAVING = 1000;

interface RunsFlags extends RunFilter {
  data: string;
  database?: string;
  recording?: string;
  save?: string;
  json?: boolean;
}

interface Listed {
  id: string;
  course: string;
  revision: number;
  class: string;
  name: string;
  time: number;
  honest: boolean;
}

interface Source {
  list(filter: RunFilter): Promise<Listed[]>;
  file(id: string): Promise<Uint8Array | null>;
  close(): Promise<void>;
}

const listed = ({ id, course, className, name, time, honest }: Run): Listed => {
  return { id, course: course.name, revision: course.revision, class: className, name, time, honest };
};

function storedRuns({ data, database }: RunsFlags): Source {
  const location = locationOf(data, database);
  if (location.engine === 'sqlite' && !existsSync(location.path)) {
    throw new InputError(
      `${data} holds no runs. Finish a race on \`ghostline serve\` first, or name its --data folder.`,
    );
  }
  const store = new Connection(location, LOCK_WAIT_MS);
  return {
    // A player's id is the key to its rewards.
    list: async (filter) => (await store.ask('runs', filter)).map(({ playerId: _, ...shown }) => shown),
    file: (id) => store.ask('runFile', id),
    close: () => store.close(),
  };
}

/** People's before bots', and then the fastest first. */
function recordedRuns(path: string): Source {
  const all = [...readRecording(path)].flatMap(runsOfRace);
  all.sort((a, b) => Number(isTester(b.racer)) - Number(isTester(a.racer)) || a.run.time - b.run.time);
  return {
    list: async ({ course, player, limit }) =>
      all
        .filter(({ run }) => course === undefined || run.course.name === course)
        .filter(({ run, racer }) => player === undefined || [run.name, racer.playerId].includes(player))
        .slice(0, limit)
        .map(({ run }) => listed(run)),
    async file(id) {
      const found = all.find(({ run }) => run.id === id);
      return found ? encodeRun(found.run) : null;
    },
    close: async () => {},
  };
}

function describe({ id, course, revision, class: className, name, time, honest }: Listed): string {
  const where = [course, revision > 1 && `revision ${revision}`, className].filter(Boolean).join(', ');
  return printable(`${id}  ${time.toFixed(3).padStart(8)} s  ${name} on ${where}${honest ? '' : ', with faults'}`);
}

async function fileOf(source: Source, id: string | undefined, flags: RunsFlags): Promise<Uint8Array> {
  const found = id === undefined ? await source.list({ ...flags, limit: WEIGHED_FOR_SAVING }) : [];
  const newest = found.filter(({ course, revision }) => course === found[0]?.course && revision === found[0].revision);
  const chosen = id ?? (newest.find(({ honest }) => honest) ?? newest[0])?.id;
  const file = chosen === undefined ? null : await source.file(chosen);
  if (file) return file;
  const cause = id === undefined ? 'There is no such run. Finish a race first' : `There is no run "${id}"`;
  throw new InputError(`${cause}. \`ghostline runs\` lists those that are kept.`);
}

function save(path: string, file: Uint8Array): void {
  if (!path.endsWith(RUN_EXTENSION)) throw new InputError(`${path}: a run's file must end in ${RUN_EXTENSION}.`);
  writeOutput(path, file);
}

async function runs(id: string | undefined, flags: RunsFlags): Promise<void> {
  const source = flags.recording === undefined ? storedRuns(flags) : recordedRuns(flags.recording);
  try {
    const { course, player, limit = SHOWN_BY_DEFAULT } = flags;
    const isOne = id !== undefined || flags.save !== undefined;
    const file = isOne ? await fileOf(source, id, flags) : null;
    const shown = file ? [listed(decodeRun(file))] : await source.list({ course, player, limit });
    if (file && flags.save !== undefined) save(flags.save, file);
    if (flags.json) console.log(printable(JSON.stringify({ version: 1, runs: shown })));
    else console.log(shown.map(describe).join('\n') || 'There are none.');
    if (flags.save !== undefined && !flags.json) console.log(printable(`Saved as ${flags.save}.`));
  } finally {
    await source.close();
  }
}

export function addRunsCommand(program: Command): void {
  program
    .command('runs')
    .description('list the runs that a server has kept, or save one as a file for a game, a scenario or a bot')
    .argument('[id]', 'only this run')
    .option('--data <dir>', 'the folder that serve was given', DEFAULT_DATA_FOLDER)
    .addOption(databaseOption())
    .addOption(new Option('--recording <file>', 'take the runs from this recording instead').conflicts('data'))
    .option('--course <name>', 'only this course')
    .option('--player <who>', 'only the player with this name, id or tag')
    .option('--limit <n>', `at most this many (default: ${SHOWN_BY_DEFAULT})`, wholeNumber(1, 1e6))
    .option('--save <file>', `write the run with that id, or else the fastest with no fault, as ${RUN_EXTENSION}`)
    .option('--json', 'print JSON')
    .action(runs);
}
