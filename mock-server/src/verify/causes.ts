import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { distance } from '../course/vector.js';
import { markOf, partsThatDiffer } from '../run/course-mark.js';
import type { Run } from '../run/run.js';
import type { Trace } from './trace.js';

/** Two replays on one machine that are farther apart than this did not do the same. */
const SAME_METERS = 1e-4;
/** A game may place its racer between two steps now and then. */
const MOVED_SHARE = 0.02;

const OTHER_INPUT =
  /\b(?:func (?:_input|_unhandled_input|_unhandled_key_input)|is_(?:physical_)?key_pressed|is_(?:joy|mouse)_button_pressed|get_joy_axis|get_\w*mouse_(?:position|velocity)|get_(?:accelerometer|gyroscope)|get_camera_[23]d)\b/;
const CHANCE = /\b(?:rand[fi]\w*|randomize|pick_random|shuffle|get_ticks_[mu]sec|get_unix_time_from_system)\b/;

/** Such as `res://player.gd has "randf"`, or null. */
function findInScripts(project: string, scripts: string[], pattern: RegExp): string | null {
  for (const script of scripts) {
    try {
      const code = readFileSync(join(project, script.replace('res://', '')), 'utf8').replace(/#.*/g, '');
      const found = pattern.exec(code);
      if (found) return `${script} has "${found[0]}"`;
    } catch {
      // A script that is built into its scene has no file.
    }
  }
  return null;
}

function differ(one: Trace, other: Trace): boolean {
  return one.path.some((place, at) => distance(place, other.path[at] ?? place) > SAME_METERS);
}

/** Why an honest run would not verify, from two replays of it. Sentences for the developer. */
export function likelyCause(run: Run, trace: Trace, again: Trace, project: string): string {
  if (differ(trace, again)) {
    const found = findInScripts(project, trace.scripts, CHANCE);
    const cause = `Likely cause: unseeded randomness or the wall clock, as two replays differ${found ? ` and ${found}` : ''}.`;
    return `${cause} Seed it from the room's race_seed, and count time in physics steps.`;
  }
  if (trace.movesBetweenSteps > MOVED_SHARE * trace.path.length)
    return 'Likely cause: the racer is moved or turned in _process. Do that in _physics_process.';
  const parts = trace.course ? partsThatDiffer(markOf(trace.course, run.className), run.course.mark) : [];
  if (parts.length > 0) return `Likely cause: the course has changed since the run, in its ${parts.join(' and ')}.`;
  if (trace.freeMovers.length > 0)
    return `Likely cause: ${trace.freeMovers[0]} moves by a clock of its own. Give it a GhostlineMover.`;
  const found = findInScripts(project, trace.scripts, OTHER_INPUT);
  if (found) {
    const cure = 'Read actions from Input in _physics_process, or list what it sets in recorded_properties.';
    return `Likely cause, if the run is honest: input that is read some other way, as ${found}. ${cure}`;
  }
  return (
    'If the run is honest and the controller has not changed, something steers the racer that is in neither ' +
    'recorded_actions nor recorded_properties, or a moving part has no GhostlineMover.'
  );
}
