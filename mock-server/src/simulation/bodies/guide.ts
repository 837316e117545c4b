import { type Course, type Gate, gateAfter } from '../../course/course.js';
import { crossPlane } from '../../course/gates.js';
import { distance, lerp, type Vector } from '../../course/vector.js';

const SPACING_METERS = 0.5;
const MAX_POINTS = 20_000;
/** A path is drawn on the road, which may lie just below a gate. */
const GATE_SLACK_METERS = 2;
/** A path whose ends are nearer than this share of its length is a circuit. */
const CIRCUIT_GAP_SHARE = 0.2;

/** The stretch of a course's `botPath` that leads to each gate, as `legIndex` numbers them. Null where it misses the gate. */
export type Guide = (Vector[] | null)[];

const metersAlong = (points: Vector[]): number =>
  points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? point, point), 0);

function filledIn(corners: Vector[]): Vector[] {
  const spacing = Math.max(SPACING_METERS, metersAlong(corners) / MAX_POINTS);
  return corners.flatMap((to, index) => {
    const from = corners[index - 1];
    if (!from) return [to];
    const length = Math.ceil(distance(from, to) / spacing);
    return Array.from({ length }, (_, step) => lerp(from, to, (step + 1) / length));
  });
}

function nearest(points: Vector[], to: Vector): number {
  const meters = points.map((point) => distance(point, to));
  return meters.indexOf(Math.min(...meters));
}

/** The points of `ahead` up to the gate's plane, where the last of them lies. */
function stretchTo(gate: Gate, ahead: Vector[]): Vector[] | null {
  for (let index = 1; index < ahead.length; index++) {
    const [from, to] = [ahead[index - 1] as Vector, ahead[index] as Vector];
    const crossing = crossPlane(gate, from, to);
    if (!crossing || crossing.share === 0 || crossing.outsideMeters > GATE_SLACK_METERS) continue;
    return [...ahead.slice(0, index), lerp(from, to, crossing.share)];
  }
  return null;
}

function follow(course: Course, points: Vector[], isCircuit: boolean): Guide {
  let at = nearest(points, course.start);
  return Array.from({ length: course.gates.length + 1 }, (_, passed) => {
    const gate = gateAfter(course, passed);
    const stretch = stretchTo(gate, [...points.slice(at), ...(isCircuit ? points.slice(0, at + 1) : [])]);
    at = stretch ? (at + stretch.length - 1) % points.length : nearest(points, gate.center);
    return stretch;
  });
}

/** The path may be drawn in either direction, and a circuit may begin anywhere. */
export function guideOf(course: Course): Guide {
  const corners = course.botPath;
  if (!corners) return [];
  const [first, last] = [corners[0] as Vector, corners.at(-1) as Vector];
  const isCircuit = distance(first, last) < CIRCUIT_GAP_SHARE * metersAlong(corners);
  const points = filledIn(isCircuit ? [...corners, first] : corners);
  const [drawn, reversed] = [follow(course, points, isCircuit), follow(course, points.toReversed(), isCircuit)];
  return reversed.filter(Boolean).length > drawn.filter(Boolean).length ? reversed : drawn;
}
