import type { Course } from '../../../course/course.js';
import type { State } from '../../../protocol/state.js';
import { InputError } from '../../../text/input-error.js';
import type { Random } from '../../random.js';
import { LegSearch, type Result } from './leg-search.js';
import type { Arena } from './pilot.js';
import type { Plan } from './plan.js';
import { Sparring, statesOn } from './sparring.js';
import { type StraightLeg, straightLineOf } from './straight-line.js';
import { PLAIN } from './style.js';

/** Each time that a leg is searched, beyond the first guesses. */
const TRIES = 10;
/** How many of the plans that won at a gate are tried there again. */
const PROVEN_PLANS = 3;
/** A course with more legs shares the effort of this many. */
const FULLY_SEARCHED_LEGS = 40;
const MOST_LEGS = 2000;

/** What the cheat made of the way to one gate. */
export interface LegFinding {
  /** From 1. */
  lap: number;
  gate: number;
  /** Between the official times of two gates. */
  seconds: number;
  /** At the tuning's speed, along the shortest line through all the gates and teleporters. */
  straightSeconds: number;
  /** Across the ground, in m/s. */
  topSpeed: number;
  tricks: string[];
}

export interface Findings {
  /** Of the whole race. */
  straightSeconds: number;
  /** The gate through which it found no way, where `legs` then end. */
  blockedGate: number | null;
  legs: LegFinding[];
}

export interface BestRun {
  states: State[];
  /** The sim at the finish, or null if it found no way there. */
  finishSim: number | null;
  findings: Findings;
}

function chainOf(last: Result): Result[] {
  const chain: Result[] = [];
  for (let result = last; result.before; result = result.before) chain.push(result);
  return chain.reverse();
}

const rounded = (value: number): number => Math.round(value * 1000) / 1000;
const timeOf = (result: Result | null): number => result?.mark.tape?.split.time ?? 0;

/** The best ways to the start and through each gate, as far as one pass along the course came. */
type Pass = Result[][];

const lastOf = (pass: Pass): Result => pass.at(-1)?.[0] as Result;

/**
 * What pays in one leg can cost in the next, as it changes when a mover is met. So after the first pass it goes back to
 * any gate of its best, and races on from there.
 */
function searchPasses(arena: Arena, line: StraightLeg[], start: Result, effort: number, random: Random): Pass {
  const proven: Plan[][] = arena.course.gates.map(() => []);
  let legsLeft = effort * Math.min(line.length, FULLY_SEARCHED_LEGS);
  const goOn = (pass: Pass): Pass => {
    for (let passed = pass.length - 1; passed < line.length; passed++) {
      const plans = proven[passed % proven.length] as Plan[];
      const results = new LegSearch(arena, line, passed, pass[passed] as Result[], random).run(TRIES, plans);
      legsLeft--;
      if (results.length === 0) break;
      plans.splice(
        0,
        PROVEN_PLANS,
        ...[...new Set([...results.map(({ plan }) => plan), ...plans])].slice(0, PROVEN_PLANS),
      );
      pass.push(results);
    }
    return pass;
  };
  let best = goOn([[start]]);
  while (legsLeft > 0) {
    const pass = goOn(best.slice(0, 1 + Math.floor(random.next() ** 2 * Math.min(best.length, line.length))));
    const isFaster = pass.length === best.length && timeOf(lastOf(pass)) < timeOf(lastOf(best));
    if (pass.length > best.length || isFaster) best = pass;
  }
  return best;
}

/** The fastest run that it can find which the referee accepts. It searches each leg about `effort` times. */
export function searchBestRun(course: Course, effort: number, random: Random): BestRun {
  const { tuning, gates, laps } = course;
  if (!tuning?.maxHorizontalSpeed)
    throw new InputError('The cheat "best" needs limits to search within. Give the course a GhostlineTuning.');
  if (laps * gates.length > MOST_LEGS) {
    throw new InputError(
      `The cheat "best" searches at most ${MOST_LEGS} gates over all laps. Export the course with fewer laps.`,
    );
  }
  const arena = { course, tuning, sparring: new Sparring(course) };
  const line = straightLineOf(course, tuning);
  const velocity = { x: 0, y: 0, z: 0 };
  const pose = { sim: 0, position: course.start, velocity, isAirborne: false, overhangSeconds: 0, hasArrived: false };
  const plan = { style: PLAIN, vias: [], aim: course.start, waitSeconds: 0 };
  const start = {
    mark: arena.sparring.now,
    pose,
    plan,
    before: null,
    isThrough: true,
    speed: 0,
    topSpeed: 0,
    tricks: [],
  };
  const last = lastOf(searchPasses(arena, line, start, effort, random));
  const legs = chainOf(last).map((result, passed) => ({
    lap: Math.floor(passed / gates.length) + 1,
    gate: passed % gates.length,
    seconds: rounded(timeOf(result) - timeOf(result.before)),
    straightSeconds: rounded(line[passed]?.seconds ?? 0),
    topSpeed: rounded(result.topSpeed),
    tricks: result.tricks,
  }));
  return {
    states: statesOn(last.mark.tape),
    finishSim: legs.length === line.length ? (last.mark.tape?.split.sim ?? null) : null,
    findings: {
      straightSeconds: rounded(line.reduce((sum, { seconds }) => sum + seconds, 0)),
      blockedGate: legs.length < line.length ? legs.length % gates.length : null,
      legs,
    },
  };
}
