import { type Course, gateAfter } from '../course/course.js';
import { distance } from '../course/vector.js';
import type { Outcome } from '../protocol/server-messages.js';
import type { Referee } from '../referee/referee.js';

const OUTCOME_ORDER: Record<Outcome, number> = { finished: 0, racing: 1, dnf: 2, disqualified: 3 };

function metersToNextGate(course: Course, { accepted, progress }: Referee): number {
  return distance(accepted?.position ?? course.start, gateAfter(course, progress.passed).center);
}

/** Finishers by official time, then the others by how far they got. */
export function compareRacers(course: Course, a: Referee, b: Referee): number {
  if (a.finish && b.finish) return a.finish.seconds - b.finish.seconds;
  return (
    OUTCOME_ORDER[a.outcome] - OUTCOME_ORDER[b.outcome] ||
    b.progress.passed - a.progress.passed ||
    metersToNextGate(course, a) - metersToNextGate(course, b)
  );
}
