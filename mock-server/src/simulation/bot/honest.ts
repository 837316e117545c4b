import type { Course } from '../../course/course.js';
import type { Body } from '../bodies/body.js';
import { allowsHopping } from '../bodies/hops.js';
import { PaceBody } from '../bodies/pace-body.js';
import { PogoBody } from '../bodies/pogo-body.js';
import type { Skill } from '../bodies/skill.js';
import { surveyOf } from '../bodies/survey.js';
import type { Random } from '../random.js';

/** Whether bots on this course are pace bots, which follow no physics that a referee could check. */
export function needsPaceBots(course: Course): boolean {
  return surveyOf(course) === null;
}

/** For a course that needs pace bots, as a clause. */
export function whyNoPogo({ tuning, geometry }: Course): string {
  if (!tuning) return 'it has no tuning';
  if (!geometry) return 'it has no solids';
  return allowsHopping(tuning) ? 'they find no way to one of its gates' : 'its tuning is not that of a racer who hops';
}

export function honestBody(course: Course, skill: Skill, random: Random): Body {
  const survey = surveyOf(course);
  return survey ? new PogoBody(survey, skill, random) : new PaceBody(course, skill);
}
