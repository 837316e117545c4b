import { type Tuning, tuningSchema } from '../../course/tuning.js';
import { horizontalLength } from '../../course/vector.js';
import { InputError } from '../../text/input-error.js';
import type { RecordedRace } from '../recording/read.js';
import { type HonestRun, honestRacersOf, honestRunsOf } from './honest-runs.js';
import { learn } from './learn.js';
import { type Mark, SceneWords } from './marks.js';
import { MOVING_SPEED } from './running-speed.js';
import { selfTest, type Trial } from './self-test.js';
import { sumOf } from './statistics.js';
import { leftoversIn, missingPlay, mixedClasses, weakChecks } from './warnings.js';

const LEAST_SECONDS = 5;

export interface Calibration {
  /** In metres. */
  tuning: Tuning;
  /** Set for a 2D game. */
  pixelsPerMeter: number | null;
  /** How much movement it rests on. */
  seconds: number;
  warnings: string[];
  trials: Trial[];
  /** The zones that the trials and the warnings ask for. */
  marks: Mark[];
}

function scaleOf(races: RecordedRace[]): number | null {
  const scales = [...new Set(races.map(({ course }) => course.pixelsPerMeter))];
  if (scales.length <= 1) return scales[0] ?? null;
  const kinds = scales.map((scale) => (scale === null ? '3D' : `2D at ${scale} pixels a metre`));
  throw new InputError(`The recordings are of different games: ${kinds.join(', ')}. Name those of one game.`);
}

function movingSecondsIn({ states }: HonestRun): number {
  const spans = states.map(({ velocity, sim }, at) =>
    horizontalLength(velocity) >= MOVING_SPEED ? sim - (states[at - 1]?.sim ?? sim) : 0,
  );
  return sumOf(spans, Number);
}

/** Derives a tuning from races that people played honestly, and tests it. */
export function calibrate(all: RecordedRace[]): Calibration {
  const races = all.filter((race) => honestRacersOf(race).length > 0);
  const pixelsPerMeter = scaleOf(races);
  const runs = races.flatMap(honestRunsOf);
  const seconds = sumOf(runs, movingSecondsIn);
  if (seconds < LEAST_SECONDS) {
    const cause = `The recordings hold ${seconds.toFixed(0)} s of a person's movement; bots do not count.`;
    throw new InputError(`${cause} Race a few laps on \`ghostline serve --mode watch\` first.`);
  }
  const learnt = learn(runs);
  const { data: tuning, error } = tuningSchema.safeParse(learnt.tuning);
  if (!tuning) {
    const field = error.issues[0]?.path.join('.');
    throw new InputError(`The play is beyond what a tuning can hold, in ${field}. Leave out any cheat's recording.`);
  }
  const words = new SceneWords(pixelsPerMeter);
  const trials = selfTest(learnt, runs, words);
  const leftovers = leftoversIn(runs, learnt, words);
  const warnings = [
    ...leftovers.map(({ text }) => text),
    ...missingPlay(learnt, words),
    ...weakChecks(runs, learnt),
    ...mixedClasses(races),
  ];
  const marks = [...leftovers, ...trials].flatMap(({ mark }) => (mark ? [mark] : []));
  const distinct = new Map(marks.map((mark) => [`${mark.kind} ${mark.tag}`, mark]));
  return { tuning, pixelsPerMeter, seconds, warnings, trials, marks: [...distinct.values()] };
}
