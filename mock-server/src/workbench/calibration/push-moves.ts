import type { Tuning } from '../../course/tuning.js';
import { distance } from '../../course/vector.js';
import { isSnap } from '../../referee/moves/snap.js';
import { RacerBody } from '../../referee/racer-body.js';
import { WallCheck } from '../../referee/walls.js';
import { byFlight, cooldownFor } from './budgets.js';
import { liftOf } from './hold-moves.js';
import { findingsIn, type HonestRun } from './honest-runs.js';
import { type LearntMove, learntMove } from './learnt-move.js';
import { type Group, groupByPlace, isAtWall } from './places.js';
import type { Episode } from './samples.js';
import { mostOf, roundUp, shareOf } from './statistics.js';

const RISE_ROOM = 1.15;
/** Times the jump from the ground: a push in the air that is no stronger may be a plain air jump. */
const AIR_JUMP_FACTOR = 1.1;
const MOST_AIR_JUMPS = 3;
const LEAST_FLIGHTS = 3;
/** Of the time that a push keeps the racer in the air. It may land on the same spring again, or on a higher one. */
const BOUNCE_SHARE = 0.7;
const PUSH_SECONDS = 0.1;
/** A longer leap is a teleporter's. */
const LONGEST_SNAP_METERS = 12;
const SNAP_ROOM = 1.3;
const ALIKE_FACTOR = 1.5;
const LONGEST_SNAP_COOLDOWN = 2;

const riseOf = ([first, ...rest]: Episode): number =>
  Math.max(
    first.isSupported ? 0 : first.previous.velocity.y,
    mostOf([first, ...rest], (sample) => liftOf(sample).rise),
  );

/** The most pushes in one flight, and whether the game seems to allow no more. */
function perFlight(episodes: Episode[]): { most: number; isCap: boolean } {
  const counts = byFlight(episodes).map(({ length }) => length);
  const most = mostOf(counts, Number);
  const isOften = counts.filter((count) => count === most).length >= LEAST_FLIGHTS;
  return { most, isCap: most <= MOST_AIR_JUMPS && isOften && shareOf(counts, (count) => count === most) >= 0.3 };
}

const startsAtWall = ([first]: Episode): boolean => isAtWall(first);

function moveFor(group: Group, gravity: number): LearntMove {
  const { episodes, place } = group;
  const rise = mostOf(episodes, riseOf);
  const weakest = -mostOf(episodes, (episode) => -riseOf(episode));
  const starts = episodes.map(([first]) => first);
  const budget = cooldownFor(starts, (BOUNCE_SHARE * 2 * weakest) / Math.max(1, gravity));
  const isPlaced = place.zoneTag !== '' || place.wallReach > 0;
  const chargesPerFlight = isPlaced ? 0 : 2 * perFlight(episodes).most + 2;
  const limits = { maxRiseSpeed: roundUp(RISE_ROOM * rise), duration: PUSH_SECONDS };
  return learntMove('push', group, place.wallReach > 0 ? 'wall jump' : 'bounce', {
    ...limits,
    ...budget,
    chargesPerFlight,
  });
}

/** Pushes in the air are air jumps if they look like one, and else moves. */
export function pushMovesIn(pushes: Episode[], { gravity }: Tuning, jumpSpeed: number) {
  const needsWall = shareOf(pushes, startsAtWall) >= 0.8 ? startsAtWall : undefined;
  let airJumps = 0;
  const moves = groupByPlace(pushes, needsWall).flatMap((group) => {
    const isPlain = !group.name && !group.place.zoneTag && group.place.wallReach === 0;
    const jumps = group.episodes.filter((episode) => isPlain && riseOf(episode) <= AIR_JUMP_FACTOR * jumpSpeed);
    const { most, isCap } = perFlight(jumps);
    const areJumps = jumps.length > 0 && (isCap || most === 1);
    if (areJumps) airJumps = most;
    const episodes = group.episodes.filter((episode) => !areJumps || !jumps.includes(episode));
    return episodes.length > 0 ? [moveFor({ ...group, episodes }, gravity)] : [];
  });
  return { airJumps, moves };
}

const metersOf = ([{ previous, next }]: Episode): number => distance(previous.position, next.position);
const leavesWall = ([first]: Episode): boolean => isAtWall({ ...first, next: first.previous });

function shortLeapsIn(run: HonestRun, tuning: Tuning): Episode[] {
  return run.states.flatMap((next, index): Episode[] => {
    const previous = run.states[index - 1];
    if (!previous || !run.leaps.has(next) || distance(previous.position, next.position) > LONGEST_SNAP_METERS)
      return [];
    const walls = new WallCheck(run.course, new RacerBody(run.course.body, tuning));
    walls.placeAt(previous);
    if (!isSnap(tuning, previous, next, walls)) return [];
    const still = { speed: 0, steadySpeed: 0, topSpeed: 0, isAided: false, isSupported: false, pull: 1, lift: null };
    return [[{ ...still, previous, next, seconds: next.sim - previous.sim, run, flight: 0 }]];
  });
}

/** The short leaps that the referee found no way to, such as a mantle's, and those like them that passed for a way back. */
export function snapMovesIn(runs: HonestRun[], tuning: Tuning): LearntMove[] {
  const faulted = new Set(findingsIn(runs, tuning).map(({ run, index }) => run.states[index]));
  const leaps = runs.flatMap((run) => shortLeapsIn(run, tuning));
  const sure = leaps.filter(([{ next }]) => faulted.has(next));
  const needsWall = shareOf(sure, leavesWall) === 1 ? leavesWall : undefined;
  const mostMeters = ALIKE_FACTOR * mostOf(sure, metersOf);
  const snaps = leaps.filter((leap) => metersOf(leap) <= mostMeters && (needsWall?.(leap) ?? true));
  return groupByPlace(snaps, needsWall).map((group) => {
    const starts = group.episodes.map(([first]) => first);
    const fields = { snapDistance: roundUp(SNAP_ROOM * mostOf(group.episodes, metersOf)), duration: PUSH_SECONDS };
    const guess = group.place.wallReach > 0 ? 'mantle' : 'blink';
    return learntMove('snap', group, guess, { ...fields, ...cooldownFor(starts, LONGEST_SNAP_COOLDOWN) });
  });
}
