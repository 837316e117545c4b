import { Box3, Matrix4, Quaternion, Vector3 } from 'three';
import type { Mover } from './geometry.js';
import { matrixOf, type PlacedSolid } from './placed-solids.js';
import { type SurfaceHit, SurfaceIndex } from './surface-index.js';
import type { Vector } from './vector.js';

interface Pose {
  position: Vector3;
  rotation: Quaternion;
  scale: Vector3;
}

const position = new Vector3();
const rotation = new Quaternion();
const pose = new Matrix4();
const scratchBox = new Box3();

function poseOf(transform: number[]): Pose {
  const parts = { position: new Vector3(), rotation: new Quaternion(), scale: new Vector3(1, 1, 1) };
  const matrix = matrixOf(transform);
  if (Math.abs(matrix.determinant()) < 1e-9) parts.position.setFromMatrixPosition(matrix);
  else matrix.decompose(parts.position, parts.rotation, parts.scale);
  parts.rotation.normalize();
  return parts;
}

/** A mover's solids, and where they are at any sim. */
export class MovingSolid {
  /** Holds them throughout the race. */
  readonly range = new Box3();
  readonly #surfaces: SurfaceIndex;
  readonly #poses: Pose[];
  readonly #mover: Mover;

  constructor(
    readonly index: number,
    mover: Mover,
    solids: PlacedSolid[],
  ) {
    this.#mover = mover;
    this.#poses = mover.poses.map(poseOf);
    this.#surfaces = new SurfaceIndex(solids);
    // Half steps too, as a turning part swings out between two poses.
    const halfSteps = Math.max(1, 2 * (this.#poses.length - 1));
    for (let at = 0; at <= halfSteps; at++) {
      this.range.union(scratchBox.copy(this.#surfaces.bounds).applyMatrix4(this.#poseAtShare(at / halfSteps)));
    }
  }

  /** Whether its recorded path is over, so that it may be anywhere in its range. */
  hasRunOut(sim: number): boolean {
    return !this.#mover.loops && sim > this.#mover.seconds;
  }

  touches(box: Box3, sim: number): boolean {
    const toLocal = this.#poseAt(sim).invert();
    return this.#surfaces.touches(scratchBox.copy(box).applyMatrix4(toLocal));
  }

  /** The mean velocity, over `seconds` from `sim`, of the part of it that is then at `point`. */
  velocityAt(point: Vector, sim: number, seconds: number): Vector3 {
    const carried = new Vector3().copy(point).applyMatrix4(this.#poseAt(sim).invert());
    return carried
      .applyMatrix4(this.#poseAt(sim + seconds))
      .sub(point)
      .divideScalar(seconds);
  }

  raycast(from: Vector, to: Vector, sim: number): SurfaceHit | null {
    scratchBox.min.copy(from).min(to);
    scratchBox.max.copy(from).max(to);
    if (!this.range.intersectsBox(scratchBox)) return null;
    const toWorld = this.#poseAt(sim);
    const toLocal = toWorld.clone().invert();
    const local = (point: Vector) => new Vector3().copy(point).applyMatrix4(toLocal);
    const hit = this.#surfaces.raycast(local(from), local(to));
    return hit && { point: hit.point.applyMatrix4(toWorld), normal: hit.normal.transformDirection(toWorld) };
  }

  #poseAt(sim: number): Matrix4 {
    const share = Math.max(0, sim) / this.#mover.seconds;
    return this.#poseAtShare(this.#mover.loops ? share % 1 : Math.min(1, share));
  }

  /** Valid until the next call. */
  #poseAtShare(share: number): Matrix4 {
    const steps = share * (this.#poses.length - 1);
    const whole = Math.floor(steps);
    const before = this.#poses[whole];
    if (!before) return pose.identity();
    const after = this.#poses[whole + 1] ?? before;
    position.lerpVectors(before.position, after.position, steps - whole);
    rotation.slerpQuaternions(before.rotation, after.rotation, steps - whole);
    return pose.compose(position, rotation, before.scale);
  }
}
