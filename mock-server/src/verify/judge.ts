import { distance } from '../course/vector.js';
import { markOf, partsThatDiffer } from '../run/course-mark.js';
import type { Run } from '../run/run.js';
import { type Drift, driftsOf } from './drift.js';
import type { Inputs } from './inputs.js';
import { type Trace, timeOf } from './trace.js';
import { type Difference, describeDifference, plainVerdict, type Verdict } from './verdict.js';

/** For a run of up to a minute. A longer one has as much for each minute. */
export const DRIFT_BUDGET_SECONDS = 0.06;
/** The replay may finish this much later than the run. With the budget, that stays under 0.1 s. */
const LATE_SECONDS = 0.025;
/** Of the budget. Rounding stays far below it at any one anchor. */
const REAL_SHARE = 0.01;
/** Besides one step's way. It cannot add up, since no state moves the replay. */
const STATE_METERS = 0.05;
const DECISIVE_PARTS = ['gates', 'laps', 'start'];

/** The first raced state that the replay never came to, give or take a step. */
function firstStray({ states }: Run, { path, states: own }: Trace): Difference | null {
  // At a goal that stops the racer, the client sends a state where no step was.
  const sent = new Map(own.map((state) => [state.sim, state.position]));
  let at = 0;
  for (const { sim, position } of states) {
    while (at < path.length - 1 && (path[at]?.sim ?? 0) < sim - 1e-3) at++;
    const near = path.slice(Math.max(0, at - 1), at + 2);
    const strides = near.slice(1).map((place, index) => distance(place, near[index] ?? place));
    const places = [...near, ...[sent.get(sim) ?? []].flat()];
    const meters = Math.min(...places.map((place) => distance(place, position)));
    // A respawn is a stride too, so the shorter one counts.
    const limit = STATE_METERS + (strides.length > 0 ? Math.min(...strides) : 0);
    if (meters > limit) return { sim, position, meters, metersPerSecond: 0, degrees: 0 };
  }
  return null;
}

/** Why the game that played is not the run's at all, as a clause, or null. */
function misfitOf(run: Run, { problem, course, racerClass, path }: Trace): string | null {
  // A game may well pause, leave or quit at the finish.
  const hasEnded = (path.at(-1)?.sim ?? 0) >= (run.states.at(-2)?.sim ?? 0) && path.length > 0;
  if (problem !== '' && !hasEnded) return problem;
  if (!course || path.length === 0) return 'it had no course or no racer';
  if (course.name !== run.course.name) return `it loaded the course "${course.name}", not "${run.course.name}"`;
  if (racerClass !== run.className) return `its racer_class is "${racerClass}", not "${run.className}"`;
  const parts = partsThatDiffer(markOf(course, racerClass), run.course.mark).filter((part) =>
    DECISIVE_PARTS.includes(part),
  );
  return parts.length > 0 ? `its course differs from the run's in its ${parts.join(' and ')}` : null;
}

/** The first that is more than rounding, or else the one at which they come to more than the budget. */
function firstReal(drifts: Drift[], budget: number): Drift | undefined {
  let spent = 0;
  return (
    drifts.find(({ seconds }) => seconds > REAL_SHARE * budget) ??
    drifts.find(({ seconds }) => {
      spent += seconds;
      return spent > budget;
    })
  );
}

/** Whether the game, given the inputs, made the run. */
export function judge(run: Run, inputs: Inputs, trace: Trace): Verdict {
  const misfit = misfitOf(run, trace);
  if (misfit || !trace.course) return plainVerdict('unverified', `The game could not play the run: ${misfit}.`);
  const drifts = driftsOf(run, inputs, trace);
  const driftSeconds = drifts.reduce((sum, { seconds }) => sum + seconds, 0);
  const budget = DRIFT_BUDGET_SECONDS * Math.max(1, (run.states.at(-1)?.sim ?? 0) / 60);
  const stray = firstStray(run, trace);
  const unverified = (reason: string, difference: Difference | null): Verdict => ({
    status: 'unverified',
    reason,
    difference,
    driftSeconds,
  });
  if (stray || !(driftSeconds <= budget)) {
    const drift = firstReal(drifts, budget);
    const { sim, position, meters, metersPerSecond, degrees } = (
      drift && drift.sim < (stray?.sim ?? Infinity) ? drift : (stray ?? drifts[0])
    ) as Difference;
    const difference = { sim, position, meters, metersPerSecond, degrees };
    return unverified(describeDifference(difference), difference);
  }
  const [played, raced] = [timeOf(trace.states, trace.course, run.slot), run.splits.at(-1) ?? 0];
  if (played === null) return unverified('In the game, these inputs do not pass every gate.', null);
  if (played > raced + LATE_SECONDS)
    return unverified(`In the game, these inputs take ${played.toFixed(3)} s, not ${raced.toFixed(3)} s.`, null);
  return { status: 'verified', reason: '', difference: null, driftSeconds };
}
