import type { Course, Gate } from '../../course/course.js';
import type { Geometry, Mover } from '../../course/geometry.js';
import { placeSolids } from '../../course/placed-solids.js';
import { finish } from '../../course/steps.js';
import { cross, type Vector } from '../../course/vector.js';
import type { Zone } from '../../course/zones.js';
import { outlineAround } from './outline.js';
import type { CourseMap, Footprint, MapGate, MapPose, Spot } from './types.js';

const MAX_FOOTPRINTS = 4000;
const MAX_MOVER_POSES = 120;
const TRIANGLE_NUMBERS = 9;

interface Projection {
  spot(x: number, y: number, z: number): Spot;
  /** Which coordinate points at the viewer. */
  heightAxis: number;
  pose(transform: number[]): MapPose;
}

const toCentimeter = (meters: number): number => Math.round(meters * 100) / 100 || 0;

const FROM_ABOVE: Projection = {
  spot: (x, _, z) => [toCentimeter(x), toCentimeter(z)],
  heightAxis: 1,
  pose: ([a = 1, , b = 0, , , , c = 0, , d = 1, x = 0, , z = 0]) => [a, b, c, d, x, z].map(toCentimeter),
};

const FROM_THE_SIDE: Projection = {
  spot: (x, y) => [toCentimeter(x), toCentimeter(-y)],
  heightAxis: 2,
  pose: ([a = 1, b = 0, , c = 0, d = 1, , , , , x = 0, y = 0]) => [a, -b, -c, d, x, -y].map(toCentimeter),
};

function footprintOf(corners: Float32Array, { spot, heightAxis }: Projection): Footprint {
  const spots: Spot[] = [];
  let height = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < corners.length; at += 3) {
    spots.push(spot(corners[at] ?? 0, corners[at + 1] ?? 0, corners[at + 2] ?? 0));
    height = Math.max(height, corners[at + heightAxis] ?? 0);
  }
  return { outline: outlineAround(spots), height: toCentimeter(height) };
}

function spanOf(corners: Float32Array): number {
  let span = 0;
  for (let at = 3; at < corners.length; at++)
    span = Math.max(span, Math.abs((corners[at] ?? 0) - (corners[at % 3] ?? 0)));
  return span;
}

/** A mesh may be hollow, so it is drawn by its triangles. Of too many pieces, the largest are kept. */
function fixedFootprints(geometry: Geometry, projection: Projection): Footprint[] {
  const fixed = (isMesh: boolean): Float32Array[] => {
    const solids = geometry.solids.filter(
      ({ shape, mover }) => mover === undefined && (geometry.shapes[shape]?.type === 'mesh') === isMesh,
    );
    return finish(placeSolids({ ...geometry, solids })).map(({ triangles }) => triangles);
  };
  const triangles = fixed(true).flatMap((mesh) =>
    Array.from({ length: mesh.length / TRIANGLE_NUMBERS }, (_, index) =>
      mesh.subarray(index * TRIANGLE_NUMBERS, (index + 1) * TRIANGLE_NUMBERS),
    ),
  );
  return [...fixed(false), ...triangles]
    .map((corners) => ({ corners, span: spanOf(corners) }))
    .sort((a, b) => b.span - a.span)
    .slice(0, MAX_FOOTPRINTS)
    .map(({ corners }) => footprintOf(corners, projection))
    .sort((a, b) => a.height - b.height);
}

function posesOf({ poses }: Mover, projection: Projection): MapPose[] {
  const count = Math.min(poses.length, MAX_MOVER_POSES);
  const stride = (poses.length - 1) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, index) => projection.pose(poses[Math.round(index * stride)] ?? []));
}

function moversOf(geometry: Geometry, projection: Projection): CourseMap['movers'] {
  const parts = finish(
    placeSolids({ ...geometry, solids: geometry.solids.filter(({ mover }) => mover !== undefined) }),
  );
  return geometry.movers.map((mover, index) => {
    const own = parts.filter((part) => part.mover === index);
    const outline = outlineAround(own.flatMap(({ triangles }) => footprintOf(triangles, projection).outline));
    return { seconds: mover.seconds, loops: mover.loops, outline, poses: posesOf(mover, projection) };
  });
}

/** The outline of a box whose `size` is along right, up and forward. */
function boxOutline({ center, forward, up }: Gate | Zone, size: Vector, { spot }: Projection): Spot[] {
  const right = cross(forward, up);
  const halves = [-0.5, 0.5];
  const corner = (a: number, b: number, c: number): Spot => {
    const along = (axis: keyof Vector): number =>
      center[axis] + a * size.x * right[axis] + b * size.y * up[axis] + c * size.z * forward[axis];
    return spot(along('x'), along('y'), along('z'));
  };
  return outlineAround(halves.flatMap((a) => halves.flatMap((b) => halves.map((c) => corner(a, b, c)))));
}

/** A course laid flat: from above, or from the side if it is 2D. */
export function mapOf({ name, start, gates, zones, geometry, pixelsPerMeter }: Course): CourseMap {
  const projection = pixelsPerMeter === null ? FROM_ABOVE : FROM_THE_SIDE;
  const spotOf = ({ x, y, z }: Vector): Spot => projection.spot(x, y, z);
  const flat = (gate: Gate): MapGate => ({
    center: spotOf(gate.center),
    outline: boxOutline(gate, { x: gate.width, y: gate.height, z: 0 }, projection),
  });
  return {
    name,
    view: pixelsPerMeter === null ? 'top' : 'side',
    start: spotOf(start),
    gates: gates.map((gate) => ({ ...flat(gate), alternatives: gate.alternatives?.map(flat) ?? [] })),
    zones: zones.map((zone) => ({
      name: zone.name,
      kind: zone.kind,
      outline: boxOutline(zone, zone.size, projection),
    })),
    solids: geometry ? fixedFootprints(geometry, projection) : [],
    movers: geometry ? moversOf(geometry, projection) : [],
  };
}
