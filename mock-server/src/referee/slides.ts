import { Box3, type Triangle, Vector3 } from 'three';
import type { Solids } from '../course/solids.js';
import type { Tuning } from '../course/tuning.js';
import { unexplained } from './gift.js';
import { type Move, meanVelocityOf } from './move.js';
import { REACH_METERS } from './reach.js';
import type { Support } from './support.js';

/** Past a drop of this much for each metre, a controller slides, and its fall adds to its run. */
const SLIDING_GRADE = 0.6;
/** The upward part of the normal of a face that is too steep to stand on, and is not a wall. */
const STEEP = { least: 0.05, most: 0.9 };
/** A racer that drops by less than this share of a face's own grade is flying past it. */
const HUGGING_SHARE = 0.75;
/** Height counts as lost only below the lowest point of at least this long before. */
const MEMORY_SECONDS = 0.25;

const normal = new Vector3();
const underfoot = new Box3();

/** A slide moves a racer down a steep face, as far as the height that it really lost there can. Bobbing loses none. */
export class Slides {
  /** The racer's lowest height in this stretch of `MEMORY_SECONDS`, and in the one before. */
  private lowest = Number.POSITIVE_INFINITY;
  private lowestBefore = Number.POSITIVE_INFINITY;
  private stretchEnd = 0;

  constructor(
    private readonly solids: Solids | null,
    private readonly tuning: Tuning,
  ) {}

  /** The speed that sliding adds in this move to the `extraSpeed` that the racer has from other sources. */
  speedIn(move: Move, support: Support, reach: Box3, extraSpeed: number): number {
    const { horizontalMeters, riseMeters, seconds } = move;
    const lostMeters = this.heightLostIn(move);
    if (support === 'none' || lostMeters <= 0 || -riseMeters <= SLIDING_GRADE * horizontalMeters) return 0;
    // With no solids, a face is one more thing that the referee cannot follow.
    if (!this.solids) return Math.max(0, Math.min(lostMeters / seconds, this.tuning.maxCarrySpeed - extraSpeed));

    const mean = meanVelocityOf(move);
    const faces: { x: number; z: number; run: number }[] = [];
    let [bottom, top] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    // Nobody slides down a face that is beside their head.
    underfoot.copy(reach).max.y = Math.min(reach.max.y, move.previous.position.y + REACH_METERS);
    this.solids.eachFace(underfoot, move.next.sim, (face: Triangle) => {
      const { x, y, z } = face.getNormal(normal);
      if (y <= STEEP.least || y >= STEEP.most) return;
      const away = x * mean.x + z * mean.z;
      if (away <= 0 || away * HUGGING_SHARE > -y * mean.y) return;
      const across = Math.sqrt(1 - y * y);
      faces.push({ x: x / across, z: z / across, run: Math.min(1, y / across) });
      bottom = Math.min(bottom, face.a.y, face.b.y, face.c.y);
      top = Math.max(top, face.a.y, face.b.y, face.c.y);
    });
    // The slack grows with the limit, so one short step must not make that huge.
    const fallSpeed = Math.min(
      Math.min(lostMeters, Math.min(top, underfoot.max.y) - bottom) / seconds,
      this.tuning.maxFallSpeed,
    );
    const pace = horizontalMeters / seconds;
    return faces.reduce(
      (most, { x, z, run }) => Math.max(most, pace - unexplained(mean.x, mean.z, [{ x, z, speed: run * fallSpeed }])),
      0,
    );
  }

  private heightLostIn({ previous, next }: Move): number {
    if (previous.sim >= this.stretchEnd) {
      this.lowestBefore = this.lowest;
      this.lowest = Number.POSITIVE_INFINITY;
      this.stretchEnd = previous.sim + MEMORY_SECONDS;
    }
    this.lowest = Math.min(this.lowest, previous.position.y);
    return Math.min(this.lowest, this.lowestBefore) - next.position.y;
  }
}
