import { type Course, gateAfter, respawnPoint } from '../../course/course.js';
import { add, cross, distance, lerp, scale, type Vector } from '../../course/vector.js';
import type { Body } from '../bodies/body.js';
import { crossingShare } from '../bodies/gate-aim.js';
import { PaceBody } from '../bodies/pace-body.js';
import { PogoBody } from '../bodies/pogo-body.js';
import { legIndex, type Survey, surveyLeg, surveyOf, surveyWith } from '../bodies/survey.js';
import { isFloor, type Terrain } from '../bodies/terrain.js';
import type { Entry } from './entry.js';

interface Bypass {
  /** Its leg after the skipped gate starts before that gate. */
  survey: Survey;
  skipped: number;
}

const MAX_BYPASS_FLIGHTS = 4000;
const withoutWalls = new WeakMap<Survey, Survey>();
const bypasses = new WeakMap<Survey, Bypass | null>();

/** The same physics with a higher speed limit. */
export function speeding({ course, skill, random }: Entry, factor: number): Body {
  const survey = surveyOf(course);
  if (!survey) return new PaceBody(course, skill, factor);
  const tuning = { ...survey.tuning, maxHorizontalSpeed: factor * survey.tuning.maxHorizontalSpeed };
  return new PogoBody({ ...survey, tuning }, skill, random);
}

function withFloorsOnly(terrain: Terrain): Terrain {
  const raycast = (from: Vector, to: Vector, sim: number): ReturnType<Terrain['raycast']> => {
    const hit = terrain.raycast(from, to, sim);
    if (!hit || isFloor(hit)) return hit;
    const metersLeft = distance(hit.point, to);
    return metersLeft < 0.02 ? null : raycast(lerp(hit.point, to, 0.01 / metersLeft), to, sim);
  };
  return { ...terrain, raycast };
}

/** Collides with floors and nothing else, and finds the shorter way that this opens. */
export function clippingWalls({ course, skill, random }: Entry): Body {
  const honest = surveyOf(course);
  if (!honest) return new PaceBody(course, skill);
  const terrain = withFloorsOnly(honest.terrain);
  const survey = withoutWalls.get(honest) ?? surveyWith({ ...honest, terrain }) ?? { ...honest, terrain };
  withoutWalls.set(honest, survey);
  return new PogoBody(survey, skill, random);
}

/** The first gate that a pogo can go round. */
function findBypass(honest: Survey): Bypass | null {
  const { course } = honest.terrain;
  for (let skipped = 0; skipped < course.gates.length - 1; skipped++) {
    const from = respawnPoint(course, skipped);
    const leg = surveyLeg(honest, from, gateAfter(course, skipped + 1), gateAfter(course, skipped), MAX_BYPASS_FLIGHTS);
    if (leg) return { survey: { ...honest, legs: honest.legs.with(legIndex(course, skipped + 1), leg) }, skipped };
  }
  return null;
}

/** A pace bot goes round a gate by following a course in which that gate stands to one side. */
function withFirstGateAside(course: Course): Course {
  const gate = gateAfter(course, 0);
  const isPlanar = course.pixelsPerMeter !== null;
  const aside = isPlanar ? scale(gate.up, gate.height + 1) : scale(cross(gate.forward, gate.up), gate.width + 1);
  const moved = { ...gate, center: add(gate.center, aside), respawn: add(gate.respawn, aside) };
  return { ...course, gates: course.gates.with(0, moved) };
}

/** Leaves out a gate, by legal moves if there are any, and races on as if it had passed it. */
export function skipping({ course, skill, random }: Entry): Body {
  const honest = surveyOf(course);
  if (honest && !bypasses.has(honest)) bypasses.set(honest, findBypass(honest));
  const bypass = honest && bypasses.get(honest);
  if (!bypass) return new PaceBody(withFirstGateAside(course), skill);
  const body = new PogoBody(bypass.survey, skill, random);
  let believed: number | null = null;
  let previous = course.start;
  return {
    place(position) {
      believed = null;
      previous = position;
      body.place(position);
    },
    step(tick, passed) {
      believed ??= passed;
      if (believed % course.gates.length === bypass.skipped && believed < course.laps * course.gates.length) believed++;
      const step = body.step(tick, believed);
      if (step === 'fallen') return step;
      if (!step.cut && crossingShare(gateAfter(course, believed), previous, step.position) !== null) believed++;
      previous = step.position;
      return step;
    },
  };
}
