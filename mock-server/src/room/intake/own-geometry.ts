import type { Course } from '../../course/course.js';
import type { Geometry } from '../../course/geometry.js';
import type { RaceSetup, Registration } from '../../race/race-report.js';

/** Has each racer that sent other geometry than the race's be judged by its own. */
export function withOwnGeometry(
  registrations: Registration[],
  course: Course,
  sentBy: (racerId: number) => Geometry | undefined,
): Pick<RaceSetup, 'entrants' | 'otherGeometries'> {
  const otherGeometries: Geometry[] = [];
  const entrants = registrations.map((registration) => {
    const own = sentBy(registration.id);
    if (!own || own === course.geometry) return registration;
    if (!otherGeometries.includes(own)) otherGeometries.push(own);
    return { ...registration, otherGeometry: otherGeometries.indexOf(own) };
  });
  return { entrants, otherGeometries };
}
