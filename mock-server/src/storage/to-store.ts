import { type PackedCourse, packCourse } from '../course/packed-course.js';
import { courseOf, type RacerResult, type RaceSetup } from '../race/race-report.js';
import type { RunHeader } from '../run/run.js';
import type { LinkQuality, StoredResult, StoredViolation } from './result-types.js';

/** What every write about a race carries, since any of them may be the first. */
export interface RaceToStore {
  id: string;
  room: string;
  enforced: boolean;
  course: PackedCourse;
  storedAt: string;
}

export interface ResultToStore extends Omit<StoredResult, 'playerTag' | 'rewarded' | 'violationCount'> {
  headStart: number;
  /** The course that it was judged by, if that has a geometry of its own. */
  ownCourse: PackedCourse | null;
  violations: StoredViolation[];
}

/** A run as the rooms' thread hands it over. */
export interface TapedRun {
  racerId: number;
  playerId: string;
  header: RunHeader;
  taped: Uint8Array;
}

/** A player's claim to a race's reward, for the span from the race's start to its finish, on this machine's clock. */
export interface Claim {
  playerId: string;
  racerId: number;
  fromMs: number;
  untilMs: number;
}

/** How a finish is to be verified. */
export interface FinishCheck {
  /** Its best time and its reward wait for that. */
  waits: boolean;
  expectsInputs: boolean;
}

export function raceToStore({ id, room, enforced, course }: RaceSetup): RaceToStore {
  return { id, room, enforced, course: packCourse(course), storedAt: new Date().toISOString() };
}

const finite = (value: number): number | null => (Number.isFinite(value) ? value : null);

export function resultToStore(result: RacerResult, link: LinkQuality, setup: RaceSetup): ResultToStore {
  const own = courseOf(
    setup,
    setup.entrants.find((entrant) => entrant.id === result.id),
  );
  const { id, name, playerId, bot, outcome, place, time, splits, stalled, strikes, reason } = result;
  return {
    ...{ id, name, playerId, bot, outcome, place, time, splits, stalled, strikes, reason },
    ...link,
    class: result.className,
    bestLap: result.bestLap,
    headStart: result.headStartSeconds,
    ownCourse: own.geometry === setup.course.geometry ? null : packCourse(own),
    violations: result.violations.map(({ check, struck, sim, at, position, measured, limit, reason: why }) => {
      return { check, struck, sim, at, position, measured: finite(measured), limit: finite(limit), reason: why };
    }),
  };
}
