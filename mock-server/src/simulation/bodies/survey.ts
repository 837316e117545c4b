import { type Course, type Gate, gateAfter, respawnPoint } from '../../course/course.js';
import { distance, type Vector } from '../../course/vector.js';
import { type Flight, fly, type Physics } from './flight.js';
import { findHops, type Hopper, lowestOn } from './hop-search.js';
import { allowsHopping, BEST_PACE, repertoireOf } from './hops.js';
import { Leg, type Waypoint } from './leg.js';
import { raise, SKIN_METERS, terrainOf } from './terrain.js';

/** A way round a course for a pogo, found once, which each bot then follows in its own style. */
export interface Survey extends Physics {
  /** One for each gate of the first lap and, with more laps, one from the finish to the first gate. */
  legs: Leg[];
  /** About how long the best bot takes. */
  seconds: number;
}

/** For one leg. It bounds the time spent on a course that has no way through. */
export const MAX_SURVEY_FLIGHTS = 20_000;
const SETTLE_METERS = 0.1;
const surveys = new WeakMap<Course, Survey | null>();
const shownCourses = new WeakMap<Course, Course>();

/** Which of a survey's legs a racer with `passed` gates is on. */
export function legIndex(course: Course, passed: number): number {
  return passed === 0 ? 0 : ((passed - 1) % course.gates.length) + 1;
}

/** What a pogo that is put down at `position` does first: it settles on the floor, or drops to it. */
export function putDown(physics: Physics, position: Vector, tick: number, lowestY: number): Flight {
  const { terrain } = physics;
  const foot = raise(position, -terrain.rideMeters);
  const still = { x: 0, y: 0, z: 0 };
  const hit = terrain.raycast(raise(foot, SETTLE_METERS), raise(foot, -SKIN_METERS), tick / terrain.course.tickRate);
  if (!hit) return fly(physics, position, still, tick, lowestY);
  const path = [raise(hit.point, terrain.rideMeters + SKIN_METERS)];
  return { from: position, path, end: 'landed', hit, velocity: still, teleport: null };
}

/** Straight there, or by a teleporter: the shortest first. */
function guesses(course: Course, from: Vector, gate: Gate, shunned: Gate | null): Leg[] {
  const teleporters = course.zones.flatMap((zone) =>
    zone.kind === 'teleporter' && distance(zone.exit, gate.center) < distance(zone.center, gate.center)
      ? [[{ point: zone.center, exit: zone.exit }]]
      : [],
  );
  return [[], ...teleporters]
    .map((waypoints) => new Leg(gate, waypoints, shunned))
    .sort((a, b) => a.metersFrom(from, 0) - b.metersFrom(from, 0))
    .slice(0, 2);
}

function waypointsOf({ path, teleport, from }: Flight): Waypoint[] {
  const landing = { point: path.at(-1) as Vector };
  if (!teleport) return [landing];
  return [{ point: path[teleport.index - 1] ?? from, exit: path[teleport.index] as Vector }, landing];
}

/** The pogo that found the way: as fast as any, and with a steady aim. */
export function surveyor({ terrain, tuning }: Physics): Hopper {
  const repertoire = repertoireOf(tuning, BEST_PACE, 0.8, terrain.course.pixelsPerMeter !== null);
  return { terrain, tuning, repertoire, lane: 0, sway: () => 0 };
}

export function surveyLeg(
  physics: Physics,
  from: Vector,
  gate: Gate,
  shunned: Gate | null = null,
  maxFlights = MAX_SURVEY_FLIGHTS,
): Leg | null {
  const { course } = physics.terrain;
  const hopper = surveyor(physics);
  for (const guess of guesses(course, from, gate, shunned)) {
    const drop = putDown(physics, from, 0, lowestOn(guess, from));
    if (drop.end !== 'landed') return null;
    const flights = findHops(hopper, guess, drop.path.at(-1) as Vector, drop.path.length, maxFlights);
    if (flights) return new Leg(gate, [drop, ...flights.slice(0, -1)].flatMap(waypointsOf), shunned);
  }
  return null;
}

/** Null if some gate cannot be reached. */
export function surveyWith(physics: Physics): Survey | null {
  const { course } = physics.terrain;
  const legs: Leg[] = [];
  let lapMeters = 0;
  for (let passed = 0; passed < course.gates.length + (course.laps > 1 ? 1 : 0); passed++) {
    const from = respawnPoint(course, passed);
    const leg = surveyLeg(physics, from, gateAfter(course, passed));
    if (!leg) return null;
    legs.push(leg);
    if (passed < course.gates.length) lapMeters += leg.metersFrom(from, 0);
  }
  return { ...physics, legs, seconds: (course.laps * lapMeters) / (BEST_PACE * physics.tuning.maxHorizontalSpeed) };
}

/** The course for bots that people watch, which hop only if the game does. */
export function asShown(course: Course): Course {
  if (course.botsHop) return course;
  const shown = shownCourses.get(course) ?? { ...course };
  shownCourses.set(course, shown);
  surveys.set(shown, null);
  return shown;
}

/** Null where pogo physics does not fit the course. It depends on nothing but the course. */
export function surveyOf(course: Course): Survey | null {
  if (!surveys.has(course)) {
    const { tuning } = course;
    const terrain = terrainOf(course);
    surveys.set(course, tuning && terrain && allowsHopping(tuning) ? surveyWith({ terrain, tuning }) : null);
  }
  return surveys.get(course) ?? null;
}
