import { MAX_MOVES } from '../../course/move-fields.js';
import { type TunedMove, type Tuning, tuningSchema } from '../../course/tuning.js';
import { horizontalLength } from '../../course/vector.js';
import type { State } from '../../protocol/state.js';
import { maxBodySizeFor } from './bodies.js';
import { holdMovesIn, liftsIn } from './hold-moves.js';
import { findingsIn, type HonestRun } from './honest-runs.js';
import { type Jumping, jumpingIn } from './jumping.js';
import type { LearntMove } from './learnt-move.js';
import { pushMovesIn, snapMovesIn } from './push-moves.js';
import { MOVING_SPEED, mostly, type RunningSpeed, runningSpeedIn } from './running-speed.js';
import { type Episode, type Sample, samplesOf } from './samples.js';
import { speedMovesIn } from './speed-moves.js';
import { leastPassing, quantile, roundUp } from './statistics.js';
import { airControlIn } from './steering.js';

const UNLIMITED = 1e4;
const MOST_TOKENS = 1000;
const LEAST_TOKENS = 4;
const MOST_CARRY_SPEED = 100;
/** In m/s. Another run may meet the same belt or crate a little faster. */
const CARRY_ROOM = 1;
/** Times the least that the play passes with. */
const ROOM = { airControl: 1.3, tokens: 2, carry: 1.25 };
const MOST_LOOSENINGS = 8;
/** Two things that start this close together are one move's. */
const TOGETHER_SECONDS = 0.25;

export interface Learnt {
  tuning: Tuning;
  /** In the order of the tuning's. */
  moves: LearntMove[];
  running: RunningSpeed;
  jumping: Jumping;
}

const withMoves = (tuning: Tuning, moves: LearntMove[]): Tuning => ({
  ...tuning,
  moves: moves.map(({ move }) => move),
});

function startTogether([a]: Episode, [b]: Episode): boolean {
  return a.run === b.run && Math.abs(a.next.sim - b.next.sim) <= TOGETHER_SECONDS;
}

/** Enough of a tuning for the referee to tell what the course did from what the racer did. */
function firstGuess(runs: HonestRun[]): Tuning {
  const speeds = runs.flatMap(({ states }) => states.map(({ velocity }) => horizontalLength(velocity)));
  const moving = speeds.filter((speed) => speed >= MOVING_SPEED);
  const usual = quantile(
    moving.map((speed) => [speed, 1]),
    0.6,
  );
  const limits = { maxRiseSpeed: UNLIMITED, maxFallSpeed: UNLIMITED, gravity: 1, airControl: UNLIMITED };
  const speed = Math.min(UNLIMITED, usual ?? MOVING_SPEED);
  return tuningSchema.parse({
    ...limits,
    maxHorizontalSpeed: speed,
    impulseTokens: MOST_TOKENS,
    maxCarrySpeed: MOST_CARRY_SPEED,
    maxBodySize: maxBodySizeFor(runs),
  });
}

function movesIn(samples: Sample[], base: Tuning, jumpSpeed: number): { airJumps: number; moves: LearntMove[] } {
  const { pushes, holds } = liftsIn(samples);
  const bursts = speedMovesIn(samples, base.maxHorizontalSpeed, (burst) =>
    holds.some((hold) => startTogether(hold, burst)),
  );
  const throws = bursts.filter(({ move }) => move.maxRiseSpeed > 0).flatMap(({ episodes }) => episodes);
  const lone = pushes.filter((push) => !throws.some((thrown) => startTogether(thrown, push)));
  const { airJumps, moves } = pushMovesIn(lone, base, jumpSpeed);
  return { airJumps, moves: [...bursts, ...holdMovesIn(holds), ...moves] };
}

function loosened(move: TunedMove): TunedMove {
  const { duration, charges, chargesPerFlight, linger } = move;
  return {
    ...move,
    duration: roundUp(1.5 * duration, 20),
    charges: charges + 1,
    chargesPerFlight: chargesPerFlight && chargesPerFlight + 1,
    linger: roundUp(1.5 * linger, 20),
  };
}

/** Each tuning that is one small step looser. */
function loosenings(tuning: Tuning): Tuning[] {
  const moves = tuning.moves ?? [];
  return [
    ...moves.map((move, at) => ({ ...tuning, moves: moves.with(at, loosened(move)) })),
    { ...tuning, maxRiseSpeed: roundUp(1.25 * tuning.maxRiseSpeed) },
    { ...tuning, maxHorizontalSpeed: roundUp(1.03 * tuning.maxHorizontalSpeed) },
    { ...tuning, gravity: roundUp(0.85 * tuning.gravity) },
    { ...tuning, airJumps: tuning.airJumps + 1 },
  ];
}

