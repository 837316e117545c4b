import type { Course } from '../../course/course.js';
import type { Body } from '../bodies/body.js';
import { PaceBody } from '../bodies/pace-body.js';
import { PogoBody } from '../bodies/pogo-body.js';
import type { Skill } from '../bodies/skill.js';
import { surveyOf } from '../bodies/survey.js';
import type { Random } from '../random.js';

/** Whether bots on this course are pace bots, which follow no physics that a referee could check. */
export function needsPaceBots(course: Course): boolean {
  return surveyOf(course) === null;
}

export function honestBody(course: Course, skill: Skill, random: Random): Body {
  const survey = surveyOf(course);
  return survey ? new PogoBody(survey, skill, random) : new PaceBody(course, skill);
}
