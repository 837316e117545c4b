import type { Course } from '../../course/course.js';
import type { Skill } from '../bodies/skill.js';
import type { Random } from '../random.js';

/** The honest bot that a cheat starts from. */
export interface Entry {
  course: Course;
  skill: Skill;
  random: Random;
}

/** A cheat races honestly for this long after each start, respawn and correction. */
export const HONEST_SECONDS = 1.5;
