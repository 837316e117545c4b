import { Box3, Matrix4, Quaternion, Triangle, Vector3 } from 'three';
import type { Mover } from './geometry.js';
import { matrixOf, type PlacedSolid } from './placed-solids.js';
import type { SurfaceHit, SurfaceIndex } from './surface-index.js';
import { plain, scale, subtract, type Vector } from './vector.js';

interface Pose {
  position: Vector3;
  rotation: Quaternion;
  scale: Vector3;
}

/** A mover's path is cut into this many stretches of time, each with a box around it. */
const PHASES = 32;

const position = new Vector3();
const rotation = new Quaternion();
const pose = new Matrix4();
const scratchBox = new Box3();
const scratchPoint = new Vector3();
const placedFace = new Triangle();

const moved = (point: Vector, by: Matrix4): Vector => plain(scratchPoint.copy(point).applyMatrix4(by));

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
  /** The game may also move it in ways that its poses do not show. */
  readonly isLoose: boolean;
  /** A racer may keep its speed after the touch. */
  readonly throws: boolean;
  readonly #phaseRanges: Box3[];
  readonly #surfaces: SurfaceIndex;
  readonly #poses: Pose[];
  readonly #mover: Mover;

  constructor(
    readonly index: number,
    mover: Mover,
    solids: PlacedSolid[],
    surfaces: SurfaceIndex,
  ) {
    this.#mover = mover;
    this.throws = mover.throws ?? true;
    this.isLoose = solids.some((solid) => solid.kind === 'loose');
    this.#poses = mover.poses.map(poseOf);
    this.#surfaces = surfaces;
    // Between poses too, as a turning part swings out there.
    const samples = Math.max(2, Math.ceil((2 * this.#poses.length) / PHASES));
    this.#phaseRanges = Array.from({ length: PHASES }, (_, phase) => {
      const range = new Box3();
      for (let at = 0; at <= samples; at++) {
        const toWorld = this.#poseAtShare((phase + at / samples) / PHASES);
        range.union(scratchBox.copy(this.#surfaces.bounds).applyMatrix4(toWorld));
      }
      this.range.union(range);
      return range;
    });
  }

  /** A quick test: false if it is nowhere near `box` between two sims. */
  mayMeet(box: Box3, fromSim: number, toSim: number): boolean {
    if (!this.range.intersectsBox(box)) return false;
    const first = Math.floor((Math.max(0, fromSim) / this.#mover.seconds) * PHASES);
    const count = Math.floor((toSim / this.#mover.seconds) * PHASES) - first;
    if (!(count < PHASES) || (!this.#mover.loops && toSim >= this.#mover.seconds)) return true;
    for (let at = 0; at <= count; at++) {
      if (this.#phaseRanges[(first + at) % PHASES]?.intersectsBox(box)) return true;
    }
    return false;
  }

  /** Whether its recorded path is over, so that it may be anywhere in its range. */
  hasRunOut(sim: number): boolean {
    return !this.#mover.loops && sim > this.#mover.seconds;
  }

  touches(box: Box3, sim: number): boolean {
    const toLocal = this.#poseAt(sim).invert();
    return this.#surfaces.touches(scratchBox.copy(box).applyMatrix4(toLocal));
  }

  eachFace(box: Box3, sim: number, visit: (face: Triangle) => void): void {
    if (!this.mayMeet(box, sim, sim)) return;
    const toWorld = this.#poseAt(sim);
    this.#surfaces.eachFace(scratchBox.copy(box).applyMatrix4(toWorld.clone().invert()), (face) => {
      const { a, b, c } = placedFace.copy(face);
      for (const corner of [a, b, c]) corner.applyMatrix4(toWorld);
      visit(placedFace);
    });
  }

  /** The mean velocity, over `seconds` from `sim`, of the part of it that is then at `point`. */
  velocityAt(point: Vector, sim: number, seconds: number): Vector {
    const carried = moved(moved(point, this.#poseAt(sim).invert()), this.#poseAt(sim + seconds));
    return scale(subtract(carried, point), 1 / seconds);
  }

  raycast(from: Vector, to: Vector, sim: number): SurfaceHit | null {
    // Most rays are far from most movers.
    const { min, max } = this.range;
    if ((from.x < min.x && to.x < min.x) || (from.x > max.x && to.x > max.x)) return null;
    if ((from.z < min.z && to.z < min.z) || (from.z > max.z && to.z > max.z)) return null;
    scratchBox.min.copy(from).min(to);
    scratchBox.max.copy(from).max(to);
    if (!this.mayMeet(scratchBox, sim, sim)) return null;
    const toWorld = this.#poseAt(sim);
    const toLocal = toWorld.clone().invert();
    const hit = this.#surfaces.raycast(moved(from, toLocal), moved(to, toLocal));
    const normal = hit && plain(scratchPoint.copy(hit.normal).transformDirection(toWorld));
    return normal && { point: moved(hit.point, toWorld), normal };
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
