import { type Course, type Gate, gateAfter } from '../../course/course.js';
import { add, cross, distance, dot, length, scale, subtract, type Vector } from '../../course/vector.js';
import { pointInGate } from './gate-aim.js';
import { floorNear, groundRoute } from './ground-route.js';
import { type Guide, guideOf } from './guide.js';
import { legIndex } from './survey.js';
import { isFloor, raise, type Terrain, terrainOf } from './terrain.js';

const SAMPLE_METERS = 0.5;
const MAX_SAMPLES = 2000;
/** A curve meets its gate squarely, over this much straight. */
const APPROACH_METERS = 0.25;
/** Keeps a curve near a corner, and so off the wall that it goes round. */
const CORNER_METERS = 4;
const SAME_POINT_METERS = 0.01;
const HEADROOM_METERS = 0.5;
/** The least cosine between a standing gate's up and the world's. */
const UPRIGHT = 0.9;
/** A path says nothing of the road's width, so bots keep close to it. */
const PATH_LANE_METERS = 1;
/** A bot that is off the path joins it over this many times the gap. */
const MERGE_SLOPE = 4;
const FLOOR_REACH_METERS = 2.5;
const NOWHERE: Vector = { x: 0, y: 0, z: 0 };

const unit = (vector: Vector): Vector => scale(vector, 1 / (length(vector) || 1));

function hermite(from: Vector, leaving: Vector, to: Vector, arriving: Vector): Vector[] {
  const count = Math.max(1, Math.min(MAX_SAMPLES, Math.ceil(distance(from, to) / SAMPLE_METERS)));
  return Array.from({ length: count }, (_, index) => {
    const share = (index + 1) / count;
    const rest = 1 - share;
    const along = add(from, scale(subtract(to, from), share * share * (3 - 2 * share)));
    return add(along, add(scale(leaving, share * rest * rest), scale(arriving, -share * share * rest)));
  });
}

/** Smooth curves from gate to gate: along the course's path, or else round walls, and on the ground where it has solids. */
export class PaceRoutes {
  private static readonly known = new WeakMap<Course, PaceRoutes>();
  private readonly terrain: Terrain | null;
  private readonly guide: Guide;
  private readonly corners = new Map<number, Vector[]>();

  private constructor(private readonly course: Course) {
    this.terrain = course.pixelsPerMeter === null ? terrainOf(course) : null;
    this.guide = guideOf(course);
  }

  static of(course: Course): PaceRoutes {
    const routes = PaceRoutes.known.get(course) ?? new PaceRoutes(course);
    PaceRoutes.known.set(course, routes);
    return routes;
  }

  /** From a point, left along `heading`, to just past the next gate. */
  curve(from: Vector, heading: Vector | null, passed: number, lane: number): Vector[] {
    const gate = gateAfter(this.course, passed);
    const ownLane = this.course.pixelsPerMeter === null ? lane : 0;
    const approach = scale(gate.forward, APPROACH_METERS);
    const stretch = this.guide[legIndex(this.course, passed)];
    if (stretch) {
      const along = this.overGround(from, this.along(stretch, from, gate, ownLane));
      return [...along, add(along.at(-1) as Vector, scale(approach, 0.1))];
    }
    const crossing = this.crossingOf(gate, ownLane);
    const corners = this.cornersTo(gate, passed);
    const knots = [from, ...corners, subtract(crossing, approach)];
    const direction = (index: number): Vector => {
      if (index === knots.length - 1) return gate.forward;
      if (index === 0 && heading) return heading;
      return unit(subtract(knots[index + 1] as Vector, knots[index - 1] ?? from));
    };
    const points = knots.slice(1).flatMap((to, index) => {
      const start = knots[index] as Vector;
      const reach = Math.min(distance(start, to), corners.length > 0 ? CORNER_METERS : Infinity);
      return hermite(start, scale(direction(index), reach), to, scale(direction(index + 1), reach));
    });
    return [...this.overGround(from, points), add(crossing, approach)];
  }

  /** Straight on, past the finish. */
  runOut(from: Vector, heading: Vector, meters: number): Vector[] {
    const travel = scale(heading, meters);
    return hermite(from, travel, add(from, travel), travel);
  }

