import type { Tuning } from '../../course/tuning.js';
import { add, distance, horizontalLength, length, scale, subtract, type Vector } from '../../course/vector.js';
import { zonesAt } from '../../course/zone-effects.js';
import type { Zone } from '../../course/zones.js';
import { type Hit, isFloor, raise, SKIN_METERS, type Terrain } from './terrain.js';

/** What a pogo's flights obey. */
export interface Physics {
  terrain: Terrain;
  tuning: Tuning;
}

/** From leaving one surface to meeting the next. */
export interface Flight {
  from: Vector;
  /** The position after each physics step. */
  path: Vector[];
  /** `lost` is a fall that nothing stops; `grazed` came too near an edge to tell. */
  end: 'landed' | 'blocked' | 'lost' | 'grazed';
  hit: Hit | null;
  /** As it ends. */
  velocity: Vector;
  /** The step that a teleporter took, and the velocity at its exit. */
  teleport: { index: number; velocity: Vector } | null;
}

const MAX_FLIGHT_SECONDS = 8;
/** One ray covers so much of an arc, which strays from it by a few centimetres. */
const CHORD_SECONDS = 0.1;
/** A falling foot's ray starts this much higher, or a rising platform could pass it unseen. */
const MOVER_RISE_SPEED = 4;
const NO_ZONES: Zone[] = [];

function isNearAZone({ terrain }: Physics, point: Vector, reachMeters: number): boolean {
  return terrain.course.zones.some((zone) => distance(zone.center, point) < length(zone.size) / 2 + reachMeters);
}

function accelerate({ tuning }: Physics, velocity: Vector, zones: Zone[], seconds: number): Vector {
  let { x, y, z } = velocity;
  let gravity = tuning.gravity;
  for (const zone of zones) {
    if (zone.kind === 'gravity') gravity *= zone.gravityScale;
    if (zone.kind !== 'wind') continue;
    x += zone.acceleration.x * seconds;
    y += zone.acceleration.y * seconds;
    z += zone.acceleration.z * seconds;
  }
  y = Math.max(-tuning.maxFallSpeed, Math.min(Math.max(tuning.maxRiseSpeed, velocity.y), y - gravity * seconds));
  if (zones.length === 0) return { x, y, z };
  // Wind carries a pogo no faster than it can go, or than a pad has thrown it.
  const drag = Math.min(1, Math.max(tuning.maxHorizontalSpeed, horizontalLength(velocity)) / (Math.hypot(x, z) || 1));
  return { x: x * drag, y, z: z * drag };
}

/** Takes up to `loss` from the speed that is beyond the tuning's. */
function slowed({ tuning }: Physics, velocity: Vector, loss: number): Vector {
  const speed = horizontalLength(velocity);
  if (speed <= tuning.maxHorizontalSpeed) return velocity;
  const share = Math.max(tuning.maxHorizontalSpeed, speed - loss) / speed;
  return { x: velocity.x * share, y: velocity.y, z: velocity.z * share };
}

function castFoot({ terrain }: Physics, from: Vector, to: Vector, seconds: number, sim: number): Hit | null {
  const lift = to.y < from.y ? MOVER_RISE_SPEED * seconds : SKIN_METERS;
  return terrain.raycast(raise(from, lift - terrain.rideMeters), raise(to, -terrain.rideMeters), sim);
}

/** Finds the step of the last chord, which began at step `first`, that meets a solid, and ends the flight there. */
function endAtContact(physics: Physics, flight: Flight, first: number, tick: number): Flight {
  const { path } = flight;
  const { course, rideMeters } = physics.terrain;
  for (let index = first; index < path.length; index++) {
    const from = path[index - 1] ?? flight.from;
    const hit = castFoot(
      physics,
      from,
      path[index] as Vector,
      1 / course.tickRate,
      (tick + index + 1) / course.tickRate,
    );
    if (!hit) continue;
    path.length = index;
    path.push(raise(add(hit.point, scale(hit.normal, SKIN_METERS)), rideMeters));
    return { ...flight, end: isFloor(hit) ? 'landed' : 'blocked', hit };
  }
  return { ...flight, end: 'grazed' };
}

/** Ballistic flight from the end of step `tick`, one physics step at a time, down to `lowestY`. */
export function fly(physics: Physics, from: Vector, launch: Vector, tick: number, lowestY: number): Flight {
  const { course } = physics.terrain;
  const seconds = 1 / course.tickRate;
  const chordTicks = Math.ceil(CHORD_SECONDS * course.tickRate);
  const path: Vector[] = [];
  const flight: Flight = { from, path, end: 'lost', hit: null, velocity: launch, teleport: null };
  let position = from;
  let padsUsed = NO_ZONES;
  let fade = { fromStep: 0, perSecond: 0 };
  while (position.y > lowestY && path.length * seconds < MAX_FLIGHT_SECONDS) {
    const chordFrom = position;
    const first = path.length;
    const nearZone = isNearAZone(physics, position, 2 + length(flight.velocity) * CHORD_SECONDS);
    let exit: Vector | null = null;
    for (let count = 0; count < chordTicks; count++) {
      const zones = nearZone ? zonesAt(course, position) : NO_ZONES;
      for (const zone of zones) {
        if (zone.kind === 'teleporter' && !flight.teleport) exit = zone.exit;
        if (zone.kind !== 'boost' || padsUsed.includes(zone)) continue;
        padsUsed = [...padsUsed, zone];
        flight.velocity = zone.mode === 'set' ? zone.velocity : add(flight.velocity, zone.velocity);
        fade = { fromStep: path.length + zone.seconds / seconds, perSecond: zone.fade ?? 0 };
      }
      if (exit) break;
      flight.velocity = accelerate(physics, flight.velocity, zones, seconds);
      if (fade.perSecond > 0 && path.length >= fade.fromStep) {
        flight.velocity = slowed(physics, flight.velocity, fade.perSecond * seconds);
      }
      position = add(position, scale(flight.velocity, seconds));
      path.push(position);
    }
    const sim = (tick + path.length) * seconds;
    if (path.length > first && castFoot(physics, chordFrom, position, CHORD_SECONDS, sim)) {
      return endAtContact(physics, flight, first, tick);
    }
    if (exit) {
      flight.teleport = { index: path.length, velocity: flight.velocity };
      position = exit;
      path.push(exit);
    }
  }
  return flight;
}

/** Whether the shoulders and the head get through as well as the foot. */
export function hasRoom({ terrain }: Physics, { from, path, teleport }: Flight, tick: number): boolean {
  const { course, rideMeters, radiusMeters, heightMeters } = terrain;
  const stride = Math.ceil(2 * CHORD_SECONDS * course.tickRate);
  const last = (teleport?.index ?? path.length) - 1;
  const travel = subtract(path[last] ?? from, from);
  const across = scale({ x: -travel.z, y: 0, z: travel.x }, radiusMeters / (horizontalLength(travel) || 1));
  const chest = heightMeters / 2 - rideMeters;
  const offsets = [raise(across, chest), raise(scale(across, -1), chest), { x: 0, y: 2 * chest + rideMeters, z: 0 }];
  return offsets.every((offset) => {
    // From the middle of the body, so that one which stands by a wall can leave it.
    let previous = raise(from, chest);
    for (let index = 0; index < last; ) {
      index = Math.min(last, index + stride);
      const point = add(path[index] as Vector, offset);
      if (terrain.raycast(previous, point, (tick + index) / course.tickRate)) return false;
      previous = point;
    }
    return true;
  });
}
