import type { Course } from '../course/course.js';
import { packCourse } from '../course/packed-course.js';
import { EMPTY_PAGE, type Records } from '../room/records.js';
import type { Askable } from './operations.js';

/** Finding a revision sends the whole course to the database's thread. A database may be replaced, so not for good. */
const REVISION_KEPT_MS = 10_000;

export function recordsIn(store: Askable): Records {
  const revisions = new WeakMap<Course, { id: number; revision: number; foundAtMs: number }>();
  async function revisionOf(course: Course) {
    const known = revisions.get(course);
    if (known && performance.now() - known.foundAtMs < REVISION_KEPT_MS) return known;
    const found = await store.ask('revisionOf', packCourse(course));
    if (found) revisions.set(course, { ...found, foundAtMs: performance.now() });
    return found;
  }
  return {
    async page({ course, className, enforced }, request) {
      const found = await revisionOf(course);
      if (!found) return EMPTY_PAGE;
      const board = { courseId: found.id, class: className, enforced: Number(enforced) };
      return { ...(await store.ask('leaderboardPage', board, request)), revision: found.revision };
    },
    runFile: (id) => store.ask('runFile', id),
  };
}
