import type { Course } from '../course/course.js';
import { MAX_RUN_BYTES } from '../protocol/limits.js';
import { courseOf } from '../race/race-report.js';
import type { Racer } from '../race/racer.js';
import { headerOf, type Run } from '../run/run.js';
import { RunError } from '../run/run-error.js';
import { decodeRun } from '../run/run-format.js';
import { RunTape, statesOnTape } from '../run/run-tape.js';
import { InputError } from '../text/input-error.js';
import { readBytes } from '../text/text-file.js';
import type { RecordedRace } from './recording/read.js';
import { replay } from './recording/replay.js';

export function readRunFile(path: string): Run {
  try {
    return decodeRun(readBytes(path, MAX_RUN_BYTES));
  } catch (error) {
    throw error instanceof RunError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

export interface RecordedRun {
  run: Run;
  racer: Pick<Racer, 'id' | 'playerId' | 'bot'>;
  /** With its solids, as this racer had it. */
  course: Course;
}

/** The run of each racer who finishes when the race is judged again, bots too, leader first. */
export function runsOfRace(recorded: RecordedRace): RecordedRun[] {
  const setup = { ...recorded.header, course: recorded.course, otherGeometries: recorded.otherGeometries };
  const tapes = new Map(setup.entrants.map(({ id }) => [id, new RunTape()]));
  const { report } = replay(recorded, (racerId, verdict) => {
    if (verdict.type === 'accepted') tapes.get(racerId)?.add(verdict.state);
    else if (verdict.type === 'finished') tapes.get(racerId)?.noteFinish();
  });
  return report.racers.flatMap((result) => {
    const { id, playerId, bot } = result;
    const entrant = setup.entrants.find((each) => each.id === id);
    const [header, taped] = [headerOf(setup, result), tapes.get(id)?.take()];
    if (!header || !taped) return [];
    return {
      run: { ...header, states: statesOnTape(taped) },
      racer: { id, playerId, bot },
      course: courseOf(setup, entrant),
    };
  });
}
