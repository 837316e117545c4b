import type { Course } from '../course/course.js';
import { generateCourse } from './generated-course.js';

export function defaultCourse(): Course {
  return generateCourse(1);
}
