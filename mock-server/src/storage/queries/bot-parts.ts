import type { Course } from '../../course/course.js';
import { markOf, partsThatDiffer } from '../../run/course-mark.js';
import { RunError } from '../../run/run-error.js';
import { decodeHeader } from '../../run/run-format.js';
import { Random } from '../../simulation/random.js';
import { type Candidate, castParts, type Part, type Person } from '../../simulation/runs/casting.js';
import type { Database } from '../database/database.js';
import { honestRuns } from './runs.js';

/** A run from before such a change still keeps to the road. */
const HARMLESS_CHANGES = ['tuning', 'physics'];

function candidatesIn(outline: Course, { bytes, playerId }: { bytes: Uint8Array; playerId: string }): Candidate[] {
  try {
    const { course, className, splits } = decodeHeader(bytes);
    const changes = partsThatDiffer(course.mark, markOf(outline, className));
    const seconds = splits.at(-1) ?? 0;
    const fits = seconds > 0 && changes.every((part) => HARMLESS_CHANGES.includes(part));
    return fits ? [{ bytes, playerId, className, seconds }] : [];
  } catch (error) {
    if (error instanceof RunError) return [];
    throw error;
  }
}

/** What so many bots are to race against `people`, out of the honest runs on this course. */
export async function botParts(
  database: Database,
  outline: Course,
  people: Person[],
  bots: number,
  seed: number,
): Promise<Part[]> {
  const playerIds = people.map(({ playerId }) => playerId);
  const stored = await honestRuns(database, outline.name, playerIds);
  const candidates = stored.flatMap((run) => candidatesIn(outline, run));
  return castParts(candidates, people, bots, new Random(seed));
}
