import type { Course } from '../../course/course.js';
import type { Tuning } from '../../course/tuning.js';
import { distance, length } from '../../course/vector.js';
import type { State } from '../../protocol/state.js';
import { isTester } from '../../race/racer.js';
import { Referee } from '../../referee/referee.js';
import type { Violation } from '../../referee/violation.js';
import type { RecordedRace } from '../recording/read.js';
import { replay } from '../recording/replay.js';

const LEAP_TICKS = 1.5;
/** A step is a leap when it is this much longer than those on both sides of it. A stair is shorter. */
const LEAP_METERS = 0.6;
const LEAP_FACTOR = 2;
const LINK_SECONDS = 0.01;

/** One racer's states through one race, in order. */
export interface HonestRun {
  race: string;
  racer: string;
  course: Course;
  states: State[];
  /** The states that the game put the racer at, whether or not the client took that for a cut. */
  leaps: Set<State>;
}

function isLeap({ tickRate }: Course, previous: State, next: State, following = next): boolean {
  if (previous.cuts !== next.cuts) return true;
  const seconds = next.sim - previous.sim;
  const usualMeters = LEAP_FACTOR * seconds * Math.max(length(previous.velocity), length(following.velocity));
  return seconds * tickRate <= LEAP_TICKS && distance(previous.position, next.position) > LEAP_METERS + usualMeters;
}

/** The people of a race, less those whom the harness knows to cheat. */
export function honestRacersOf({ header, harness }: RecordedRace): RecordedRace['header']['entrants'] {
  const cheats = (name: string): boolean =>
    harness?.truths.some((truth) => truth.name === name && truth.cheat) ?? false;
  return header.entrants.filter((entrant) => isTester(entrant) && !cheats(entrant.name));
}

/** What each honest racer sent up to the line, struck or not. */
export function honestRunsOf(recorded: RecordedRace): HonestRun[] {
  const { header, course, inputs } = recorded;
  const crossings = new Map<number, number>();
  const finishes = new Map<number, number | undefined>();
  replay(recorded, (racerId, verdict) => {
    if (verdict.type === 'checkpoint') crossings.set(racerId, verdict.sim);
    if (verdict.type === 'finished') finishes.set(racerId, crossings.get(racerId));
  });
  return honestRacersOf(recorded).map(({ id, name, body = course.body }) => {
    const states: State[] = [];
    for (const input of inputs) {
      if (input.kind !== 'state' || input.racerId !== id) continue;
      const last = states.at(-1)?.sim ?? -1;
      // Here a correction is one more cut, as no referee of ours has ordered it.
      if (input.state.sim > last && last < (finishes.get(id) ?? Infinity))
        states.push({ ...input.state, correction: 0 });
    }
    const leaps = states.filter(
      (state, at) => at > 0 && isLeap(course, states[at - 1] as State, state, states[at + 1]),
    );
    return { race: header.id, racer: name, course: { ...course, body }, states, leaps: new Set(leaps) };
  });
}

export interface Finding extends Violation {
  run: HonestRun;
  /** The index of the state that it was found in. */
  index: number;
}

/** All that the whole referee holds against the runs under a tuning. */
export function findingsIn(runs: HonestRun[], tuning: Tuning): Finding[] {
  const findings: Finding[] = [];
  for (const run of runs) {
    const referee = new Referee({ course: { ...run.course, tuning }, enforced: false, stallCreditSeconds: 0 });
    for (const [index, state] of run.states.entries()) {
      for (const verdict of referee.receive(state, state.sim + Math.max(0, state.lag) + LINK_SECONDS)) {
        if (verdict.type === 'violation') findings.push({ ...verdict.violation, run, index });
      }
    }
  }
  return findings;
}
