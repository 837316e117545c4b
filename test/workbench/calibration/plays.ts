import { replayWithTuning } from '../../../mock-server/src/workbench/recording/what-if.js';

/** A played game's states as a race in `watch` on a clean link. */
export function asRace({ course, states }) {
  const entrants = [{ id: 1, name: 'Ada', playerId: 'ada', bot: false, pacer: false, roundTripSeconds: 0.02 }];
  const rules = { enforced: false, stallCreditSeconds: 3, protocol: 2 as const };
  return {
    header: { id: 'a', room: 'main', course: course.name, startedAt: '', entrants, ...rules },
    course,
    inputs: states.map((state) => ({ kind: 'state', at: state.sim + 0.01, racerId: 1, state })),
    verdicts: null,
    harness: null,
  };
}

/** As a server records a course that has no tuning yet. */
export const untuned = (run) => asRace({ ...run, course: { ...run.course, tuning: null } });

export const verdictOn = (run, tuning) => replayWithTuning(asRace(run), tuning).report.racers[0];
