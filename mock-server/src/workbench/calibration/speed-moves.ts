import { secondsAtSpeed } from '../../referee/moves/costs.js';
import { type Cost, cooldownFor, durationFor, lengthsOf, staminaFor } from './budgets.js';
import { type LearntMove, learntMove } from './learnt-move.js';
import { type Group, groupByPlace } from './places.js';
import { CONSTANT_ROOM } from './running-speed.js';
import { type Episode, episodesOf, type Sample, steadyLengthOf } from './samples.js';
import { mostOf, plateausIn, roundDown, roundUp, shareOf, sumOf } from './statistics.js';

/** Times the top speed of a move whose uses differ. */
const VARIED_ROOM = 1.12;
/** Times a steady speed: what is faster still is another move, as a dash is beside a sprint. */
const NEXT_TIER = 1.25;
/** A move that lasts longer is written with stamina, and a shorter one with a cooldown. */
const DASH_SECONDS = 1;
/** In m/s. A burst that starts with such a gain in rise throws the racer, as a knock-back does. */
const THROW_SPEED = 2;
/** Of a move's uses: if more go with a hold, its slower ones were only aimed up or down. */
const AIMED_SHARE = 0.25;

const topOf = (samples: Sample[]): number => mostOf(samples, ({ topSpeed }) => topSpeed);

/** Splits a steady slower move from a faster one, each of which then has a budget of its own. */
function tiersOf(group: Group): Group[] {
  const samples = group.episodes.flat();
  const [steady] = plateausIn(
    samples.map(({ topSpeed, seconds }) => [topSpeed, seconds]),
    0.4,
  );
  if (group.name || steady === undefined || topOf(samples) < NEXT_TIER * steady) return [group];
  const isSlower = ({ speed, topSpeed }: Sample): boolean => Math.max(speed, topSpeed) <= CONSTANT_ROOM * steady;
  return [samples.filter(isSlower), samples.filter((sample) => !isSlower(sample))]
    .filter((tier) => tier.length > 0)
    .map((tier) => ({ ...group, episodes: episodesOf(tier) }));
}

/** How fast a burst throws the racer upwards as it starts, or 0. */
function throwOf([{ previous, next }]: Episode): number {
  return next.velocity.y - previous.velocity.y > THROW_SPEED ? Math.max(0, next.velocity.y) : 0;
}

function moveFor(group: Group, baseSpeed: number, isHeld: (episode: Episode) => boolean): LearntMove {
  const { episodes, place } = group;
  // A move that holds the racer up is aimed, and may be level next time.
  const aimed = episodes.filter(isHeld).flatMap((episode) => episode.filter(({ lift }) => lift));
  const top = Math.max(topOf(episodes.flat()), mostOf(aimed, steadyLengthOf));
  const isSteady = shareOf(episodes, (episode) => topOf(episode) > top / Math.sqrt(CONSTANT_ROOM)) > 0.5;
  const maxHorizontalSpeed = roundUp(top * (isSteady && episodes.length > 1 ? CONSTANT_ROOM : VARIED_ROOM));
  const cost: Cost = (sample) => secondsAtSpeed(sample, baseSpeed, maxHorizontalSpeed);
  const throws = shareOf(episodes, (episode) => throwOf(episode) > 1 && !isHeld(episode)) > 0.6;
  const limits = { maxHorizontalSpeed, maxRiseSpeed: throws ? roundUp(VARIED_ROOM * mostOf(episodes, throwOf)) : 0 };
  // The zone is what keeps such a move rare.
  if (place.zoneTag) {
    const duration = 2 * durationFor(lengthsOf(episodes, cost));
    return learntMove('speed', group, '', { ...limits, duration, cooldown: 0 });
  }
  const stamina = staminaFor(episodes, cost);
  if (throws) {
    const starts = episodes.map(([first]) => first);
    return learntMove('speed', group, 'throw', {
      ...limits,
      ...stamina,
      ...cooldownFor(starts, stamina.duration + stamina.staminaRefill),
    });
  }
  if (stamina.duration > DASH_SECONDS)
    return learntMove('speed', group, 'boost', { ...limits, ...stamina, cooldown: 0 });
  // The same store as two charges, whose figures are then close to the game's own.
  const duration = roundUp(Math.max(stamina.duration / 2, mostOf(lengthsOf(episodes, cost), Number)), 20);
  const cooldown = roundDown(duration * (1 + stamina.staminaRefill / stamina.duration), 20);
  return learntMove('speed', group, 'dash', { ...limits, duration, cooldown, charges: 2 });
}

/** The moves that cover each step that was faster than `baseSpeed`. `isHeld` tells the bursts that go with a hold. */
export function speedMovesIn(
  samples: Sample[],
  baseSpeed: number,
  isHeld: (episode: Episode) => boolean,
): LearntMove[] {
  const bursts = episodesOf(samples.filter(({ speed, topSpeed }) => Math.max(speed, topSpeed) > baseSpeed)).filter(
    (episode) => sumOf(episode, ({ topSpeed }) => Number(topSpeed > baseSpeed)) > 0,
  );
  return groupByPlace(bursts)
    .flatMap((group) => (shareOf(group.episodes, isHeld) > AIMED_SHARE ? [group] : tiersOf(group)))
    .filter(({ episodes }) => topOf(episodes.flat()) > baseSpeed)
    .map((group) => moveFor(group, baseSpeed, isHeld));
}
