import type { Command } from 'commander';
import type { Observer } from '../room/observer.js';
import { GameFailure, runGameRace } from '../server/game-race.js';
import { MAX_REPEATS, MAX_SEED } from '../simulation/seeds.js';
import { InputError } from '../text/input-error.js';
import { printable } from '../text/terminal.js';
import { type RaceRecorder, recordRacesTo } from '../workbench/recording/race-recorder.js';
import { missesIn } from '../workbench/scenario/expectations.js';
import { junitXml } from '../workbench/scenario/junit.js';
import type { Scenario } from '../workbench/scenario/scenario.js';
import { commandToReproduce, runVirtualTrial, type ScenarioResult, type Trial } from '../workbench/scenario/trial.js';
import { hasStandIns, STAND_INS } from '../workbench/scenario/unjudged.js';
import { wholeNumber } from './arguments.js';
import { writeOutput } from './files.js';
import { scenariosAt } from './scenario-files.js';
import { formatResult, Progress } from './test-progress.js';

interface TestFlags {
  seed?: number;
  repeat?: number;
  junit?: string;
  record?: string;
  json?: boolean;
}

function seedsOf({ document }: Scenario, { seed, repeat }: TestFlags): number[] {
  const length = repeat ?? (seed === undefined ? document.repeat : 1);
  return Array.from({ length }, (_, index) => ((seed ?? document.seed) + index) % (MAX_SEED + 1));
}

async function runTrial(
  scenario: Scenario,
  seed: number,
  progress: Progress,
  recorder: RaceRecorder | null,
): Promise<Trial> {
  const title = `${scenario.name}, seed ${seed}`;
  let { course } = scenario;
  const courseKeeper: Observer = {
    raceStarted: (setup) => {
      course ??= setup.course;
    },
  };
  const observers = [courseKeeper, ...(recorder ? [recorder.observer] : [])];
  const startedAtMs = performance.now();
  const trial = (misses: string[], race: Trial['race']): Trial => {
    const seconds = Math.round(performance.now() - startedAtMs) / 1000;
    return { seed, misses, reproduce: commandToReproduce(scenario.file, seed), seconds, race };
  };
  const onProgress = (text: string): void => progress.show(`${title}: ${text}`);
  progress.show(title);
  try {
    const race = scenario.racers.some(({ game }) => game)
      ? await runGameRace({ ...scenario.document, ...scenario, seed, observers, onProgress })
      : runVirtualTrial(scenario, seed, observers);
    await recorder?.annotate(race);
    return trial(missesIn(scenario, race, course), race);
  } catch (error) {
    if (error instanceof GameFailure) return trial([error.message], null);
    throw error;
  } finally {
    progress.clear();
    progress.advance();
  }
}

async function openRecorder([first, second]: Scenario[], file: string | undefined): Promise<RaceRecorder | null> {
  if (file === undefined || !first) return null;
  if (second) throw new InputError('--record takes the races of one scenario. Name only one.');
  return recordRacesTo(file, first.document.protocol, (message) => console.error(printable(message)));
}

async function test(paths: string[], flags: TestFlags): Promise<void> {
  const scenarios = paths.flatMap(scenariosAt);
  if (flags.junit !== undefined) {
    // `--junit *.yaml` would otherwise write over the first scenario.
    if (/\.(ya?ml|jsonc?)$/i.test(flags.junit)) throw new InputError(`--junit writes XML, and ${flags.junit} is none.`);
    // A path that cannot be written is found before the wait, and an old run's passes do not outlive a crash.
    writeOutput(flags.junit, '');
  }
  const recorder = await openRecorder(scenarios, flags.record);
  const progress = new Progress(scenarios.flatMap((scenario) => seedsOf(scenario, flags)).length);
  const print = flags.json ? console.error : console.log;
  const results: ScenarioResult[] = [];
  for (const scenario of scenarios) {
    const trials: Trial[] = [];
    for (const seed of seedsOf(scenario, flags)) trials.push(await runTrial(scenario, seed, progress, recorder));
    const { file, name } = scenario;
    const result = { file, name, passed: trials.every(({ misses }) => misses.length === 0), trials };
    results.push(result);
    if (hasStandIns(scenario)) console.error(printable(`${name}: ${STAND_INS}`));
    print(formatResult(result));
  }
  await recorder?.close();
  const failed = results.filter(({ passed }) => !passed).length;
  print(`\n${results.length - failed} passed, ${failed} failed`);
  if (flags.junit !== undefined) writeOutput(flags.junit, junitXml(results));
  if (flags.json) console.log(JSON.stringify({ version: 1, passed: failed === 0, scenarios: results }));
  if (failed > 0) process.exitCode = 1;
}

export function addTestCommand(program: Command): void {
  program
    .command('test')
    .description('run scenarios, and exit with 1 if a race is not as expected')
    .argument('<files...>', 'scenarios in YAML or JSON, or folders to search for them')
    .option('--seed <n>', "run this seed in place of the scenario's", wholeNumber(0, MAX_SEED))
    .option('--repeat <n>', 'run this many races of each, with rising seeds', wholeNumber(1, MAX_REPEATS))
    .option('--junit <file>', 'write JUnit XML')
    .option('--record <file>', "write a recording of one scenario's races")
    .option('--json', 'print the results as JSON')
    .action(test);
}
