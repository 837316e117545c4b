import type { TunedMove } from '../../course/tuning.js';
import { secondsHeld } from '../../referee/moves/costs.js';
import type { Lift } from '../../referee/moves/demand.js';
import { JUMP_SPEED } from '../../referee/moves/move-book.js';
import { byFlight, type Cost, cooldownFor, durationFor, lengthsOf, staminaFor } from './budgets.js';
import { STEADY_SECONDS } from './jumping.js';
import { type LearntMove, learntMove } from './learnt-move.js';
import { type Group, groupByPlace, isAlongWall } from './places.js';
import { type Episode, episodesOf, type Sample, steadyLengthOf } from './samples.js';
import {
  isCapped,
  mostOf,
  plateausIn,
  quantile,
  type Reading,
  roundDown,
  roundUp,
  shareOf,
  sumOf,
} from './statistics.js';

/** A push with more lift this close to it is part of a hold, such as a grapple's. */
const NEIGHBOUR_SECONDS = 0.25;
/** A hold that gained less height and rise than this is rounding, or a tumbling body. */
const LEAST_HOLD_METERS = 0.15;
const LEAST_HOLD_SPEED = 1;
/** Of all holds. */
const LEAST_PURE_SHARE = 0.2;
/** A lighter fall that is this short is the hang at the top of each jump. */
const HANG_SECONDS = 0.6;
const LEAST_STEADY_SECONDS = 0.35;
const PULL_ROOM = 0.85;
const MOST_SCALE = 0.9;
/** Of a move's uses. A weak move is tied to walls only if it had nearly no use elsewhere. */
const WALL_SHARE = { weak: 0.9, strong: 0.3 };
/** In m/s. A hold that never sinks slower is a glide, which its loss of height keeps short. */
const GLIDE_SPEED = -0.75;
const LEAST_GLIDE_SECONDS = 30;
/** Of gravity: a hold that always had this much is a lighter fall. */
const LEAST_PULL = 0.15;
/** By how much the upward share of a hold's speed differs between uses, if the player aims it. */
const AIM_SPREAD = 0.1;
const RISE_ROOM = { share: 0.15, speed: 0.1 };

type Limits = Pick<TunedMove, 'gravityScale' | 'maxRiseSpeed'>;

export const liftOf = ({ lift }: Sample): Lift => lift as Lift;
const riseOf = (samples: Sample[]): number => mostOf(samples, (sample) => liftOf(sample).rise);
const cost: Cost = (sample, usedUntil) => secondsHeld(sample, liftOf(sample), usedUntil);

function isHold(episode: Episode): boolean {
  const total = (key: 'meters' | 'kick'): number => sumOf(episode, (sample) => liftOf(sample)[key]);
  return total('meters') > LEAST_HOLD_METERS || total('kick') > LEAST_HOLD_SPEED;
}

/** Sorts the steps that gravity does not explain into pushes, after which the racer flew freely, and holds. */
export function liftsIn(samples: Sample[]): { pushes: Episode[]; holds: Episode[] } {
  const lifted = samples.filter(({ lift }) => lift);
  const isJump = (sample: Sample): boolean => liftOf(sample).isPush && liftOf(sample).rise > JUMP_SPEED;
  const pushes = new Set<Sample>();
  for (const episode of episodesOf(lifted)) {
    const rising = episode.filter((sample) => liftOf(sample).rise > JUMP_SPEED);
    for (const stretch of episodesOf(rising)) {
      const isBrief = (stretch.at(-1) as Sample).previous.sim - stretch[0].next.sim < NEIGHBOUR_SECONDS / 2;
      const isSudden =
        isJump(stretch[0]) &&
        stretch.every((sample, at) => at === 0 || liftOf(sample).meters < LEAST_HOLD_METERS || isJump(sample));
      if (isBrief && isSudden) for (const sample of stretch) pushes.add(sample);
    }
  }
  const holds = episodesOf(lifted.filter((sample) => !pushes.has(sample))).filter(isHold);
  return { pushes: episodesOf([...pushes]), holds };
}

const withRoom = (rise: number): number => roundUp(rise + RISE_ROOM.share * Math.abs(rise) + RISE_ROOM.speed);
const isSteady = ({ seconds }: Sample): boolean => seconds >= STEADY_SECONDS;

function strongLimitsOf(episodes: Episode[]): Limits {
  const samples = episodes.flat();
  const seen = riseOf(samples);
  // A grapple or a dash that the player aims may point straight up next time.
  const slopes = episodes.map((episode) => riseOf(episode) / mostOf(episode, steadyLengthOf));
  const isAimed = seen > JUMP_SPEED && mostOf(slopes, Number) + mostOf(slopes, (slope) => -slope) > AIM_SPREAD;
  const rise = isAimed ? Math.max(seen, mostOf(samples, steadyLengthOf)) : seen;
  return { gravityScale: 0, maxRiseSpeed: withRoom(rise) };
}

