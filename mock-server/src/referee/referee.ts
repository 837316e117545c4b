import { bodyProblem } from '../course/body.js';
import type { Course } from '../course/course.js';
import { lerp } from '../course/vector.js';
import type { Outcome } from '../protocol/server-messages.js';
import type { State } from '../protocol/state.js';
import { checkClockLead, checkClockRises, releaseTime } from './clock.js';
import { restsShortOfFinish, secondsToFinish } from './goal.js';
import { OfficialTime } from './official-time.js';
import { PathJudge } from './path-judge.js';
import { PauseDiscount } from './pause-discount.js';
import { Progress } from './progress.js';
import type { Checkpoint } from './respawn.js';
import { Strikes } from './strikes.js';
import { simTiming, type Timing } from './timing.js';
import type { Fault, Violation } from './violation.js';

const CORRECTION_REPEAT_SECONDS = 3;
const MAX_WAIT_SECONDS = 60;
/** Each state revises each open split. The longest backlog opens this many at four gates a second. */
const MOST_OPEN_SPLITS = 500;

export interface Rules {
  course: Course;
  /** False in `watch`, where only the clock earns strikes. */
  enforced: boolean;
  stallCreditSeconds: number;
}

export interface Correction {
  number: number;
  passed: number;
  wait: number;
  strikes: number;
  reason: string;
}

export type Verdict =
  | { type: 'accepted'; state: State; arrival: number }
  | { type: 'checkpoint'; passed: number; time: number; sim: number }
  | { type: 'alternative'; passed: number; which: number }
  | { type: 'missed'; gate: number }
  | { type: 'returned'; passed: number; sim: number }
  | { type: 'notice'; text: string }
  | { type: 'finished'; time: number }
  | { type: 'violation'; violation: Violation }
  | ({ type: 'correction' } & Correction)
  | { type: 'disqualified'; strikes: number; reason: string };

interface Arrival {
  state: State;
  arrival: number;
}

/** Judges one racer's race: states in, verdicts out. Every time counts from the start. */
export class Referee {
  outcome: Outcome = 'racing';
  /** Why the racer has no time. */
  reason = '';
  accepted: State | null = null;
  corrections = 0;
  bestRoundTripSeconds = Number.POSITIVE_INFINITY;
  readonly strikes = new Strikes();
  readonly progress: Progress;
  /** One for each gate passed, over all laps. */
  readonly splits: OfficialTime[] = [];
  /** With those of gates that a cut gave up, which a later cut may win back. */
  private readonly crossings: OfficialTime[] = [];
  private readonly path: PathJudge;
  private readonly held: Arrival[] = [];
  private readonly pauses = new PauseDiscount();
  private openSplits: OfficialTime[] = [];
  private leadSeconds = Number.NEGATIVE_INFINITY;
  private checkpoint: Checkpoint = { passed: 0, sim: 0 };
  private isBodyRefused = false;
  private pending: { correction: Correction; toldAt: number } | null = null;
  /** Of the call under way. */
  private verdicts: Verdict[] = [];

  constructor(
    private readonly rules: Rules,
    private readonly timing: Timing = simTiming,
  ) {
    this.progress = new Progress(rules.course);
    this.path = new PathJudge(rules.course);
  }

  get finish(): OfficialTime | null {
    return this.outcome === 'finished' ? (this.splits.at(-1) ?? null) : null;
  }

  /** When `release` is next due. */
  get heldUntil(): number {
    const first = this.held[0];
    return first ? releaseTime(first.state.sim) : Number.POSITIVE_INFINITY;
  }

  receive(received: State, arrival: number): Verdict[] {
    if (this.outcome === 'dnf' || this.outcome === 'disqualified') return [];
    const state = this.timing.stamp(received, arrival);
    const lead = checkClockLead(state.sim, arrival);
    if (!lead) this.noteArrival(state, arrival);
    if (state.correction !== this.corrections) this.repeatCorrection(arrival);
    else if (lead) this.punish(lead, state, arrival, lead.measured);
    else if (this.held.length > 0 || releaseTime(state.sim) > arrival) this.held.push({ state, arrival });
    else this.judge(state, arrival, arrival);
    return this.takeVerdicts();
  }

