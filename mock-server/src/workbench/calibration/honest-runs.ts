import type { Course } from '../../course/course.js';
import { distance } from '../../course/vector.js';
import type { State } from '../../protocol/state.js';
import { isTester } from '../../race/racer.js';
import type { HonestRun } from '../../referee/learn-tuning.js';
import { teleporterBetween } from '../../referee/teleporter.js';
import type { RecordedRace } from '../recording/read.js';
import { replay } from '../recording/replay.js';

const STILL = { x: 0, y: 0, z: 0 };
const RESPAWN_METERS = 4;
const JUMP_TICKS = 1.5;
/** Times the speed before it: no acceleration does that within one step. */
const JUMP_FACTOR = 3;
const LEAST_JUMP_SPEED = 20;

/** A respawn or teleporter of the game's own that was too short for the client to mark as a cut. */
function isUnmarkedCut(course: Course, previous: State, next: State): boolean {
  const seconds = next.sim - previous.sim;
  const fastest = Math.max(LEAST_JUMP_SPEED, JUMP_FACTOR * distance(previous.velocity, STILL));
  if (seconds * course.tickRate > JUMP_TICKS || distance(previous.position, next.position) < fastest * seconds) {
    return false;
  }
  const points = [course.start, ...course.gates.map((gate) => gate.respawn)];
  return (
    points.some((point) => distance(point, next.position) < RESPAWN_METERS) ||
    teleporterBetween(course, previous, next) !== undefined
  );
}

/** The people of a race, less those whom the harness knows to cheat. */
export function honestRacersOf({ header, harness }: RecordedRace): number[] {
  const cheats = (name: string): boolean =>
    harness?.truths.some((truth) => truth.name === name && truth.cheat) ?? false;
  return header.entrants.filter((entrant) => isTester(entrant) && !cheats(entrant.name)).map(({ id }) => id);
}

/** What each honest racer sent up to the line, struck or not. A run ends where the racer was moved unannounced. */
export function honestRunsOf(recorded: RecordedRace): HonestRun[] {
  const { course, inputs } = recorded;
  const finishes = new Map<number, number>();
  replay(recorded, (racerId, verdict) => {
    const isLast = verdict.type === 'checkpoint' && verdict.passed === course.laps * course.gates.length;
    if (isLast) finishes.set(racerId, verdict.sim);
  });
  return honestRacersOf(recorded).flatMap((racerId) => {
    let states: State[] = [];
    const runs = [{ course, states }];
    for (const input of inputs) {
      if (input.kind !== 'state' || input.racerId !== racerId) continue;
      const { state } = input;
      const previous = states.at(-1);
      if (previous && (state.sim <= previous.sim || previous.sim >= (finishes.get(racerId) ?? Infinity))) continue;
      if (previous && previous.cuts === state.cuts && isUnmarkedCut(course, previous, state)) {
        states = [{ ...state, velocity: STILL }];
        runs.push({ course, states });
      } else states.push(state);
    }
    return runs;
  });
}
