import type { Tuning } from '../../course/tuning.js';
import { distance, horizontalLength, length, subtract } from '../../course/vector.js';
import type { State } from '../../protocol/state.js';
import { isStill, mayBeDying } from '../../referee/freeze.js';
import { createMovementJudge } from '../../referee/movement.js';
import { type Abilities, type Demand, type Grant, NO_GRANT } from '../../referee/moves/demand.js';
import type { HonestRun } from './honest-runs.js';

const STILL = { x: 0, y: 0, z: 0 };
/** A shorter step is one physics step, whose speed may be a stair's or a push out of a wall. */
const STEADY_TICKS = 1.5;
/** A velocity within this share of its step's pace is no such spike. */
const SPIKE_SHARE = 0.25;
const LEAST_SPEED = 1;
/** A shorter leap may be a mantle at the top of a climb. */
const RESPAWN_METERS = 4;

/** What one step of honest play asked for. */
export interface Sample extends Demand {
  run: HonestRun;
  /** Counts the run's landings. */
  flight: number;
  /** The racer's own top speed in the step. */
  topSpeed: number;
}

function topSpeedIn({ previous, next, seconds, speed, steadySpeed }: Demand, tickRate: number): number {
  if (seconds * tickRate < STEADY_TICKS) return steadySpeed;
  const pace = horizontalLength(subtract(next.position, previous.position)) / seconds;
  const ends = [previous, next].map(({ velocity }) => horizontalLength(velocity) - pace);
  return Math.min(speed, pace) + Math.max(0, ...ends.filter((over) => over <= SPIKE_SHARE * pace));
}

/** How fast the racer went in any direction, at the slower end of the step. */
export function steadyLengthOf({ previous, next }: Sample): number {
  return Math.max(LEAST_SPEED, Math.min(length(previous.velocity), length(next.velocity)));
}

/** Stands in for a racer's moves: it allows everything, and notes what that was. */
class Onlooker implements Abilities {
  readonly excuse = '';
  readonly samples: Sample[] = [];
  private flight = 0;

  constructor(private readonly run: HonestRun) {}

  grant(demand: Demand): Grant {
    const { run } = this;
    if (demand.isSupported) this.flight++;
    this.samples.push({ ...demand, run, flight: this.flight, topSpeed: topSpeedIn(demand, run.course.tickRate) });
    return { ...NO_GRANT, speed: demand.speed, heldRise: demand.lift?.rise ?? NO_GRANT.heldRise };
  }

  snap(): boolean {
    return false;
  }

  /** A racer that stayed on the spot and then leapt elsewhere was dying, which is no move. */
  forgetDeath(from: State, to: State): void {
    const isRespawn = distance(from.position, to.position) > RESPAWN_METERS;
    const isDeath = (last?: Sample): boolean =>
      !!last && (isRespawn ? mayBeDying(last.next, from) : isStill(last.previous, last.next));
    while (isDeath(this.samples.at(-1))) this.samples.pop();
  }
}

/** Has the referee follow the runs under `tuning`, so that what zones, movers and slopes explain is asked of no move. */
export function samplesOf(runs: HonestRun[], tuning: Tuning): Sample[] {
  return runs.flatMap((run) => {
    const onlooker = new Onlooker(run);
    const judge = createMovementJudge(run.course, tuning, onlooker);
    let previous: State | null = null;
    for (const state of run.states) {
      if (previous && !run.leaps.has(state)) {
        if (judge.judge(previous, state)) judge.restart(state, 'violation');
        previous = state;
      } else {
        if (previous) onlooker.forgetDeath(previous, state);
        const placed: State = { ...state, velocity: STILL };
        judge.restart(placed, previous ? 'teleporter' : 'start');
        previous = placed;
      }
    }
    return onlooker.samples;
  });
}

/** Samples that follow one another: one use of a move. */
export type Episode = [Sample, ...Sample[]];

const SAME_EPISODE_SECONDS = 0.3;

export function episodesOf(samples: Sample[]): Episode[] {
  const episodes: Episode[] = [];
  let last: Sample | undefined;
  for (const sample of samples) {
    const isSoon = last?.run === sample.run && sample.previous.sim - last.next.sim <= SAME_EPISODE_SECONDS;
    // A game stops naming a move before the racer has slowed down from it.
    const isRenamed = sample.next.move && sample.next.move !== last?.next.move;
    if (isSoon && !isRenamed) episodes.at(-1)?.push(sample);
    else episodes.push([sample]);
    last = sample;
  }
  return episodes;
}