  /** Judges the states that arrived ahead of their time, and whose time has come. */
  release(now: number): Verdict[] {
    while (this.heldUntil <= now) {
      const { state, arrival } = this.held.shift() as Arrival;
      this.judge(state, arrival, now);
    }
    return this.takeVerdicts();
  }

  /** The server read nothing from `pausedAt` on, and what that held up may take until `recoveredAt` to arrive. */
  notePause(pausedAt: number, recoveredAt: number): void {
    this.pauses.notePause(pausedAt, recoveredAt);
    for (const split of this.openSplits) if (split.finalAt > pausedAt) split.awaitRecovery(recoveredAt);
  }

  retire(reason: string): void {
    if (this.outcome !== 'racing') return;
    this.outcome = 'dnf';
    this.reason = reason;
    this.held.length = 0;
  }

  disqualify(thirdStrike: Fault): void {
    this.outcome = 'disqualified';
    this.reason = `Third strike. ${thirdStrike.reason}`;
  }

  private takeVerdicts(): Verdict[] {
    const { verdicts } = this;
    this.verdicts = [];
    return verdicts;
  }

  private noteArrival(state: State, arrival: number): void {
    const { sim } = state;
    this.pauses.noteArrival(sim, arrival);
    if (!this.pending) this.leadSeconds = Math.max(this.leadSeconds, sim - arrival);
    if (this.openSplits.length === 0) return;
    for (const split of this.openSplits) split.noteArrival(state, arrival, this.pauses.discounted(sim, arrival));
    this.openSplits = this.openSplits.filter((split) => split.finalAt > arrival);
  }

  private judge(state: State, arrival: number, now: number): void {
    const previous = this.accepted;
    if (previous && state.sim <= previous.sim) {
      const fault = checkClockRises(state.sim, previous.sim);
      if (fault) this.punish(fault, state, now);
      return;
    }
    // Past the line a game does as it likes, and nothing is at stake.
    if (this.outcome === 'racing' && !this.follow(this.pending ? null : previous, state, arrival, now)) return;
    this.accepted = state;
    this.pending = null;
    this.verdicts.push({ type: 'accepted', state, arrival });
  }

  /** Returns whether the racer may be where `state` says. */
  private follow(previous: State | null, state: State, arrival: number, now: number): boolean {
    const overrunMeters = this.path.overrunMeters;
    const step = previous
      ? this.path.judge(previous, state, this.checkpoint)
      : this.path.judgePlacement(state, this.checkpoint);
    if (step.kind === 'fault') {
      if (this.rules.enforced || this.pending) {
        this.punish(step.fault, state, now);
        return false;
      }
      this.report(step.fault, state, now, false);
    }
    if (state.body) this.checkBody(state);
    if (step.kind === 'respawned') this.returnTo(step.passed, state);
    else if (previous && (step.kind === 'moved' || step.kind === 'fault')) {
      this.sweepGates(previous, state, arrival, Math.max(overrunMeters, this.path.overrunMeters));
    }
    return true;
  }

  /** A body that grows out of the tuning's range is judged as the nearest within it. */
  private checkBody({ body }: State): void {
    const text = this.isBodyRefused ? null : bodyProblem(body, this.rules.course.tuning);
    if (!text) return;
    this.isBodyRefused = true;
    this.verdicts.push({ type: 'notice', text });
  }

  private returnTo(passed: number, { sim }: State): void {
    const { progress, splits } = this;
    const before = progress.passed;
    progress.returnTo(passed);
    if (passed === before) return;
    this.checkpoint = { passed, sim: 0, alternatives: progress.alternatives };
    splits.length = Math.min(passed, before);
    for (const split of this.crossings.slice(before, passed)) splits.push(split);
    this.verdicts.push({ type: 'returned', passed, sim });
    if (passed < before) this.verdicts.push({ type: 'missed', gate: progress.nextGateIndex });
  }

