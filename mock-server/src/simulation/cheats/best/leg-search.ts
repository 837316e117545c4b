import { gateAfter } from '../../../course/course.js';
import type { Vector } from '../../../course/vector.js';
import { pointInGate } from '../../bodies/gate-aim.js';
import { legIndex, surveyOf } from '../../bodies/survey.js';
import type { Random } from '../../random.js';
import { Attempt, type Outcome } from './attempt.js';
import { raceHonestly } from './honest-leg.js';
import { plansOverWall } from './over-wall.js';
import type { Arena } from './pilot.js';
import { type Plan, Planner } from './plan.js';
import { legBetween, type StraightLeg } from './straight-line.js';
import { HUNCHES, oddnessOf, PLAIN, pick } from './style.js';

/** Of equal runs, the one with fewer tricks wins, so that a report names those that gain. */
const SECONDS_PER_ODDITY = 0.002;
const SECONDS_PER_STRIKE = 0.01;
/** For how long speed that is carried through a gate may last. */
const CARRY_SECONDS = [1, 4];
/** An attempt that is this far behind the best is given up. */
const PATIENCE_SECONDS = 1.5;
/** While no way is known, it tries this many times more, and an attempt may take this many times the straight line. */
const PERSISTENCE = 4;
const LEAST_LEG_SECONDS = 10;
const LURES_TRIED_FIRST = 4;
const HUNCH_SHARE_LATER = 0.25;

/** An attempt, with the one before it. Those that are through their gates chain up to a run. */
export interface Result extends Outcome {
  plan: Plan;
  before: Result | null;
}

/** Searches for the best ways through one gate, by varying those that did best so far. */
export class LegSearch {
  /** The earliest through the gate, the best for the speed that it carries, and the earliest with a floor under it. */
  private readonly best: { result: Result; seconds: number }[] = [];
  private farthest: { result: Result; secondsLeft: number } | null = null;
  private readonly planner: Planner;
  private readonly straight: StraightLeg;

  constructor(
    private readonly arena: Arena,
    private readonly line: StraightLeg[],
    private readonly passed: number,
    private readonly entries: Result[],
    private readonly random: Random,
  ) {
    this.straight = line[passed] as StraightLeg;
    this.planner = new Planner(arena.course, passed, (entries[0] as Result).pose.position, this.straight.aim, random);
  }

  /** The ways that the next leg should start from, the earliest first. `proven` have won at this gate before. */
  run(tries: number, proven: Plan[]): Result[] {
    const { random, planner } = this;
    for (const entry of this.entries) for (const plan of proven) this.attempt(entry, plan);
    this.tryFirstGuesses(proven.length === 0 ? 1 : HUNCH_SHARE_LATER);
    for (let count = 0; count < tries * (this.best.length > 0 ? 1 : PERSISTENCE); count++) {
      const failed = this.farthest?.result;
      const mends = failed && (this.best.length === 0 || random.chance(0.15));
      const parent = mends ? failed : pick(this.results, random);
      const entry = random.chance(0.8) ? (parent.before as Result) : pick(this.entries, random);
      this.attempt(entry, mends ? planner.mend(parent.plan, parent.pose.position) : planner.vary(parent.plan));
    }
    if (this.best.length === 0) this.fallBack(this.entries[0] as Result);
    return this.results;
  }

  private get results(): Result[] {
    return [...new Set(this.best.flatMap(({ result }) => result))];
  }

  private tryFirstGuesses(hunchShare: number): void {
    const { course } = this.arena;
    const { aim, vias } = this.straight;
    const direct: Plan = { style: PLAIN, vias, aim, waitSeconds: 0 };
    const first = this.entries[0] as Result;
    for (const entry of this.entries) {
      if (entry === first || hunchShare === 1) this.attempt(entry, direct);
      if (oddnessOf(entry.plan.style) > 0)
        this.attempt(entry, { ...direct, style: { ...entry.plan.style, opening: 'nothing' } });
    }
    if (this.best.length === 0) {
      for (const plan of plansOverWall(course, first.pose.position, direct)) this.attempt(first, plan);
      const middle = pointInGate(gateAfter(course, this.passed), 0);
      const surveyed = surveyOf(course)?.legs[legIndex(course, this.passed)]?.waypoints ?? vias;
      for (const gait of ['run', 'hop'] as const)
        this.attempt(first, { ...direct, style: { ...PLAIN, gait }, vias: [...surveyed], aim: middle });
    }
    const tryAll = (plans: Plan[]): void => {
      for (const plan of plans) if (this.random.chance(hunchShare)) this.attempt(pick(this.entries, this.random), plan);
    };
    tryAll(this.planner.lures.slice(0, LURES_TRIED_FIRST).map((lure) => this.planner.by(direct, lure)));
    const known = this.best[0]?.result.plan ?? direct;
    const hunches = HUNCHES.filter(({ ending }) => !ending || this.passed === this.line.length - 1);
    tryAll(hunches.map((hunch) => ({ ...(hunch.gait ? direct : known), style: { ...PLAIN, ...hunch } })));
  }

  private attempt(before: Result, plan: Plan): void {
    const patient = before.pose.sim + LEAST_LEG_SECONDS + PERSISTENCE * this.straight.seconds;
    const latestSim = this.best[0] ? this.best[0].result.pose.sim + PATIENCE_SECONDS : patient;
    const outcome = new Attempt(this.arena, before, plan).run(Math.min(latestSim, this.arena.course.timeLimitSeconds));
    this.consider({ ...outcome, plan, before });
  }

  private fallBack(before: Result): void {
    const outcome = raceHonestly(this.arena, before, this.arena.course.timeLimitSeconds, this.random);
    this.consider({ ...outcome, plan: { ...before.plan, style: PLAIN, vias: [], aim: this.straight.aim }, before });
  }

  private consider(result: Result): void {
    const { pose, plan, speed, mark } = result;
    if (!result.isThrough || !mark.tape) {
      const secondsLeft = this.secondsTo(this.straight, pose.position);
      if (secondsLeft < (this.farthest?.secondsLeft ?? Number.POSITIVE_INFINITY))
        this.farthest = { result, secondsLeft };
      return;
    }
    const { split, corrections } = mark.tape;
    const next = this.line[this.passed + 1];
    const onward = next ? pose.sim - split.sim + this.secondsTo(next, pose.position) : 0;
    const seconds = split.time + onward + SECONDS_PER_ODDITY * oddnessOf(plan.style) + SECONDS_PER_STRIKE * corrections;
    const carried = next ? Math.max(0, speed / this.arena.tuning.maxHorizontalSpeed - 1) : 0;
    const isAloft = next && (pose.isAirborne || pose.overhangSeconds > 0 || plan.style.gait === 'float');
    [
      seconds,
      ...CARRY_SECONDS.map((lasts) => seconds - lasts * carried),
      seconds + (isAloft ? LEAST_LEG_SECONDS : 0),
    ].forEach((score, at) => {
      if (score < (this.best[at]?.seconds ?? Number.POSITIVE_INFINITY)) this.best[at] = { result, seconds: score };
    });
  }

  private secondsTo({ aim }: StraightLeg, from: Vector): number {
    return legBetween(this.arena.course, this.arena.tuning, from, aim).seconds;
  }
}
