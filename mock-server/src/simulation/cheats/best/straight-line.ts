import { type Course, type Gate, gateAfter, waysThrough } from '../../../course/course.js';
import type { Tuning } from '../../../course/tuning.js';
import { add, cross, distance, dot, scale, subtract, type Vector } from '../../../course/vector.js';
import type { Zone } from '../../../course/zones.js';
import { pointInGate } from '../../bodies/gate-aim.js';
import type { Waypoint } from '../../bodies/leg.js';

const SWEEPS = 25;
const NARROWINGS = 24;
/** Decides between points that are equally quick to reach. */
const SECONDS_PER_METER = 1e-5;

export interface StraightLeg {
  /** Where the line goes through the leg's gate. */
  aim: Vector;
  /** The teleporter that it takes, if any. */
  vias: Waypoint[];
  seconds: number;
}

export function secondsBetween(tuning: Tuning, from: Vector, to: Vector): number {
  const speed = tuning.maxHorizontalSpeed;
  const verticalSpeed = Math.max(speed, to.y > from.y ? tuning.maxRiseSpeed : tuning.maxFallSpeed);
  return Math.max(Math.hypot(to.x - from.x, to.z - from.z) / speed, Math.abs(to.y - from.y) / verticalSpeed);
}

/** The point nearest to `point` in a box, whose size is along right, up and forward. A gate is a flat one. */
export function nearestIn(
  { center, forward, up, size }: Pick<Zone, 'center' | 'forward' | 'up' | 'size'>,
  point: Vector,
): Vector {
  const along = (axis: Vector, meters: number): Vector =>
    scale(axis, Math.max(-meters / 2, Math.min(meters / 2, dot(subtract(point, center), axis))));
  return add(add(center, along(cross(forward, up), size.x)), add(along(up, size.y), along(forward, size.z)));
}

export function nearestInGate(gate: Gate, point: Vector): Vector {
  return nearestIn({ ...gate, size: { x: gate.width, y: gate.height, z: 0 } }, point);
}

function cheapest<T>(options: T[], cost: (option: T) => number): T {
  return options.reduce((best, option) => (cost(option) < cost(best) ? option : best));
}

/** Of the next gate and its alternatives, the one that `aim` lies in. */
export function gateAimedAt(course: Course, passed: number, aim: Vector): Gate {
  return cheapest(waysThrough(gateAfter(course, passed)), (gate) => distance(nearestInGate(gate, aim), aim));
}

export function legBetween({ zones }: Course, tuning: Tuning, from: Vector, aim: Vector): StraightLeg {
  let best: StraightLeg = { aim, vias: [], seconds: secondsBetween(tuning, from, aim) };
  for (const zone of zones) {
    if (zone.kind !== 'teleporter') continue;
    const point = nearestIn(zone, from);
    const seconds = secondsBetween(tuning, from, point) + secondsBetween(tuning, zone.exit, aim);
    if (seconds < best.seconds) best = { aim, vias: [{ point, exit: zone.exit }], seconds };
  }
  return best;
}

/** Slides `point` along one of the gate's axes to where `cost` is least. */
function slide(gate: Gate, axis: Vector, meters: number, point: Vector, cost: (point: Vector) => number): Vector {
  const offset = dot(subtract(point, gate.center), axis);
  const at = (along: number): Vector => add(point, scale(axis, along - offset));
  let [low, high] = [-meters / 2, meters / 2];
  for (let round = 0; round < NARROWINGS; round++) {
    const third = (high - low) / 3;
    if (cost(at(low + third)) < cost(at(high - third))) high -= third;
    else low += third;
  }
  return at((low + high) / 2);
}

function pullTaut(course: Course, tuning: Tuning): StraightLeg[] {
  const count = course.laps * course.gates.length;
  const aims = Array.from({ length: count }, (_, passed) => pointInGate(gateAfter(course, passed), 0));
  const costOf = (from: Vector, to?: Vector): number =>
    to ? legBetween(course, tuning, from, to).seconds + SECONDS_PER_METER * distance(from, to) : 0;
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const passed of aims.keys()) {
      const cost = (point: Vector): number =>
        costOf(aims[passed - 1] ?? course.start, point) + costOf(point, aims[passed + 1]);
      const options = waysThrough(gateAfter(course, passed)).map((gate) => {
        const across = slide(gate, cross(gate.forward, gate.up), gate.width, pointInGate(gate, 0), cost);
        // In an upright gate the line keeps to the height of the respawn point, where the floor is.
        if (Math.abs(gate.up.y) > 0.9) return across;
        return slide(
          gate,
          cross(gate.forward, gate.up),
          gate.width,
          slide(gate, gate.up, gate.height, across, cost),
          cost,
        );
      });
      aims[passed] = cheapest(options, cost);
    }
  }
  return aims.map((aim, passed) => legBetween(course, tuning, aims[passed - 1] ?? course.start, aim));
}

const lines = new WeakMap<Course, StraightLeg[]>();

/** The shortest way through the gates and teleporters, at the tuning's speed, whatever is in its way. */
export function straightLineOf(course: Course, tuning: Tuning): StraightLeg[] {
  const line = lines.get(course) ?? pullTaut(course, tuning);
  lines.set(course, line);
  return line;
}
