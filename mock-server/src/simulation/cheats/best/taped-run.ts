import type { Course } from '../../../course/course.js';
import { type State, stateAt } from '../../../protocol/state.js';
import type { BestRun, Findings } from './search.js';

/** Past the finish it keeps sending, as a game does, so that a stall there is not taken for lasting lag. */
const IDLE_SECONDS = 0.125;

/** Sends the states of a run that was searched for, each when its sim has come. */
export class TapedRun {
  readonly falls = 0;
  readonly findings: Findings;
  private ticks = 0;
  private sent = 0;
  private last: State;

  constructor(
    private readonly course: Course,
    private readonly run: BestRun,
  ) {
    this.findings = run.findings;
    this.last = stateAt(course.start);
  }

  get simTime(): number | null {
    return this.run.finishSim;
  }

  get trueTime(): number | null {
    return this.run.finishSim;
  }

  frame(): void {
    this.ticks++;
  }

  takeStates(): State[] | null {
    const { states, finishSim } = this.run;
    const sim = this.ticks / this.course.tickRate;
    const first = this.sent;
    while ((states[this.sent]?.sim ?? Number.POSITIVE_INFINITY) <= sim) this.sent++;
    const due = states.slice(first, this.sent);
    if (finishSim !== null && first === states.length && sim - this.last.sim >= IDLE_SECONDS)
      due.push({ ...this.last, sim });
    this.last = due.at(-1) ?? this.last;
    return due.length > 0 ? due : null;
  }

  /** Its tape already holds the answer to each strike that it meant to earn. */
  correct(): boolean {
    return false;
  }
}
