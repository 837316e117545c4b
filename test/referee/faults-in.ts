import type { Course } from '../../mock-server/src/course/course.js';
import type { Tuning } from '../../mock-server/src/course/tuning.js';
import type { State } from '../../mock-server/src/protocol/state.js';
import { createMovementJudge } from '../../mock-server/src/referee/movement.js';
import type { Fault } from '../../mock-server/src/referee/violation.js';

/** Every fault in a run's movement. Cuts are taken on trust. */
export function faultsIn(
  { course, states }: { course: Course; states: State[] },
  tuning: Tuning,
): (Fault & { state: State })[] {
  const judge = createMovementJudge(course, tuning);
  const faults: (Fault & { state: State })[] = [];
  let previous: State | null = null;
  for (const state of states) {
    if (!previous || previous.cuts !== state.cuts) judge.restart(state, previous ? 'teleporter' : 'start');
    else {
      const fault = judge.judge(previous, state);
      if (fault) faults.push({ ...fault, state });
      if (fault) judge.restart(state, 'violation');
    }
    previous = state;
  }
  return faults;
}
