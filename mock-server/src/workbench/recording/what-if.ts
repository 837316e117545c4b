import type { Course } from '../../course/course.js';
import type { Tuning } from '../../course/tuning.js';
import type { State } from '../../protocol/state.js';
import type { Race } from '../../race/race.js';
import type { RacerResult } from '../../race/race-report.js';
import type { Referee } from '../../referee/referee.js';
import type { Violation } from '../../referee/violation.js';
import { InputError } from '../../text/input-error.js';
import type { RecordedRace } from './read.js';
import { type Replay, Rerun, replay, type VerdictListener } from './replay.js';

/** About what a correction takes to arrive and be carried out. Faults within it are one strike. */
const CORRECTION_SECONDS = 1;

/**
 * One racer under other limits. The recorded game cannot react to them, so the referee only watches it, and this
 * turns what the referee reports into strikes.
 */
class Understudy {
  readonly violations: Violation[] = [];
  private readonly recordedStrikes: Violation[];
  /** The last correction that the recorded game carried out, and the sim at which it did. */
  private obeyed = 0;
  private obeyedAtSim = Number.NaN;
  /** The number that stands for it here, where only the clock earns corrections. */
  private correction = 0;
  private excusedUntilSim = Number.NEGATIVE_INFINITY;
  private awaitsRecordedCorrection = false;

  constructor(
    private readonly race: Race,
    private readonly referee: Referee,
    private readonly recorded: RacerResult,
  ) {
    this.recordedStrikes = recorded.violations.filter((violation) => violation.struck);
  }

  /** The state to judge, or null for one that was on its way while a correction was. */
  translate(state: State, arrival: number): State | null {
    // A game that is disqualified may freeze its racer in the air, or do anything else.
    if (this.recorded.outcome === 'disqualified' && arrival > (this.recordedStrikes.at(-1)?.at ?? 0)) return null;
    if (state.correction !== this.obeyed) {
      this.obeyed = state.correction;
      this.obeyedAtSim = state.sim;
      this.correction = this.referee.corrections;
      this.excusedUntilSim = Number.NEGATIVE_INFINITY;
      this.awaitsRecordedCorrection = false;
    }
    return this.awaitsRecordedCorrection ? null : { ...state, correction: this.correction };
  }

  /** Returns whether the violation stands. */
  hear(violation: Violation): boolean {
    if (!violation.struck) {
      if (this.isExcused(violation)) return false;
      violation.struck = true;
      if (this.referee.strikes.add(violation.at)) this.race.disqualify(this.recorded.id, violation);
      this.excusedUntilSim = violation.sim + CORRECTION_SECONDS;
      const next = this.recordedStrikes[this.obeyed];
      const wasCorrected = next && !(this.recorded.outcome === 'disqualified' && next === this.recordedStrikes.at(-1));
      if (wasCorrected && next.sim <= this.excusedUntilSim) this.awaitsRecordedCorrection = true;
    }
    this.violations.push(violation);
    return true;
  }

  result(judged: RacerResult): RacerResult {
    const corrections = judged.strikes - (judged.outcome === 'disqualified' ? 1 : 0);
    const isUnknown = judged.outcome === 'dnf' && this.recorded.outcome === 'disqualified';
    const reason = isUnknown
      ? 'It was disqualified in the recorded race, so how it would end is unknown.'
      : judged.reason;
    return { ...judged, violations: this.violations, corrections, reason };
  }

  private isExcused({ sim }: Violation): boolean {
    // The move back to the checkpoint was the recorded server's order, not the racer's doing.
    const wasOrdered = sim === this.obeyedAtSim && !this.recordedStrikes.some((strike) => strike.sim === sim);
    return wasOrdered || sim < this.excusedUntilSim || this.referee.outcome === 'disqualified';
  }
}

function retuned(course: Course, tuning: Tuning, className: string | undefined): Course {
  if (className === undefined)
    return { ...course, tuning, classes: course.classes?.map(({ name }) => ({ name, tuning })) };
  if (className === '') return { ...course, tuning };
  if (!course.classes?.some(({ name }) => name === className))
    throw new InputError(`This race had no class "${className}".`);
  return { ...course, classes: course.classes.map((each) => (each.name === className ? { ...each, tuning } : each)) };
}

/** What a server that enforces `tuning` would have decided about the recorded movement, in one class or in every one. */
export function replayWithTuning(
  recorded: RecordedRace,
  tuning: Tuning,
  listener?: VerdictListener,
  className?: string,
): Replay {
  const understudies = new Map<number, Understudy>();
  const watched = { ...recorded, header: { ...recorded.header, enforced: false } };
  const course = retuned(recorded.course, tuning, className);
  const rerun = new Rerun({ ...watched, course }, (racerId, verdict) => {
    const stands = verdict.type !== 'violation' || understudies.get(racerId)?.hear(verdict.violation) !== false;
    if (stands) listener?.(racerId, verdict);
  });
  const original = replay(recorded).report.racers;
  const entrants = rerun.race.ranked().filter(({ registration }) => !registration.pacer);
  for (const entrant of entrants) {
    const result = original.find(({ id }) => id === entrant.id);
    if (result) understudies.set(entrant.id, new Understudy(rerun.race, entrant.referee, result));
  }
  for (const input of recorded.inputs) {
    const understudy = input.kind === 'state' ? understudies.get(input.racerId) : undefined;
    if (input.kind === 'state' && understudy) {
      const state = understudy.translate(input.state, input.at);
      if (state) rerun.apply({ ...input, state });
    } else rerun.apply(input);
    // The race falls silent about a racer once it holds many watched violations, so it is left none.
    for (const { violations } of entrants) violations.length = 0;
  }
  const report = rerun.finish();
  const racers = report.racers.map((racer) => understudies.get(racer.id)?.result(racer) ?? racer);
  return rerun.describe({ ...report, enforced: true, racers });
}
