import { ASSUMED_BODY, type Body, sizeOf } from '../course/body.js';
import type { Tuning } from '../course/tuning.js';
import type { State } from '../protocol/state.js';

/** Zones, movers, slides and loose solids give speed from no farther off, so that claiming a giant's reach buys none. */
export const NEAR_METERS = 3;
/** A client measures its body once a beat, so the states that carry a smaller one may be of the larger. */
const SHRINK_SECONDS = 0.3;
const PARTS = ['radius', 'below', 'above'] as const;

/** One racer's body as it is now, within the tuning's range. Both views change in place, so a check may keep one. */
export class RacerBody {
  /** For what holds the racer up. */
  readonly whole: Body = { ...ASSUMED_BODY };
  /** For what gives it speed. */
  readonly near: Body = { ...ASSUMED_BODY };
  /** False while the body is only assumed. */
  isKnown: boolean;
  private shrinking: { body: Body; sim: number } | null = null;

  constructor(
    first: Body | null,
    private readonly tuning: Tuning,
  ) {
    this.isKnown = first !== null;
    this.become(first ?? ASSUMED_BODY);
  }

  /** Before a state is judged. */
  follow({ body, sim }: State): void {
    if (body) {
      const { whole } = this;
      const larger = { ...body };
      if (this.isKnown) for (const part of PARTS) larger[part] = Math.max(body[part], whole[part]);
      this.become(larger);
      this.isKnown = true;
      this.shrinking = { body, sim: sim + SHRINK_SECONDS };
    } else if (this.shrinking && sim >= this.shrinking.sim) {
      this.become(this.shrinking.body);
      this.shrinking = null;
    }
  }

  private become(body: Body): void {
    const { minBodySize, maxBodySize } = this.tuning;
    const size = sizeOf(body);
    for (const part of PARTS) {
      const grown = size >= minBodySize ? body[part] : size > 0 ? (body[part] * minBodySize) / size : minBodySize;
      this.whole[part] = Math.min(grown, maxBodySize);
      // Where every racer is large, being large is no advantage.
      this.near[part] = Math.min(this.whole[part], Math.max(NEAR_METERS, minBodySize));
    }
  }
}