/** A budget for one flight, which the floor gives back. */
function flightBudgetFor(episodes: Episode[]): Partial<TunedMove> {
  const flights = byFlight(episodes);
  const totals = flights.map((flight) => sumOf(lengthsOf(flight, cost), Number));
  const charges = 2 + mostOf(flights, ({ length }) => length);
  const seconds = durationFor(totals) * (isCapped(totals) ? 1.25 : 1.5);
  return { duration: roundUp(seconds / charges, 20), cooldown: 0, charges, chargesPerFlight: charges };
}

function moveFor(group: Group, limits: Limits): LearntMove {
  const { episodes, place } = group;
  const rises = limits.maxRiseSpeed > JUMP_SPEED;
  const roomy = 2 * durationFor(lengthsOf(episodes, cost));
  if (place.zoneTag) {
    const maxRiseSpeed = rises ? roundUp(1.2 * limits.maxRiseSpeed) : limits.maxRiseSpeed;
    return learntMove('hold', group, '', { ...limits, maxRiseSpeed, duration: roomy, cooldown: 0 });
  }
  if (limits.maxRiseSpeed <= withRoom(GLIDE_SPEED)) {
    return learntMove('hold', group, 'glide', {
      ...limits,
      duration: Math.max(LEAST_GLIDE_SECONDS, roomy),
      cooldown: 0,
    });
  }
  if (limits.gravityScale > 0 && mostOf(lengthsOf(episodes, cost), Number) <= HANG_SECONDS) {
    return learntMove('hold', group, 'hang', { ...limits, ...flightBudgetFor(episodes) });
  }
  if (place.wallReach > 0) {
    return learntMove('hold', group, rises ? 'climb' : 'wall run', { ...limits, ...flightBudgetFor(episodes) });
  }
  const stamina = staminaFor(episodes, cost);
  const starts = episodes.map(([first]) => first);
  const pushes = cooldownFor(starts, stamina.duration);
  return learntMove('hold', group, rises ? 'lift' : 'float', { ...limits, ...stamina, ...pushes });
}

/** The steps of the holds that `isCovered`, and the holds that the others still make. */
function split(holds: Episode[], isCovered: (sample: Sample) => boolean): [covered: Episode[], rest: Episode[]] {
  const samples = holds.flat();
  return [
    episodesOf(samples.filter(isCovered)),
    episodesOf(samples.filter((sample) => !isCovered(sample))).filter(isHold),
  ];
}

/** The rise of the slowest steady fall, which is a glide or the game's cap on falling. */
function glideRiseIn(holds: Episode[]): number | undefined {
  const sinking = holds
    .flat()
    .filter((sample) => isSteady(sample) && Math.abs(sample.pull) < LEAST_PULL && liftOf(sample).rise < GLIDE_SPEED);
  const seconds = sumOf(sinking, (sample) => sample.seconds);
  const readings = sinking.map((sample): Reading => [-liftOf(sample).rise, sample.seconds]);
  const [slowest] = plateausIn(readings, LEAST_STEADY_SECONDS / seconds);
  return slowest && withRoom(-slowest);
}

/** The gravity scale of the holds in which the racer only fell more lightly, unless they are stray parts of others. */
function lighterScaleIn(holds: Episode[]): number | undefined {
  const isLighter = (sample: Sample): boolean =>
    !liftOf(sample).isPush && (!isSteady(sample) || sample.pull >= LEAST_PULL);
  const pure = holds.filter((episode) => episode.every(isLighter));
  const pulls = pure
    .flat()
    .filter(isSteady)
    .map(({ pull }): Reading => [pull, 1]);
  const weakest = pure.length < LEAST_PURE_SHARE * holds.length ? undefined : quantile(pulls, 0.1);
  return weakest && Math.min(MOST_SCALE, roundDown(PULL_ROOM * weakest, 20));
}

function movesFor(episodes: Episode[], limits?: Limits): LearntMove[] {
  const needsWall =
    shareOf(episodes, isAlongWall) >= (limits ? WALL_SHARE.weak : WALL_SHARE.strong) ? isAlongWall : undefined;
  return groupByPlace(episodes, needsWall).map((group) => moveFor(group, limits ?? strongLimitsOf(group.episodes)));
}

/** The moves that held the racer up, weakest first, as the referee tries them: a glide, a lighter fall and the rest. */
export function holdMovesIn(holds: Episode[]): LearntMove[] {
  const maxRiseSpeed = glideRiseIn(holds) ?? Number.NEGATIVE_INFINITY;
  const [glides, others] = split(holds, (sample) => liftOf(sample).rise <= maxRiseSpeed);
  const gravityScale = lighterScaleIn(others) ?? Number.POSITIVE_INFINITY;
  const [lighter, strong] = split(others, (sample) => sample.pull >= gravityScale && !liftOf(sample).isPush);
  return [
    ...movesFor(glides, { gravityScale: 0, maxRiseSpeed }),
    ...movesFor(lighter, { gravityScale, maxRiseSpeed: 0 }),
    ...movesFor(strong),
  ];
}
