import { existsSync, readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { isResourceFile, readTuningFile } from '../course/course-file.js';
import { isLoadRacer, isTester } from '../race/racer.js';
import { InputError } from '../text/input-error.js';
import { formatTable, printable } from '../text/terminal.js';
import { calibrate } from '../workbench/calibration/calibrate.js';
import { moveProperties, resourceProperties, resourceText } from '../workbench/calibration/resource-text.js';
import { RECORDING_EXTENSION } from '../workbench/recording/format.js';
import { type RecordedRace, readRecording } from '../workbench/recording/read.js';
import { filesIn, writeOutput } from './files.js';

/** About ten hours of one racer. Each is judged some hundred times. */
const MAX_INPUTS = 500_000;

interface CalibrateFlags {
  out?: string;
  course?: string;
  class?: string;
  json?: boolean;
}

/** In a folder, one file that a crash left unreadable does not stop the rest. */
function* racesAt(path: string): Generator<RecordedRace> {
  const files = filesIn(path, [RECORDING_EXTENSION], 1);
  if (!files) yield* readRecording(path);
  if (files?.length === 0) throw new InputError(`${path}: it holds no recording. Race on \`ghostline serve\` first.`);
  for (const file of files ?? []) {
    try {
      yield* readRecording(file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(printable(`Skipped ${error.message}`));
    }
  }
}

/** Bots' states are dropped at once, as they are most of a recording. */
function gather(paths: string[], { course, class: className }: CalibrateFlags): RecordedRace[] {
  const races: RecordedRace[] = [];
  let count = 0;
  for (const path of paths) {
    for (const race of racesAt(path)) {
      if (course !== undefined && race.course.name !== course) continue;
      const all = race.header.entrants;
      if (all.some(isLoadRacer) && !all.some(isTester)) continue;
      const entrants = all.filter((each) => className === undefined || (each.className ?? '') === className);
      const people = new Set(entrants.filter(isTester).map(({ id }) => id));
      const inputs = race.inputs.filter((input) => !('racerId' in input) || people.has(input.racerId));
      races.push({ ...race, header: { ...race.header, entrants }, inputs });
      count += inputs.length;
      if (count > MAX_INPUTS) throw new InputError(`The recordings hold over ${MAX_INPUTS} states. Name fewer.`);
    }
  }
  if (races.length === 0 && course === undefined) throw new InputError('No recording is of a person.');
  if (races.length === 0) throw new InputError(`No recording is of a course named ${JSON.stringify(course)}.`);
  if (className === undefined) return races;
  const inClass = races.filter(({ header }) => header.entrants.length > 0);
  if (inClass.length > 0) return inClass;
  throw new InputError(`Nobody in the recordings raced in a class named ${JSON.stringify(className)}.`);
}

/** Nothing is replaced unless it was named, and is a tuning. */
function chooseOutput(out: string | undefined): { file: string; replaced?: string } {
  if (out === undefined) {
    let file = 'tuning.tres';
    for (let number = 2; existsSync(file); number++) file = `tuning-${number}.tres`;
    return { file };
  }
  if (!isResourceFile(out)) throw new InputError(`${out}: Godot opens a tuning only if its name ends in .tres.`);
  if (!existsSync(out)) return { file: out };
  // The largest scale, so that a 2D tuning is within its bounds too.
  readTuningFile(out, 1e6);
  return { file: out, replaced: readFileSync(out, 'utf8') };
}

function calibrateFiles(paths: string[], flags: CalibrateFlags): void {
  const { file, replaced } = chooseOutput(flags.out);
  const races = gather(paths, flags);
  const calibration = calibrate(races);
  const { tuning, pixelsPerMeter, seconds, warnings, trials } = calibration;
  writeOutput(file, resourceText(tuning, pixelsPerMeter, replaced));
  if (flags.json) console.log(JSON.stringify({ version: 1, file, ...calibration }));
  else {
    const courses = [...new Set(races.map(({ course }) => course.name))].join(', ');
    console.log(printable(`From ${seconds.toFixed(0)} s of movement on ${courses}; races: ${races.length}.`));
    const unit = pixelsPerMeter === null ? 'Value (metres)' : 'Value (pixels)';
    console.log(`\n${formatTable(['Property', unit], resourceProperties(tuning, pixelsPerMeter))}\n`);
    for (const move of tuning.moves ?? []) {
      const [[, name] = [], ...properties] = moveProperties(move, pixelsPerMeter);
      console.log(printable(`Move ${name}: ${properties.map((property) => property.join(' ')).join(', ')}`));
    }
    console.log(`${tuning.moves?.length ? '\n' : ''}Cheats tried against this tuning:`);
    for (const { text } of trials) console.log(printable(`- ${text}`));
    console.log('');
    const use = flags.class
      ? `give it to ${JSON.stringify(flags.class)} in the GhostlineCourse's classes`
      : "make it the GhostlineCourse's tuning";
    console.log(printable(`Wrote ${file}. Put it in your project, and ${use}.`));
  }
  for (const warning of warnings) console.error(printable(warning));
}

export function addCalibrateCommand(program: Command): void {
  program
    .command('calibrate')
    .description('derive a tuning from recordings of honest play')
    .argument('<files...>', 'recordings, or folders of them, such as the --data folder of serve')
    .option('--out <file>', 'the GhostlineTuning to write (default: tuning.tres, numbered if that exists)')
    .option('--course <name>', 'use only the races on this course')
    .option('--class <name>', 'use only the racers of this class, or with "" those of none')
    .option('--json', 'print the tuning, in metres, its trials and the warnings as JSON')
    .action(calibrateFiles);
}
