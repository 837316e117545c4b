import skyway from '../../courses/skyway.json' with { type: 'json' };
import { type Course, courseSchema } from '../course/course.js';

/** The demo's first course. */
export function defaultCourse(): Course {
  return courseSchema.parse(skyway);
}
