import type { Gate } from '../../../course/course.js';
import { add, distance, scale, type Vector } from '../../../course/vector.js';
import { depthPast } from '../../bodies/gate-aim.js';
import type { Waypoint } from '../../bodies/leg.js';
import { liesOf } from './claims.js';
import { type Arena, type Moment, Pilot } from './pilot.js';
import type { Plan } from './plan.js';
import { gateAimedAt } from './straight-line.js';
import { appear, burst, cutAhead, dawdle, leapOn, respawn, takeStrike } from './stunts.js';
import { Throttle } from './throttle.js';

const PAST_GATE_METERS = 0.02;
const TELEPORTER_REACH_METERS = 8;
const DAWDLE_METERS = 2;
const MOST_CRAWLS = 12;
/** Cuts are tried this often, and bursts less often the more states they take. */
const CUT_EVERY = 4;
const BURST_STATES_PER_STEP = 4;
/** A racer so far below both ends of its way has fallen off. */
const FALLEN_METERS = 12;

/** Where an attempt ended. */
export interface Outcome extends Moment {
  isThrough: boolean;
  /** The speed that it could keep for two steps: at the end, and at most. */
  speed: number;
  topSpeed: number;
  tricks: string[];
}

/** One try at the way from a moment to the next gate. */
export class Attempt {
  private readonly pilot: Pilot;
  private readonly throttle: Throttle;
  private readonly passed: number;
  private readonly gate: Gate;
  private readonly way: Waypoint[];
  private steps = 0;
  private burstStep = 0;
  private keptSpeed = 0;
  private topSpeed = 0;

  constructor(
    private readonly arena: Arena,
    from: Outcome,
    private readonly plan: Plan,
  ) {
    const { course } = arena;
    this.passed = from.mark.tape?.passed ?? 0;
    this.gate = gateAimedAt(course, this.passed, plan.aim);
    const isLastLeg = this.passed === course.laps * course.gates.length - 1;
    this.pilot = new Pilot(arena, isLastLeg ? plan.style : { ...plan.style, ending: 'nothing' }, from);
    this.throttle = new Throttle(this.pilot, Math.max(from.speed, arena.tuning.maxHorizontalSpeed));
    this.way = [...plan.vias];
  }

  /** It gives up at `latestSim`. */
  run(latestSim: number): Outcome {
    const { pilot, way, plan, gate } = this;
    const last = way.at(-1);
    if (depthPast(gate, last?.exit ?? last?.point ?? pilot.pose.position) > 0)
      way.push({ point: add(plan.aim, scale(gate.forward, -0.3)) });
    way.push({ point: add(plan.aim, scale(gate.forward, PAST_GATE_METERS)) });
    const lowestY = Math.min(pilot.pose.position.y, ...way.map(({ point }) => point.y)) - FALLEN_METERS;
    this.open((way[0] as Waypoint).point);
    while (way[0] && !this.isThrough && pilot.pose.sim < latestSim && pilot.pose.position.y > lowestY) {
      if (!this.step(way[0]) || this.throttle.crawls > MOST_CRAWLS) break;
    }
    const tricks = [...pilot.tricks, ...liesOf(pilot.style)];
    return { ...pilot.now, isThrough: this.isThrough, speed: this.keptSpeed, topSpeed: this.topSpeed, tricks };
  }

  private get isThrough(): boolean {
    return (this.pilot.tape?.passed ?? 0) > this.passed;
  }

  private open(target: Vector): void {
    const { pilot, plan } = this;
    if (!pilot.tape) appear(pilot, this.arena.course.start, target);
    if (plan.style.opening === 'respawn') respawn(pilot, target);
    else if (plan.style.opening === 'strike') takeStrike(pilot, target);
    else if (plan.style.opening === 'wait') {
      pilot.moveTo({ ...pilot.pose, sim: pilot.pose.sim + plan.waitSeconds, velocity: { x: 0, y: 0, z: 0 } });
    }
  }

  private step({ point, exit }: Waypoint): boolean {
    const { pilot, throttle, way } = this;
    const { style } = pilot;
    const count = this.steps++;
    if (style.cuts && exit && distance(pilot.pose.position, point) < TELEPORTER_REACH_METERS && this.teleport(exit))
      return true;
    if (style.cuts && count % CUT_EVERY === 0) cutAhead(pilot, point);
    const isAtLine = way.length === 1 && depthPast(this.gate, pilot.pose.position) > -DAWDLE_METERS;
    if (style.ending === 'dawdle' && isAtLine && dawdle(pilot, this.gate)) return true;
    if (style.burstMeters > 0 && count >= this.burstStep)
      this.burstStep = count + burst(pilot, point) / BURST_STATES_PER_STEP;

    const speedBefore = throttle.speed;
    if (!throttle.step(pilot.gait.stridesFrom(pilot.pose, point), count % style.probeEvery === 0)) return false;
    this.keptSpeed = Math.min(speedBefore, throttle.speed);
    this.topSpeed = Math.max(this.topSpeed, this.keptSpeed);
    if (!pilot.pose.hasArrived) return true;
    if (exit) return this.teleport(exit);
    way.shift();
    if (style.cuts && way[0]) leapOn(pilot, way[0].point);
    return true;
  }

  private teleport(exit: Vector): boolean {
    if (!appear(this.pilot, exit, (this.way[1] as Waypoint).point)) return false;
    this.pilot.tricks.add('teleporter');
    this.way.shift();
    return true;
  }
}
