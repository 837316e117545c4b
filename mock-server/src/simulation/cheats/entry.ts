import type { Course } from '../../course/course.js';
import type { Body } from '../bodies/body.js';
import type { Skill } from '../bodies/skill.js';
import { honestBody } from '../bot/honest.js';
import type { Random } from '../random.js';
import { RunBody } from '../runs/run-body.js';
import type { Track } from '../runs/track.js';

/** The honest bot that a cheat starts from. */
export interface Entry {
  course: Course;
  skill: Skill;
  random: Random;
  /** The recorded run that it plays, if any. */
  track?: Track;
}

export const bodyOf = ({ course, skill, random, track }: Entry): Body =>
  track ? new RunBody(course, track) : honestBody(course, skill, random);

/** A cheat races honestly for this long after each start, respawn and correction. */
export const HONEST_SECONDS = 1.5;
