import type { Body } from '../course/body.js';
import type { State } from '../protocol/state.js';
import { courseOf, type RacerResult, type RaceSetup } from '../race/race-report.js';
import { type CourseMark, markOf } from './course-mark.js';

export interface RunCourse {
  name: string;
  /** As the results database that the run came from counts it. 0 for a run out of a recording. */
  revision: number;
  tickRate: number;
  laps: number;
  /** Null in 3D. */
  pixelsPerMeter: number | null;
  /** Tells this course from another revision of it, with no database. */
  mark: CourseMark;
}

/** All of a run but its states. Any player may fetch it, so it holds no player id. */
export interface RunHeader {
  /** Names the race and the racer in it. */
  id: string;
  course: RunCourse;
  /** Empty for none. */
  className: string;
  name: string;
  /** JSON, or empty for none. */
  playerData: string;
  /** The time that counts on a leaderboard: the last split, and what a slot ahead of the start saved. */
  time: number;
  /** Official seconds from the start, for each gate over all laps. */
  splits: number[];
  /** On the grid, from 1. It is 0 for the start. */
  slot: number;
  /** The room's seed for that race. */
  seed: number;
  body: Body | null;
  /** False if the referee only watched. */
  enforced: boolean;
  /** The referee found no fault, struck or not. */
  honest: boolean;
}

/** One racer's way from the start to the finish. */
export interface Run extends RunHeader {
  /**
   * The accepted states, up to the first past the finish, as exact as the wire had them. `lag` and `correction` belong
   * to a connection and are 0, so a correction looks like a respawn.
   */
  states: State[];
}

export const runIdOf = (raceId: string, racerId: number): string => `${raceId}-${racerId}`;

/** Null for a text that is no run's id. */
export function partsOfRunId(id: string): { raceId: string; racerId: number } | null {
  const [, raceId, racerId] = /^(.{1,64})-(\d{1,9})$/.exec(id) ?? [];
  return raceId === undefined ? null : { raceId, racerId: Number(racerId) };
}

/** Null unless the racer finished. */
export function headerOf(setup: RaceSetup, result: RacerResult): RunHeader | null {
  if (result.outcome !== 'finished' || result.time === null) return null;
  const entrant = setup.entrants.find(({ id }) => id === result.id);
  const course = courseOf(setup, entrant);
  const { name, tickRate, laps, pixelsPerMeter } = course;
  return {
    id: runIdOf(setup.id, result.id),
    course: { name, revision: 0, tickRate, laps, pixelsPerMeter, mark: markOf(course, result.className) },
    className: result.className,
    name: result.name,
    playerData: entrant?.playerData ?? '',
    time: result.time + result.headStartSeconds,
    splits: result.splits,
    slot: entrant?.slot ?? 0,
    seed: setup.seed ?? 0,
    body: course.body,
    enforced: setup.enforced,
    honest: result.violations.length === 0,
  };
}