/** Judges the runs under tunings, and counts the faults that a limit could be to blame for. */
function faultCounter(runs: HonestRun[]): (tuning: Tuning) => number {
  return (tuning) =>
    findingsIn(runs, tuning).filter(({ run, index }) => !run.leaps.has(run.states[index] as State)).length;
}

/** The referee has the last word: what it still finds is loosened for, as long as a small step helps. */
function settled(learnt: Tuning, count: (tuning: Tuning) => number): Tuning {
  let [tuning, faults] = [learnt, count(learnt)];
  for (let step = 0; step < MOST_LOOSENINGS && faults > 0; step++) {
    const tried = loosenings(tuning).map((looser) => ({ looser, left: count(looser) }));
    const [best] = tried.sort((a, b) => a.left - b.left);
    if (!best || best.left >= faults) break;
    [tuning, faults] = [best.looser, best.left];
  }
  return tuning;
}

/** The limits that no single step shows, each as the least that the play passes with. */
function withSearchedLimits(loose: Tuning, samples: Sample[], count: (tuning: Tuning) => number): Tuning {
  const tuning = { ...loose };
  const unexplained = count(tuning);
  const least = (key: 'airControl' | 'impulseTokens' | 'maxCarrySpeed', low: number): number =>
    leastPassing(low, tuning[key], (value) => count({ ...tuning, [key]: value }) <= unexplained);
  const tokens = (): number => Math.min(MOST_TOKENS, Math.ceil(ROOM.tokens * least('impulseTokens', LEAST_TOKENS)));

  const isCarried = count({ ...tuning, maxCarrySpeed: 0 }) > unexplained;
  tuning.maxCarrySpeed = isCarried ? roundUp(ROOM.carry * least('maxCarrySpeed', 0.5) + CARRY_ROOM) : 0;
  tuning.impulseTokens = tokens();
  const steering = Math.max(airControlIn(samples, tuning), least('airControl', 1));
  tuning.airControl = Math.min(UNLIMITED, roundUp(ROOM.airControl * steering));
  tuning.impulseTokens = tokens();
  return tuning;
}

/** Leaves out each hold and push that the play passes without, such as one that was learnt from a tumble. */
function needed(base: Tuning, learnt: LearntMove[], count: (tuning: Tuning) => number): LearntMove[] {
  let moves = learnt;
  const faults = count(withMoves(base, moves));
  const strongestFirst = learnt
    .filter(({ kind }) => kind !== 'speed')
    .sort((a, b) => b.move.maxRiseSpeed - a.move.maxRiseSpeed);
  for (const each of strongestFirst) {
    const others = moves.filter((other) => other !== each);
    // A stronger hold would pay for this one here, and then run out in other play.
    const isCovered =
      each.kind === 'hold' &&
      others.some(({ kind, move }) => kind === 'hold' && move.maxRiseSpeed > each.move.maxRiseSpeed);
    if (isCovered) continue;
    if (count(withMoves(base, others)) <= faults) moves = others;
  }
  return moves;
}

/** Learns a racer's own limits first, and then a move for each thing that the play did beyond them. */
export function learn(runs: HonestRun[]): Learnt {
  const guess = firstGuess(runs);
  let first = samplesOf(runs, guess);
  // Where nearly every solid is loose, a carry would explain all speed, and leave none to the racer.
  if (mostly(first, ({ isAided }) => !isAided) === first) {
    guess.maxCarrySpeed = 0;
    first = samplesOf(runs, guess);
  }
  const running = runningSpeedIn(first);
  const jumping = jumpingIn(first, running.limit);
  const { gravity, maxRiseSpeed, maxFallSpeed } = jumping;
  const own = { ...guess, maxHorizontalSpeed: running.limit, gravity, maxRiseSpeed, maxFallSpeed };
  const samples = samplesOf(runs, own);
  const found = movesIn(samples, own, jumping.jumpSpeed);
  const base = { ...own, airJumps: found.airJumps };
  const count = faultCounter(runs);
  const kept = needed(base, found.moves, count);
  const snaps = snapMovesIn(runs, withMoves(base, kept));
  const moves = [...kept, ...snaps].slice(0, MAX_MOVES);
  const tuning = withSearchedLimits(settled(withMoves(base, moves), count), samples, count);
  return {
    tuning,
    running,
    jumping,
    moves: moves.map((each, at) => ({ ...each, move: tuning.moves?.[at] ?? each.move })),
  };
}
