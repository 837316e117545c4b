import type { Random } from '../random.js';

export interface Skill {
  /** From 0 for the fastest to 1 for the slowest. */
  slowness: number;
  /** The share of its highest bounce that it usually takes. */
  spring: number;
  /** From −1 to 1: its place across the track. */
  lane: number;
  /** The most that its aim wanders, in radians. */
  sway: number;
  /** The chance that a hop goes badly wrong. */
  fumbleChance: number;
}

const WIDEST_SPREAD = 0.16;
/** Keeps the field together on a long course. */
const WIDEST_SPREAD_SECONDS = 9;

export function drawSkill(random: Random): Skill {
  return {
    slowness: random.next(),
    spring: random.between(0.72, 0.92),
    lane: random.between(-1, 1),
    sway: random.between(0.03, 0.12),
    fumbleChance: random.between(0.003, 0.03),
  };
}

/** The share of the best speed at which a bot runs a race of `raceSeconds`. */
export function speedShare(skill: Skill, raceSeconds: number): number {
  return 1 / (1 + skill.slowness * Math.min(WIDEST_SPREAD, WIDEST_SPREAD_SECONDS / raceSeconds));
}
