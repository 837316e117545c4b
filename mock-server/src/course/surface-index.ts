import { Box3, BufferAttribute, BufferGeometry, FrontSide, Ray, Triangle, Vector3 } from 'three';
import { MeshBVH, type SerializedBVH } from 'three-mesh-bvh';
import type { PlacedSolid } from './placed-solids.js';
import { type Steps, withHelper } from './steps.js';
import { plain, type Vector } from './vector.js';

export interface SurfaceHit {
  point: Vector;
  normal: Vector;
}

const ray = new Ray();
const soughtBox = new Box3();
const triangleBounds = new Box3();
let witnessOut: Triangle | null = null;

// The library copies a search and sets these. Were they new keys, Node 20 would make hidden classes for every query.
const SET_BY_LIBRARY = { intersectsPrimitive: null, scratchPrimitive: null, iterate: null };

// Made once, as a query runs for most states.
const boxSearch = {
  ...SET_BY_LIBRARY,
  intersectsBounds: (bounds: Box3) => bounds.intersectsBox(soughtBox),
  intersectsTriangle(triangle: Triangle): boolean {
    if (!meets(soughtBox, triangle)) return false;
    witnessOut?.copy(triangle);
    return true;
  },
};

function meets(box: Box3, triangle: Triangle): boolean {
  triangleBounds.min.copy(triangle.a).min(triangle.b).min(triangle.c);
  triangleBounds.max.copy(triangle.a).max(triangle.b).max(triangle.c);
  return triangleBounds.intersectsBox(box) && box.intersectsTriangle(triangle);
}

/** The triangle that answered a racer's last query, which mostly answers its next without a search. */
export function createWitness(): Triangle {
  const nowhere = () => new Vector3().setScalar(Number.POSITIVE_INFINITY);
  return new Triangle(nowhere(), nowhere(), nowhere());
}

/** A tree of more triangles takes over a few milliseconds to build. */
const QUICK_TRIANGLES = 1000;

function cornersOf(solids: PlacedSolid[]): Float32Array {
  const corners = new Float32Array(solids.reduce((sum, solid) => sum + solid.triangles.length, 0));
  let filled = 0;
  for (const { triangles } of solids) {
    corners.set(triangles, filled);
    filled += triangles.length;
  }
  return corners;
}

function treeOf(corners: Float32Array, built: SerializedBVH | null): MeshBVH {
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(corners, 3));
  return built ? MeshBVH.deserialize(built, geometry) : new MeshBVH(geometry, { targetLeafSize: 4, verbose: false });
}

export const serializedTreeOf = (corners: Float32Array): SerializedBVH => MeshBVH.serialize(treeOf(corners, null));

export function* indexOf(solids: PlacedSolid[]): Steps<SurfaceIndex> {
  yield;
  const corners = cornersOf(solids);
  const built = corners.length > 9 * QUICK_TRIANGLES ? yield* withHelper((helper) => helper.buildTree(corners)) : null;
  return new SurfaceIndex(solids, corners.length > 0 ? treeOf(corners, built) : null);
}

/** The surfaces of some solids, in a bounding volume hierarchy. */
export class SurfaceIndex {
  readonly bounds = new Box3();
  readonly #tree: MeshBVH | null;

  constructor(solids: PlacedSolid[], tree: MeshBVH | null) {
    for (const { bounds } of solids) this.bounds.union(bounds);
    this.#tree = tree;
  }

  /** Whether any surface lies in `box`. */
  touches(box: Box3, witness: Triangle | null = null): boolean {
    if (!this.#tree || !this.bounds.intersectsBox(box)) return false;
    if (witness && meets(box, witness)) return true;
    soughtBox.copy(box);
    witnessOut = witness;
    return this.#tree.shapecast(boxSearch);
  }

  /** Calls `visit` with each face that lies in `box`. The triangle is valid during the call. */
  eachFace(box: Box3, visit: (face: Triangle) => void): void {
    soughtBox.copy(box);
    this.#tree?.shapecast({
      ...boxSearch,
      intersectsTriangle(triangle: Triangle): boolean {
        if (meets(soughtBox, triangle)) visit(triangle);
        return false;
      },
    });
  }

  /** The first surface that the segment meets from its front. */
  raycast(from: Vector, to: Vector): SurfaceHit | null {
    ray.origin.copy(from);
    const meters = ray.direction.copy(to).sub(from).length();
    if (!this.#tree || meters === 0) return null;
    ray.direction.divideScalar(meters);
    const hit = this.#tree.raycastFirst(ray, FrontSide, 0, meters);
    return hit?.face ? { point: plain(hit.point), normal: plain(hit.face.normal) } : null;
  }
}
