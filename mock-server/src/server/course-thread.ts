import type { Course } from '../course/course.js';
import { packCourse } from '../course/packed-course.js';
import { solidsOf } from '../course/solids.js';
import type { CourseHelper } from '../course/steps.js';
import { HelperThread } from '../threads/helper-thread.js';

/** Reads and indexes the large geometries that clients send. */
export class CourseThread extends HelperThread<CourseHelper> implements CourseHelper {
  constructor() {
    super('course');
  }

  readGeometry: CourseHelper['readGeometry'] = (deflated) => this.run((helper) => helper.readGeometry(deflated));
  buildTree: CourseHelper['buildTree'] = (corners) => this.run((helper) => helper.buildTree(corners));
}

/** For a course that the server trusts: does before the first race all that it would wait for. */
export function prepareCourse(course: Course): void {
  solidsOf(course);
  packCourse(course);
}