  /** A stretch of the path, moved so that it begins at `from`, keeps to its lane and ends inside the gate. */
  private along(stretch: Vector[], from: Vector, gate: Gate, lane: number): Vector[] {
    const inLane = stretch.map((point, index) => {
      const way = subtract(
        stretch[index + 4] ?? (stretch.at(-1) as Vector),
        stretch[index - 4] ?? (stretch[0] as Vector),
      );
      return add(point, scale(unit({ x: -way.z, y: 0, z: way.x }), lane * PATH_LANE_METERS));
    });
    const [first, last] = [inLane[0] as Vector, inLane.at(-1) as Vector];
    const before = subtract(from, first);
    const lift = this.course.pixelsPerMeter === null ? raise(NOWHERE, before.y) : NOWHERE;
    const after = subtract(this.intoGate(add(last, lift), gate), last);
    const weight = (offset: Vector, steps: number): number => {
      const merging = (MERGE_SLOPE * Math.max(1, distance(offset, lift))) / SAMPLE_METERS;
      return Math.max(0, 1 - steps / Math.min(inLane.length - 1, merging));
    };
    return inLane.slice(1).map((point, index) => {
      const leaving = scale(subtract(before, lift), weight(before, index + 1));
      const arriving = scale(subtract(after, lift), weight(after, inLane.length - 2 - index));
      return add(add(point, lift), add(leaving, arriving));
    });
  }

  /** The nearest point of a gate that is clear of its edges, and on the floor if there is one. */
  private intoGate(point: Vector, gate: Gate): Vector {
    const { terrain } = this;
    const floor = terrain && floorNear(terrain, point, FLOOR_REACH_METERS);
    const offset = subtract(terrain && floor ? raise(floor, terrain.rideMeters) : point, gate.center);
    const within = (axis: Vector, size: number): Vector => {
      const reach = size / 2 - Math.min(0.1, size / 4);
      return scale(axis, Math.max(-reach, Math.min(reach, dot(offset, axis))));
    };
    return add(gate.center, add(within(gate.up, gate.height), within(cross(gate.forward, gate.up), gate.width)));
  }

  /** A gate's centre is in mid-air. One with no respawn point of its own is crossed at the height of a racer. */
  private crossingOf(gate: Gate, lane: number): Vector {
    const point = pointInGate(gate, lane);
    if (distance(gate.respawn, gate.center) > SAME_POINT_METERS || gate.up.y < UPRIGHT) return point;
    return pointInGate({ ...gate, respawn: raise(gate.center, this.riseIn(gate, point)) }, lane);
  }

  /** From a gate's centre to the floor or, with no solids to tell, as the start lies to the first gate. */
  private riseIn(gate: Gate, point: Vector): number {
    const { course, terrain } = this;
    const floor = terrain?.raycast(raise(point, HEADROOM_METERS), raise(point, -gate.height / 2 - HEADROOM_METERS), 0);
    if (terrain && floor && isFloor(floor)) return floor.point.y + terrain.rideMeters - point.y;
    const first = gateAfter(course, 0);
    const share = (course.start.y - first.center.y) / first.height;
    return share < 0 && share > -0.6 ? share * gate.height : 0;
  }

  private restingPoint(passed: number): Vector {
    return passed === 0 ? this.course.start : this.crossingOf(gateAfter(this.course, passed - 1), 0);
  }

  private cornersTo(gate: Gate, passed: number): Vector[] {
    const { course, terrain } = this;
    const leg = legIndex(course, passed);
    const corners =
      this.corners.get(leg) ??
      (terrain ? groundRoute(terrain, this.restingPoint(passed), this.crossingOf(gate, 0)) : []);
    this.corners.set(leg, corners);
    return corners;
  }

  /** Follows the floor, bridges gaps, and leaves both ends where they are. */
  private overGround(from: Vector, points: Vector[]): Vector[] {
    const { terrain } = this;
    if (!terrain) return points;
    let shift = 0;
    let previous = from;
    return points.map((point, index) => {
      const floor = floorNear(terrain, raise(point, shift - terrain.rideMeters), 1.5);
      const wanted = floor ? floor.y + terrain.rideMeters - point.y : shift;
      const most = 0.6 * distance(previous, point);
      const room = 0.6 * SAMPLE_METERS * (points.length - 1 - index);
      shift = Math.max(-room, Math.min(room, Math.max(shift - most, Math.min(shift + most, wanted))));
      previous = point;
      return raise(point, shift);
    });
  }
}
