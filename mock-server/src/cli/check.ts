import type { Command } from 'commander';
import {
  COURSE_FORMAT,
  courseFrom,
  isResourceFile,
  readTuningFile,
  TUNING_FORMAT,
  tuningFile,
  tuningFrom,
} from '../course/course-file.js';
import { looseWarning } from '../course/loose-share.js';
import { formatOf, readDocument, type Source, wrongFormat } from '../text/document.js';
import { InputError } from '../text/input-error.js';
import { normalJson } from '../text/normal-json.js';
import { printable } from '../text/terminal.js';
import { scenarioFrom } from '../workbench/scenario/scenario.js';
import { SCENARIO_FORMAT } from '../workbench/scenario/schema.js';
import { decimalNumber } from './arguments.js';

/** The normal form of each kind of document, by its `format`. */
const READERS: Record<string, (source: Source) => unknown> = {
  [COURSE_FORMAT]: (source) => {
    const course = courseFrom(source);
    const warning = looseWarning(course);
    if (warning) console.error(printable(`Warning: ${warning}`));
    return course;
  },
  [TUNING_FORMAT]: (source) => tuningFile(tuningFrom(source)),
  [SCENARIO_FORMAT]: (source) => scenarioFrom(source).document,
};

function normalForm(path: string, pixelsPerMeter: number | undefined): unknown {
  if (isResourceFile(path)) return tuningFile(readTuningFile(path, pixelsPerMeter));
  if (/\.t?scn$/i.test(path)) {
    throw new InputError(`${path}: this is a scene. Export its course with addons/ghostline/export_course.gd first.`);
  }
  const source = readDocument(path);
  const formats = Object.keys(READERS);
  const read = READERS[formatOf(source, formats) ?? ''];
  if (!read) throw wrongFormat(source, formats);
  return read(source);
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('read a course, tuning or scenario and print it in normal form, or name the line and cause of a flaw')
    .argument('<file>', 'JSON, YAML, or a tuning that Godot saved as .tres')
    .option('--pixels-per-meter <n>', "the scale of a 2D course's .tres", decimalNumber(0.001, 1e6))
    .option('--json', 'changes nothing: the normal form is JSON')
    .action((path: string, flags: { pixelsPerMeter?: number }) => {
      console.log(normalJson(normalForm(path, flags.pixelsPerMeter)));
    });
}
