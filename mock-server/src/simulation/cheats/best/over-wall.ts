import type { Course } from '../../../course/course.js';
import { solidsOf } from '../../../course/solids.js';
import { add, lerp, scale, type Vector } from '../../../course/vector.js';
import { raise } from '../../bodies/terrain.js';
import type { Plan } from './plan.js';

const HIGHEST_WALL_METERS = 50;
const WAIST_METERS = 1;
const CLEARANCE_METERS = 0.3;

/** Plans that cross what stands between `from` and the gate: up one side and down the other, or through the air. */
export function plansOverWall(course: Course, from: Vector, plan: Plan): Plan[] {
  const walls = solidsOf(course)?.blocking;
  const [start, end] = [raise(from, WAIST_METERS), raise(plan.aim, WAIST_METERS)];
  const [near, far] = [walls?.raycast(start, end), walls?.raycast(end, start)];
  if (!near || !far) return [];
  const inside = lerp(near.point, far.point, 0.5);
  const top = walls?.raycast(raise(inside, HIGHEST_WALL_METERS), inside);
  if (!top) return [];
  const [foot, farFoot] = [near, far].map(({ point, normal }) =>
    raise(add(point, scale(normal, CLEARANCE_METERS)), -WAIST_METERS),
  ) as [Vector, Vector];
  const crest = [foot, farFoot].map((point) => ({ ...point, y: top.point.y }));
  const by = (points: Vector[], body: 'true' | 'giant'): Plan => ({
    ...plan,
    style: { ...plan.style, gait: 'float', grounded: 'always', body },
    vias: points.map((point) => ({ point })),
  });
  return [by([foot, ...crest, farFoot], 'true'), by(crest, 'giant')];
}
