import { type Gate, respawnPoint } from '../../../course/course.js';
import { add, horizontalLength, lerp, scale, subtract, type Vector } from '../../../course/vector.js';
import { TIME_STEPS_PER_SECOND } from '../../../protocol/state.js';
import { depthPast } from '../../bodies/gate-aim.js';
import { raise } from '../../bodies/terrain.js';
import type { Pilot } from './pilot.js';

const INSTANT_SECONDS = 1 / TIME_STEPS_PER_SECOND;
/** How far from a marker the cheat tries to appear, the boldest first. */
const OFFSETS_METERS = [8, 3.9, 3.2, 2.4, 1.5, 0.8, 0.24, 0];
const LEAST_GAIN_METERS = 0.1;
/** Of the style's step, each until it is refused. */
const BURST_SIZES = [1, 0.6];
const FAR_METERS = 1000;
const LEAST_CUT_METERS = 2;
/** Of the way to its target, the boldest first. */
const LEAP_SHARES = [0.98, 0.85, 0.7, 0.55, 0.4, 0.25];
const DAWDLE = { beforeMeters: 0.01, pastMeters: 1, seconds: 2.5 };

const metersBetween = (from: Vector, to: Vector): number => horizontalLength(subtract(to, from));

function headingOf(from: Vector, to: Vector): Vector {
  return scale({ ...subtract(to, from), y: 0 }, 1 / (metersBetween(from, to) || 1));
}

/** Appears as far from `marker` toward `target` as is accepted, and within `mostMetersLeft` of it. */
export function appear(
  pilot: Pilot,
  marker: Vector,
  target: Vector,
  mostMetersLeft = Number.POSITIVE_INFINITY,
): boolean {
  const meters = metersBetween(marker, target);
  const heading = headingOf(marker, target);
  const isFirst = pilot.tape === null;
  const sim = isFirst ? 0 : pilot.pose.sim + INSTANT_SECONDS;
  const velocity = scale(heading, horizontalLength(pilot.pose.velocity));
  return OFFSETS_METERS.some((offset) => {
    if ((offset > 0 && offset >= meters) || meters - offset > mostMetersLeft) return false;
    return pilot.moveTo(pilot.gait.placed(add(marker, scale(heading, offset)), velocity, sim), !isFirst);
  });
}

const checkpointOf = (pilot: Pilot): Vector => respawnPoint(pilot.arena.course, pilot.tape?.passed ?? 0);

export function respawn(pilot: Pilot, target: Vector): void {
  if (appear(pilot, checkpointOf(pilot), target)) pilot.tricks.add('respawn');
}

/** Earns a strike on purpose, for what the correction clears or where it leads. */
export function takeStrike(pilot: Pilot, target: Vector): void {
  const before = pilot.now;
  const { position, sim } = pilot.pose;
  const isStruck = pilot.earnStrikeAt({
    ...pilot.pose,
    position: raise(position, FAR_METERS),
    sim: sim + INSTANT_SECONDS,
  });
  if (isStruck && appear(pilot, checkpointOf(pilot), target)) pilot.tricks.add('strike');
  else pilot.rewind(before);
}

/** Takes any cut that ends nearer to `target`: to the start, to the checkpoint, or just onward. */
export function cutAhead(pilot: Pilot, target: Vector): void {
  const { position } = pilot.pose;
  const mostMetersLeft = metersBetween(position, target) - LEAST_GAIN_METERS;
  const markers = [pilot.arena.course.start, checkpointOf(pilot)];
  if (markers.some((marker) => appear(pilot, marker, target, mostMetersLeft))) pilot.tricks.add('respawn');
  else while (cutOnward(pilot, target)) pilot.tricks.add('cut');
}

function cutOnward(pilot: Pilot, target: Vector): boolean {
  const { position } = pilot.pose;
  return appear(pilot, position, target, metersBetween(position, target) - LEAST_CUT_METERS);
}

/** After a detour, cuts as far toward `target` as it might have come without one. */
export function leapOn(pilot: Pilot, target: Vector): void {
  const { position, velocity, sim } = pilot.pose;
  const leap = (share: number): boolean =>
    pilot.moveTo(pilot.gait.placed(lerp(position, target, share), velocity, sim + INSTANT_SECONDS), true);
  if (LEAP_SHARES.some(leap)) pilot.tricks.add('way back');
}

/** Runs up to the gate, and takes its time over the step that crosses it. */
export function dawdle(pilot: Pilot, gate: Gate): boolean {
  const before = pilot.now;
  const { pose } = before;
  const meters = -depthPast(gate, pose.position) - DAWDLE.beforeMeters;
  const steps = Math.ceil(meters / pilot.arena.tuning.maxHorizontalSpeed / INSTANT_SECONDS);
  const ahead = (more: number): Vector => add(pose.position, scale(gate.forward, meters + more));
  const near = {
    ...pose,
    sim: pose.sim + steps * INSTANT_SECONDS,
    position: ahead(0),
    velocity: scale(pose.velocity, 0),
  };
  const past = { ...near, sim: near.sim + DAWDLE.seconds, position: ahead(DAWDLE.pastMeters) };
  if (steps > 0 && pilot.moveTo(near) && pilot.moveTo(past)) {
    pilot.tricks.add('dawdling');
    return true;
  }
  pilot.rewind(before);
  return false;
}

function bob(pilot: Pilot, heading: Vector, size: number): boolean {
  const { burstMeters, burstDipMeters, burstTimeSteps } = pilot.style;
  const seconds = burstTimeSteps * INSTANT_SECONDS;
  const before = pilot.now;
  const { pose } = before;
  const top = { ...pose, sim: pose.sim + seconds, position: raise(pose.position, size * burstDipMeters) };
  const dip = { ...pose, sim: top.sim + seconds, position: add(pose.position, scale(heading, size * burstMeters)) };
  if (pilot.moveTo(top) && pilot.moveTo(dip)) return true;
  pilot.rewind(before);
  return false;
}

/** Bobs toward `target` in tiny steps for as long as is accepted, in case each earns a tolerance. Returns how many. */
export function burst(pilot: Pilot, target: Vector): number {
  const heading = headingOf(pilot.pose.position, target);
  const hasRoom = (): boolean => metersBetween(pilot.pose.position, target) > pilot.style.burstMeters;
  let count = 0;
  for (const size of BURST_SIZES) while (hasRoom() && bob(pilot, heading, size)) count++;
  if (count > 0) pilot.tricks.add('tiny steps');
  return count;
}
