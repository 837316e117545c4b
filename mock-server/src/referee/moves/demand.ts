import type { State } from '../../protocol/state.js';

/** What the way from one state to the next asks of a racer's abilities. Speeds are in m/s, and the racer's own. */
export interface Demand {
  previous: State;
  next: State;
  seconds: number;
  /** The horizontal limit that the step needs. */
  speed: number;
  /** The horizontal speed that it never went under. */
  steadySpeed: number;
  /** Whether the course has a hand in its speed, as a mover, a pad or water has. */
  isAided: boolean;
  isSupported: boolean;
  /** The share of gravity that pulled on the racer. */
  pull: number;
  /** Null if gravity and the tuning's own jumps explain the racer's height. */
  lift: Lift | null;
}

export interface Lift {
  /** The least steady rise that explains the step. Negative for a slow fall. */
  rise: number;
  /** How much faster the racer ended up rising than gravity lets it. */
  kick: number;
  /** How much higher. */
  meters: number;
  /** In m/s². */
  gravity: number;
  /** It was thrown upwards, and not merely kept from falling. */
  isPush: boolean;
  /** The tuning has an air jump left that would explain it. */
  hasAirJump: boolean;
}

/** The limits that moves give one step. Each is no more than the step needs, so that none pays off an earlier excess. */
export interface Grant {
  speed: number;
  /** Gravity slows the racer's rise no further than to this. */
  heldRise: number;
  gravityScale: number;
}

export const NO_GRANT: Readonly<Grant> = { speed: 0, heldRise: Number.NEGATIVE_INFINITY, gravityScale: 1 };

/** Decides what a racer may do beyond its tuning's own limits. Calibration puts an onlooker in its place. */
export interface Abilities {
  grant(demand: Demand): Readonly<Grant>;
  /** Whether a move shifts the racer from one state to the other. If so, it is paid for. */
  snap(previous: State, next: State): boolean;
  /** For a strike's reason: a sentence on the move that would have allowed the last step, or ''. */
  readonly excuse: string;
}
