import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { hasDisplay, ToolError } from '../godot/index.js';
import { decodeRun, RUN_EXTENSION } from '../run/run-format.js';
import { InputError } from '../text/input-error.js';
import { junitOf } from '../text/junit.js';
import { printable } from '../text/terminal.js';
import { CHORES, type Evidence } from '../verify/chores.js';
import { Game } from '../verify/game.js';
import { INPUTS_EXTENSION } from '../verify/inputs.js';
import { plainVerdict, type Verdict } from '../verify/verdict.js';
import { databaseOption, moment, wholeNumber } from './arguments.js';
import { writeOutput } from './files.js';
import { type Source, type SourceFlags, withSources } from './verify-sources.js';

const EXIT_UNVERIFIED = 1;
const EXIT_UNCHECKED = 2;

interface VerifyFlags extends SourceFlags {
  project?: string;
  scene?: string;
  watch?: boolean;
  debugger?: string;
  save?: string;
  json?: boolean;
  junit?: string;
}

interface Outcome extends Verdict {
  id: string;
  name: string;
  course: string;
  time: number;
  file: string;
  /** That the check took. */
  seconds: number;
}

async function check(game: Game, evidence: Evidence, file: string): Promise<Outcome> {
  const { id, name, course, time } = decodeRun(evidence.run);
  const beganMs = performance.now();
  const verdict = await game.verify(evidence).catch((error) => {
    if (!(error instanceof ToolError)) throw error;
    return plainVerdict('unchecked', error.message);
  });
  return { id, name, course: course.name, time, ...verdict, file, seconds: (performance.now() - beganMs) / 1000 };
}

function describe({ status, id, name, course, time, reason }: Outcome): string {
  const title = `${status.padEnd(10)}  ${name}, ${time.toFixed(3)} s on ${course} (run ${id})`;
  return [title, ...(reason ? [`  ${reason}`] : [])].map(printable).join('\n');
}

function junitFor(outcomes: Outcome[]): string {
  const caseOf = ({ status, name, id, file, seconds, reason }: Outcome) => {
    const problem = { kind: status === 'unchecked' ? ('error' as const) : ('failure' as const), lines: [reason] };
    return { name: `${name} ${id}`, file, seconds, problem: status === 'verified' ? null : problem };
  };
  const courses = [...new Set(outcomes.map(({ course }) => course))];
  return junitOf(
    courses.map((name) => ({ name, cases: outcomes.filter(({ course }) => course === name).map(caseOf) })),
  );
}

async function save(sources: Source[], folder: string): Promise<void> {
  for (const source of sources) {
    const evidence = await source.read();
    if (!evidence) continue;
    const path = join(folder, decodeRun(evidence.run).id.replace(/[^\w-]/g, '_'));
    writeOutput(path + RUN_EXTENSION, evidence.run);
    writeOutput(path + INPUTS_EXTENSION, evidence.inputs);
    console.log(printable(`Saved ${path}${RUN_EXTENSION} and its ${INPUTS_EXTENSION}`));
  }
}

async function play(sources: Source[], { project = '.', scene, watch, json, junit, ...flags }: VerifyFlags) {
  if (watch && sources.length > 1)
    throw new InputError(`--watch plays one run, and there are ${sources.length}. Choose with --run or --limit 1.`);
  if (watch && !hasDisplay()) throw new InputError('--watch needs a screen, and this machine has none.');
  if (junit !== undefined && !/\.xml$/i.test(junit)) throw new InputError(`--junit writes XML, and ${junit} is none.`);
  const onLine = watch ? (line: string) => console.error(printable(line)) : undefined;
  const game = await Game.open(project, CHORES, { scene, watch, debugger: flags.debugger, onLine });
  const outcomes: Outcome[] = [];
  for (const { read, place } of sources) {
    const evidence = await read();
    if (!evidence) continue;
    const outcome = await check(game, evidence, place);
    outcomes.push(outcome);
    if (!json) console.log(describe(outcome));
  }
  const count = (wanted: Verdict['status']): number => outcomes.filter(({ status }) => status === wanted).length;
  if (json) console.log(printable(JSON.stringify({ version: 1, runs: outcomes })));
  else if (outcomes.length > 1) console.log(`\nVerified: ${count('verified')} of ${outcomes.length}.`);
  if (junit !== undefined) writeOutput(junit, junitFor(outcomes));
  if (count('verified') < outcomes.length)
    process.exitCode = count('unverified') > 0 ? EXIT_UNVERIFIED : EXIT_UNCHECKED;
}

async function verify(paths: string[], flags: VerifyFlags): Promise<void> {
  if (paths.length === 0 && flags.database === undefined)
    throw new InputError("Name a run's file, a folder of them, or a server's data folder or --database.");
  await withSources(paths, flags, (sources) => (flags.save ? save(sources, flags.save) : play(sources, flags)));
}

export function addVerifyCommand(program: Command): void {
  const saving = new Option('--save <dir>', 'play nothing, and write each run and its inputs to this folder');
  const editor = new Option('--debugger [address]', "watch with the editor's debugger").preset('tcp://127.0.0.1:6007');
  program
    .command('verify')
    .description("play runs' inputs in the game itself, and say whether it makes the same runs")
    .argument('[runs...]', "a run's file, a folder of them, or a server's data folder")
    .option('--project <dir>', 'the Godot project (default: this folder)')
    .option('--scene <path>', "the scene to start, in place of the run's own")
    .option('--inputs <file>', `the inputs of a run's file (default: the ${INPUTS_EXTENSION} beside it)`)
    .addOption(databaseOption())
    .option('--run <id>', 'of a data folder, only this run')
    .option('--course <name>', 'only those on this course')
    .option('--player <who>', 'only those of the player with this name, id or tag')
    .option('--since <when>', 'only those from then on: an age such as 7d, or a date and time', moment)
    .option('--limit <n>', 'only the newest so many', wholeNumber(1, 1e9))
    .option('--watch', 'play the run in a window')
    .addOption(editor.implies({ watch: true }))
    .option('--json', 'print JSON')
    .option('--junit <file>', 'write JUnit XML')
    .addOption(saving.conflicts(['watch', 'json', 'junit']))
    .action(verify);
}
