import type { State } from '../protocol/state.js';
import { Referee, type Verdict } from '../referee/referee.js';
import type { Timing } from '../referee/timing.js';
import { type Contender, type RaceReport, type RacerResult, type RaceSetup, resultsOf } from './race-report.js';
import { compareRacers } from './ranking.js';

const AFTER_FIRST_FINISH_SECONDS = 30;
/** A live link echoes a probe about twice a second. */
const LINK_DOWN_SECONDS = 1.5;
const GRACE_SECONDS = 30;
const BACKLOG_SECONDS = 5;
/** `watch` with a wrong tuning reports every state; the first ones tell the story. */
const MAX_VIOLATIONS_KEPT = 200;
const NEVER = Number.POSITIVE_INFINITY;

/** What reached the server, and when: `at` counts from the start. A recording is a list of these. */
export type RaceInput =
  | { kind: 'state'; at: number; racerId: number; state: State }
  | { kind: 'roundTrip'; at: number; racerId: number; seconds: number }
  | { kind: 'retire'; at: number; racerId: number; reason: string }
  | { kind: 'stop'; at: number; reason: string };

interface Runner extends Contender {
  heardAt: number;
  /** Set once the race has closed on a racer whose link was down. */
  graceUntil: number;
}

/** One race from start to results. The same inputs give the same verdicts, however often it is advanced. */
export class Race {
  report: RaceReport | null = null;
  private readonly runners = new Map<number, Runner>();
  private closesAt: number;
  private closed = false;
  private now = Number.NEGATIVE_INFINITY;
  private dueAt: number;

  constructor(
    readonly setup: RaceSetup,
    private readonly tell: (racerId: number, verdict: Verdict) => void,
    makeTiming?: () => Timing,
  ) {
    this.closesAt = setup.course.timeLimitSeconds;
    this.dueAt = this.closesAt;
    for (const entrant of setup.entrants) {
      const rules = entrant.pacer ? { ...setup, enforced: false } : setup;
      const referee = new Referee(rules, (verdict) => this.hear(runner, verdict), makeTiming?.());
      referee.bestRoundTripSeconds = entrant.roundTripSeconds;
      const runner: Runner = { entrant, referee, violations: [], heardAt: 0, graceUntil: NEVER };
      this.runners.set(entrant.id, runner);
    }
  }

  refereeOf(racerId: number): Referee | undefined {
    return this.runners.get(racerId)?.referee;
  }

  ranked(): Contender[] {
    return [...this.runners.values()].sort((a, b) => compareRacers(this.setup.course, a.referee, b.referee));
  }

  /** As things stand; final once `report` is set. */
  results(): RacerResult[] {
    return resultsOf(this.ranked(), this.setup.enforced);
  }

  apply(input: RaceInput): void {
    this.advance(input.at);
    if (this.report) return;
    this.now = input.at;
    if (input.kind === 'stop') {
      for (const { referee } of this.runners.values()) referee.retire(input.reason);
      this.end();
      return;
    }
    const runner = this.runners.get(input.racerId);
    if (!runner) return;
    const { referee } = runner;
    runner.heardAt = input.at;
    if (this.closed) runner.graceUntil = Math.min(runner.graceUntil, input.at + BACKLOG_SECONDS);
    if (input.kind === 'retire') referee.retire(input.reason);
    else if (input.kind === 'state') this.receive(runner, input.state);
    else referee.bestRoundTripSeconds = Math.min(referee.bestRoundTripSeconds, input.seconds);
    if (this.closed || referee.outcome !== 'racing') this.dueAt = input.at;
    else this.dueAt = Math.min(this.dueAt, referee.heldUntil);
  }

  advance(at: number): void {
    while (!this.report && this.dueAt <= at) {
      this.now = Math.max(this.now, this.dueAt);
      for (const { referee } of this.runners.values()) referee.release(this.now);
      if (this.now >= this.closesAt) this.close();
      const endsAt = this.endsAt();
      if (endsAt <= this.now) this.end();
      this.dueAt = Math.min(endsAt, this.nextDeadline());
    }
  }

  private receive(runner: Runner, state: State): void {
    // A grace is time to deliver the backlog, not more time to race.
    if (this.closed && state.sim > this.closesAt) this.timeOut(runner);
    runner.referee.receive(state, this.now);
  }

  private hear(runner: Runner, verdict: Verdict): void {
    if (verdict.type === 'finished') this.closesAt = Math.min(this.closesAt, this.now + AFTER_FIRST_FINISH_SECONDS);
    if (verdict.type === 'violation') {
      // A pace bot obeys no physics, so its faults would only bury the players'.
      const isWorthTelling = !runner.entrant.pacer && runner.violations.length < MAX_VIOLATIONS_KEPT;
      if (!verdict.violation.struck && !isWorthTelling) return;
      runner.violations.push(verdict.violation);
    }
    this.tell(runner.entrant.id, verdict);
  }

  private close(): void {
    for (const runner of this.runners.values()) {
      if (!this.closed) {
        const isLinkDown = this.now - runner.heardAt > LINK_DOWN_SECONDS;
        runner.graceUntil = this.now + (isLinkDown ? GRACE_SECONDS : 0);
      }
      if (runner.graceUntil <= this.now) this.timeOut(runner);
    }
    this.closed = true;
  }

  private timeOut({ referee }: Runner): void {
    referee.retire(`The race ended before you passed gate ${referee.progress.nextGateIndex}.`);
  }

  private endsAt(): number {
    let at = this.now;
    for (const { referee } of this.runners.values()) {
      if (referee.outcome === 'racing') return NEVER;
      at = Math.max(at, referee.finish?.finalAt ?? at);
    }
    return at;
  }

  private nextDeadline(): number {
    let at = this.closed ? NEVER : this.closesAt;
    for (const { referee, graceUntil } of this.runners.values()) {
      at = Math.min(at, referee.heldUntil, referee.outcome === 'racing' ? graceUntil : NEVER);
    }
    return at;
  }

  private end(): void {
    const { id, room, course, enforced } = this.setup;
    this.report = { id, room, course: course.name, enforced, seconds: Math.max(0, this.now), racers: this.results() };
  }
}
