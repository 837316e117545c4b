import { type Course, gateAfter, respawnPoint } from '../../course/course.js';
import { distance, lerp, type Vector } from '../../course/vector.js';
import type { Body, Step } from './body.js';
import { PaceRoutes } from './pace-route.js';
import { type Skill, speedShare } from './skill.js';

/** A person seldom holds a tuning's top speed. */
const CRUISE_SHARE = 0.65;
/** Without a tuning, the size of a lap is the only hint of a game's pace. */
const USUAL_LAP_SECONDS = 40;
const UNTUNED_SPEEDS = { slowest: 4, fastest: 30 };
/** A sprite is often far smaller than a metre, and runs at about this many of its heights a second. */
const HEIGHTS_PER_SECOND = 6;
const SECONDS_TO_CRUISE = 1.5;
const RUN_OUT_SECONDS = 0.5;

export function cruiseSpeed(course: Course): number {
  if (course.tuning?.maxHorizontalSpeed) return CRUISE_SHARE * course.tuning.maxHorizontalSpeed;
  const height = course.body ? course.body.below + course.body.above : 0;
  const slowest = Math.min(UNTUNED_SPEEDS.slowest, HEIGHTS_PER_SECOND * height || Infinity);
  return Math.max(slowest, Math.min(UNTUNED_SPEEDS.fastest, lapMeters(course) / USUAL_LAP_SECONDS));
}

function lapMeters(course: Course): number {
  return course.gates.reduce((sum, gate, passed) => sum + distance(respawnPoint(course, passed), gate.center), 0);
}

/** Company for any game: it glides from gate to gate at a believable speed, with no physics. */
export class PaceBody implements Body {
  private readonly routes: PaceRoutes;
  private readonly cruise: number;
  private position: Vector;
  private speed = 0;
  /** The points still ahead, the nearest last. */
  private ahead: Vector[] = [];
  /** The gates that will be behind it at the end of those points; null when it has just been put down. */
  private passedAtEnd: number | null = null;
  private stopping = false;

  constructor(
    private readonly course: Course,
    private readonly skill: Skill,
    speedFactor = 1,
  ) {
    const best = cruiseSpeed(course);
    this.routes = PaceRoutes.of(course);
    this.cruise = speedFactor * best * speedShare(skill, (course.laps * lapMeters(course)) / best);
    this.position = course.start;
  }

  place(position: Vector): void {
    this.position = position;
    this.speed = 0;
    this.ahead = [];
    this.passedAtEnd = null;
    this.stopping = false;
  }

  step(_tick: number, passed: number): Step {
    const seconds = 1 / this.course.tickRate;
    const gain = (this.cruise / SECONDS_TO_CRUISE) * seconds;
    this.speed = this.stopping ? Math.max(0, this.speed - 2 * gain) : Math.min(this.cruise, this.speed + gain);
    for (let meters = this.speed * seconds; meters > 0; ) {
      if (this.ahead.length === 0 && !this.stopping) this.extend(passed);
      const next = this.ahead.at(-1);
      if (!next) break;
      const gap = distance(this.position, next);
      this.position = gap <= meters ? next : lerp(this.position, next, meters / gap);
      if (gap <= meters) this.ahead.pop();
      meters -= gap;
    }
    return { position: this.position, grounded: true };
  }

  private extend(passedNow: number): void {
    const { course, routes, position, passedAtEnd } = this;
    const passed = passedAtEnd ?? passedNow;
    const heading = passedAtEnd === null ? null : gateAfter(course, passed - 1).forward;
    this.stopping = passed >= course.laps * course.gates.length;
    this.passedAtEnd = passed + 1;
    if (!this.stopping) this.ahead = routes.curve(position, heading, passed, this.skill.lane).reverse();
    else if (heading) this.ahead = routes.runOut(position, heading, this.cruise * RUN_OUT_SECONDS).reverse();
  }
}
