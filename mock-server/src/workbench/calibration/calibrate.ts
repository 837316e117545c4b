import type { Tuning } from '../../course/tuning.js';
import { horizontalLength } from '../../course/vector.js';
import { faultsIn, type HonestRun, learnTuning } from '../../referee/learn-tuning.js';
import { InputError } from '../../text/input-error.js';
import type { RecordedRace } from '../recording/read.js';
import { replayWithTuning } from '../recording/what-if.js';
import { honestRacersOf, honestRunsOf } from './honest-runs.js';
import { apartFromRides } from './rides.js';

const MOVING_SPEED = 0.5;
const LEAST_SECONDS = 5;
const ADVISED_SECONDS = 120;
/** Times the usual top speed: a limit with room enough, and one under which 1.3 times that speed may pass. */
const ROOMY_FACTOR = 1.1;
const LOOSE_FACTOR = 1.2;
/** Of the time in motion: a speed that a racer keeps for longer is one of its usual speeds. */
const RARE_SHARE = 0.05;
const WARNINGS_SHOWN = 5;

export interface Calibration {
  /** In metres. */
  tuning: Tuning;
  /** Set for a 2D game. */
  pixelsPerMeter: number | null;
  /** How much movement it rests on. */
  seconds: number;
  warnings: string[];
}

function scaleOf(races: RecordedRace[]): number | null {
  const scales = [...new Set(races.map(({ course }) => course.pixelsPerMeter))];
  if (scales.length <= 1) return scales[0] ?? null;
  const kinds = scales.map((scale) => (scale === null ? '3D' : `2D at ${scale} pixels a metre`));
  throw new InputError(`The recordings are of different games: ${kinds.join(', ')}. Name those of one game.`);
}

/** The time in motion, and the speed that is passed only rarely in it. */
function paceOf(runs: HonestRun[]): { seconds: number; usualTopSpeed: number } {
  const spans = runs
    .flatMap(({ states }) =>
      states.map(({ velocity, sim }, at) => ({
        speed: horizontalLength(velocity),
        seconds: sim - (states[at - 1]?.sim ?? sim),
      })),
    )
    .filter(({ speed }) => speed >= MOVING_SPEED)
    .sort((a, b) => b.speed - a.speed);
  const seconds = spans.reduce((sum, span) => sum + span.seconds, 0);
  let left = RARE_SHARE * seconds;
  const usual = spans.find((span) => {
    left -= span.seconds;
    return left <= 0;
  });
  return { seconds, usualTopSpeed: usual?.speed ?? 0 };
}

const hasUnseenMovers = (runs: HonestRun[]): boolean =>
  runs.some(({ course, states }) => !course.geometry && states.some((state) => state.mover));

/**
 * Without geometry, a mover's shove looks like the racer's own burst. It stays lawful, since it might be a dash, but
 * gets no margin on top: an enforcing server will know the mover.
 */
function withoutRoomForShoves(runs: HonestRun[], tuning: Tuning, usualTopSpeed: number): Tuning {
  const faultsAt = (maxHorizontalSpeed: number): number =>
    runs.reduce((sum, run) => sum + faultsIn(run, { ...tuning, maxHorizontalSpeed }).length, 0);
  const unexplained = faultsAt(tuning.maxHorizontalSpeed);
  let speed = tuning.maxHorizontalSpeed;
  while (0.99 * speed >= ROOMY_FACTOR * usualTopSpeed && faultsAt(0.99 * speed) <= unexplained) speed *= 0.99;
  return { ...tuning, maxHorizontalSpeed: Math.min(tuning.maxHorizontalSpeed, Math.ceil(10 * speed) / 10) };
}

/** A racer that runs along a mover has both speeds, and only its own belongs in the tuning. */
function withOwnSpeed(ownRuns: HonestRun[], learnt: Tuning, usualTopSpeed: number): Tuning {
  const maxHorizontalSpeed = Math.min(learnt.maxHorizontalSpeed, learnTuning(ownRuns).maxHorizontalSpeed);
  return withoutRoomForShoves(ownRuns, { ...learnt, maxHorizontalSpeed }, usualTopSpeed);
}

/** Has the whole referee judge the recordings under the new tuning. */
function strikesLeft(races: RecordedRace[], tuning: Tuning): string[] {
  return races.flatMap((race) => {
    const honest = honestRacersOf(race);
    const { racers } = replayWithTuning(race, tuning).report;
    return racers.flatMap(({ id, name, violations: [first] }) => {
      if (!first || !honest.includes(id)) return [];
      const where = `in race ${race.header.id}, at ${first.at.toFixed(1)} s`;
      return [`${name} would still be struck ${where} (${first.check}): ${first.reason}`];
    });
  });
}

/** Derives a tuning from races that people played honestly. */
export function calibrate(all: RecordedRace[]): Calibration {
  const races = all.filter((race) => honestRacersOf(race).length > 0);
  const pixelsPerMeter = scaleOf(races);
  const runs = races.flatMap(honestRunsOf);
  const { seconds } = paceOf(runs);
  if (seconds < LEAST_SECONDS) {
    const cause = `The recordings hold ${seconds.toFixed(0)} s of a person's movement; bots do not count.`;
    throw new InputError(`${cause} Race a few laps on \`ghostline serve --mode watch\` first.`);
  }
  const learnt = learnTuning(runs);
  const unaided = runs.flatMap(apartFromRides);
  const ownRuns = paceOf(unaided).seconds < LEAST_SECONDS ? runs : unaided;
  const { usualTopSpeed } = paceOf(ownRuns);
  const tuning = hasUnseenMovers(runs) ? withOwnSpeed(ownRuns, learnt, usualTopSpeed) : learnt;
  // These recordings cannot excuse a ride, so they are judged under the speed that covers it.
  const warnings = strikesLeft(races, learnt).slice(0, WARNINGS_SHOWN);
  if (seconds < ADVISED_SECONDS) {
    warnings.push(
      `This rests on little play. Give it ${ADVISED_SECONDS} s or more, with every move that the game has.`,
    );
  }
  if (tuning.maxHorizontalSpeed >= LOOSE_FACTOR * usualTopSpeed) {
    const excess = `${(tuning.maxHorizontalSpeed / usualTopSpeed).toFixed(1)} times the usual top speed`;
    const cure = runs.some(({ course }) => !course.geometry)
      ? 'If a mover did that, calibrate again on races with this tuning in watch: those record the geometry.'
      : 'If a pad or the wind did that, mark it with a zone; if a cheat did, leave its recording out.';
    warnings.push(`Rare bursts put the speed limit at ${excess}, which leaves room for a cheat. ${cure}`);
  }
  return { tuning, pixelsPerMeter, seconds, warnings };
}