  private sweepGates(from: State, to: State, arrival: number, overrunMeters: number): void {
    let share = this.progress.passNext(from.position, to.position, -1);
    for (; share !== null; share = this.progress.passNext(from.position, to.position, share)) {
      const sim = from.sim + share * (to.sim - from.sim);
      const position = lerp(from.position, to.position, share);
      const gained = this.path.headStart?.noteGate(this.progress.passed, share, { position, sim, overrunMeters });
      this.confirm(sim, sim + from.lag + share * (to.lag - from.lag), to, arrival, gained);
    }
    if (this.progress.misses(from.position, to.position) || this.stopsShort(to, arrival)) {
      this.verdicts.push({ type: 'missed', gate: this.progress.nextGateIndex });
    }
  }

  /** Finishes a racer that the game has stopped at its own goal. True if it is not at the finish, and is yet to be told. */
  private stopsShort(state: State, arrival: number): boolean {
    const { progress, rules } = this;
    if (!(state.atGoal || state.resting) || !progress.mayFinish) return false;
    const seconds = state.atGoal ? secondsToFinish(rules.course, state, this.path.movement) : null;
    if (seconds === null) return (state.atGoal || restsShortOfFinish(rules.course, state)) && progress.noteMiss();
    progress.pass();
    this.confirm(state.sim + seconds, state.sim + seconds + state.lag, state, arrival, this.path.headStart?.seconds);
    return false;
  }

  private confirm(sim: number, stamp: number, witness: State, arrival: number, headStartSeconds = 0): void {
    const { passed, isComplete, alternatives } = this.progress;
    const stallCreditSeconds = isComplete ? this.rules.stallCreditSeconds : Number.POSITIVE_INFINITY;
    const { bestRoundTripSeconds, leadSeconds } = this;
    const discountedArrival = this.pauses.discounted(witness.sim, arrival);
    const gainedSeconds = this.rules.enforced ? headStartSeconds : 0;
    const split = new OfficialTime({
      sim,
      gainedSeconds,
      stamp,
      arrival,
      discountedArrival,
      bestRoundTripSeconds,
      leadSeconds,
      stallCreditSeconds,
    });
    split.awaitRecovery(this.pauses.recoveredAt);
    split.noteArrival(witness, arrival, discountedArrival);
    this.splits.push(split);
    this.crossings[passed - 1] = split;
    if (this.openSplits.push(split) > MOST_OPEN_SPLITS) this.openSplits.shift();
    this.checkpoint = { passed, sim, alternatives };
    const which = alternatives.get(passed);
    if (which) this.verdicts.push({ type: 'alternative', passed, which });
    this.verdicts.push({ type: 'checkpoint', passed, time: split.provisional, sim });
    if (!isComplete) return;
    this.outcome = 'finished';
    this.verdicts.push({ type: 'finished', time: split.provisional });
  }

  private report(fault: Fault, { position, sim }: State, at: number, struck: boolean): void {
    this.verdicts.push({ type: 'violation', violation: { ...fault, position, sim, at, struck } });
  }

  private punish(fault: Fault, state: State, now: number, waitSeconds = 0): void {
    if (this.outcome !== 'racing') return;
    this.held.length = 0;
    const disqualifies = this.strikes.add(now);
    const strikes = this.strikes.total;
    this.report(fault, state, now, true);
    if (disqualifies) {
      this.disqualify(fault);
      this.verdicts.push({ type: 'disqualified', strikes, reason: this.reason });
      return;
    }
    // The client waits its lead out.
    if (waitSeconds > 0) this.leadSeconds = Number.NEGATIVE_INFINITY;
    const wait = Math.min(waitSeconds, MAX_WAIT_SECONDS);
    const correction = {
      number: ++this.corrections,
      passed: this.progress.passed,
      wait,
      strikes,
      reason: fault.reason,
    };
    this.progress.returnTo(correction.passed);
    this.pending = { correction, toldAt: now };
    this.verdicts.push({ type: 'correction', ...correction });
  }

  /** States that were in flight cost nothing; a client that goes on sending them has lost the correction. */
  private repeatCorrection(now: number): void {
    if (!this.pending || now - this.pending.toldAt < CORRECTION_REPEAT_SECONDS) return;
    this.pending.toldAt = now;
    this.verdicts.push({ type: 'correction', ...this.pending.correction });
  }
}
