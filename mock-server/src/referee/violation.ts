import type { Vector } from '../protocol/state.js';

export const CHECKS = ['speed', 'distance', 'flight', 'impulses', 'respawn', 'clock', 'surfaces'] as const;
export type Check = (typeof CHECKS)[number];

/** A failed check, with its evidence. */
export interface Fault {
  check: Check;
  measured: number;
  limit: number;
  /** A sentence for the playtester, with both figures and their unit. */
  reason: string;
}

export interface Violation extends Fault {
  position: Vector;
  sim: number;
  /** Seconds from the start on the server clock. */
  at: number;
  /** False where `watch` only reports it. */
  struck: boolean;
}
