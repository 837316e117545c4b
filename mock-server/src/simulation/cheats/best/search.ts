import type { Course } from '../../../course/course.js';
import type { State } from '../../../protocol/state.js';
import { InputError } from '../../../text/input-error.js';
import type { Random } from '../../random.js';
import { LegSearch, type Result } from './leg-search.js';
import type { Plan } from './plan.js';
import { Sparring, statesOn } from './sparring.js';
import { straightLineOf } from './straight-line.js';
import { PLAIN } from './style.js';

const TRIES_PER_EFFORT = 10;
/** A course with more legs shares the tries of this many. */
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
  /** Up to the first gate to which it found no way. */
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

/** The fastest run that it can find which the referee accepts. The tries for each leg grow with `effort`. */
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
  const tries = Math.ceil(effort * TRIES_PER_EFFORT * Math.min(1, FULLY_SEARCHED_LEGS / line.length));
  const velocity = { x: 0, y: 0, z: 0 };
  const pose = { sim: 0, position: course.start, velocity, isAirborne: false, overhangSeconds: 0, hasArrived: false };
  const plan = { style: PLAIN, vias: [], aim: course.start, waitSeconds: 0 };
  let entries: Result[] = [
    { mark: arena.sparring.now, pose, plan, before: null, isThrough: true, speed: 0, topSpeed: 0, tricks: [] },
  ];
  const winners: Plan[] = [];
  for (let passed = 0; passed < line.length; passed++) {
    const results = new LegSearch(arena, line, passed, entries, random).run(tries, winners[passed - gates.length]);
    if (!results[0]) break;
    winners.push((results[1] ?? results[0]).plan);
    entries = results;
  }
  const last = entries[0] as Result;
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
    findings: { straightSeconds: rounded(line.reduce((sum, { seconds }) => sum + seconds, 0)), legs },
  };
}
