import type { Course } from '../course/course.js';
import type { Run } from '../run/run.js';
import type { Cheat } from '../simulation/cheats/cheats.js';
import { changesSince, checkRun } from '../simulation/runs/fit.js';
import { InputError } from '../text/input-error.js';
import { printable } from '../text/terminal.js';
import { readRunFile } from '../workbench/run-files.js';

/** The files of `--run`, checked against the course, and the first also against `cheats`. */
export function readRunsFor(course: Course, files: string[], cheats: (Cheat | null)[] = []): Run[] {
  return files.map((file, index) => {
    const run = readRunFile(file);
    try {
      for (const cheat of new Set([null, ...(index === 0 ? cheats : [])])) checkRun(course, run, cheat);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
    }
    const changes = changesSince(course, run);
    if (changes) console.error(printable(`${file}: ${changes}`));
    return run;
  });
}
