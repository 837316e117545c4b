import { dot, scale, subtract, type Vector } from '../../course/vector.js';
import type { Random } from '../random.js';
import type { Body, Step } from './body.js';
import { type Flight, fly } from './flight.js';
import { findHops, type Hopper, lowestOn } from './hop-search.js';
import { BEST_PACE, repertoireOf } from './hops.js';
import type { Leg } from './leg.js';
import { type Skill, speedShare } from './skill.js';
import { legIndex, MAX_SURVEY_FLIGHTS, putDown, type Survey, surveyor } from './survey.js';

const MAX_FLIGHTS = 3000;
/** Respawns for want of a way on, after which it gives up. */
const MAX_RETRIES = 3;
/** What a bot will risk on fumbles in one race, each costing the way back from its checkpoint. */
const FUMBLE_BUDGET_SECONDS = 10;
const FALL_SECONDS = 2;
/** The share of its speed that a pogo keeps when it hits a wall. */
const REBOUND = 0.3;

/** A pogo stick: it plans its hops to the next gate at a landing, flies them, and now and then gets one wrong. */
export class PogoBody implements Body {
  private readonly hopper: Hopper;
  private position: Vector;
  /** The flight that it is on, and how many steps of it are done. Null when it has just been put down. */
  private flight: Flight | null = null;
  private flown = 0;
  private plan: Flight[] = [];
  private plannedLeg: Leg | null = null;
  private legStartTick = 0;
  private stuckCount = 0;
  private fumbleSecondsLeft = FUMBLE_BUDGET_SECONDS;

  constructor(
    private readonly survey: Survey,
    private readonly skill: Skill,
    private readonly random: Random,
  ) {
    const { terrain, tuning } = survey;
    const pace = BEST_PACE * speedShare(skill, survey.seconds);
    const repertoire = repertoireOf(tuning, pace, skill.spring, terrain.course.pixelsPerMeter !== null);
    this.hopper = { terrain, tuning, repertoire, lane: skill.lane, sway: () => random.between(-1, 1) * skill.sway };
    this.position = terrain.course.start;
  }

  place(position: Vector): void {
    this.position = position;
    this.flight = null;
    this.plannedLeg = null;
  }

  step(tick: number, passed: number): Step | 'fallen' {
    if (!this.flight || this.flown === this.flight.path.length) {
      const next = this.nextFlight(tick - 1, passed);
      if (next === 'fallen') return next;
      if (next === 'stand') return { position: this.position, grounded: true };
      this.flight = next;
      this.flown = 0;
    }
    const { path, teleport, hit } = this.flight;
    const index = this.flown++;
    this.position = path[index] ?? this.position;
    if (index === teleport?.index) return { position: this.position, grounded: false, cut: teleport.velocity };
    return { position: this.position, grounded: hit !== null && this.flown === path.length };
  }

  private nextFlight(tick: number, passed: number): Flight | 'fallen' | 'stand' {
    const { hopper, position, flight: last } = this;
    const { course } = hopper.terrain;
    const leg = this.survey.legs[legIndex(course, passed)] ?? (this.survey.legs.at(-1) as Leg);
    const lowestY = lowestOn(leg, position);
    if (!last) return putDown(hopper, position, tick, lowestY);
    if (!last.hit) return 'fallen';
    if (last.end === 'blocked') {
      const { normal } = last.hit;
      const glancing = subtract(last.velocity, scale(normal, 2 * dot(last.velocity, normal)));
      const rebound = { x: glancing.x * REBOUND, y: Math.min(0, last.velocity.y), z: glancing.z * REBOUND };
      return fly(hopper, position, rebound, tick, lowestY);
    }
    if (passed >= course.laps * course.gates.length) {
      if (last.hit.mover === null) return 'stand';
      return fly(hopper, position, { x: 0, y: hopper.repertoire.riseSpeed, z: 0 }, tick, lowestY);
    }
    if (leg !== this.plannedLeg) this.legStartTick = tick;
    if (leg !== this.plannedLeg || this.plan.length === 0) this.replan(leg, tick);
    const planned = this.plan.shift();
    // With no way on, it does what a player would, and respawns.
    if (!planned) return this.stuckCount > MAX_RETRIES && last.hit.mover === null ? 'stand' : 'fallen';
    return this.fumble(planned, tick, lowestY) ?? planned;
  }

  private replan(leg: Leg, tick: number): void {
    if (this.stuckCount > MAX_RETRIES && leg === this.plannedLeg) return;
    this.plan =
      findHops(this.hopper, leg, this.position, tick, MAX_FLIGHTS) ??
      findHops(surveyor(this.hopper), leg, this.position, tick, MAX_SURVEY_FLIGHTS) ??
      [];
    this.plannedLeg = leg;
    this.stuckCount = this.plan.length === 0 ? this.stuckCount + 1 : 0;
  }

  /** A hop far off its line, which ends however the physics ends it: on the track, against a wall or in a fall. */
  private fumble(planned: Flight, tick: number, lowestY: number): Flight | null {
    const { hopper, random, position } = this;
    const { course } = hopper.terrain;
    const riskSeconds = (tick - this.legStartTick) / course.tickRate + FALL_SECONDS;
    if (!random.chance(this.skill.fumbleChance) || riskSeconds > this.fumbleSecondsLeft) return null;
    const travel = subtract(planned.path[0] ?? position, position);
    const heading = Math.atan2(travel.z, travel.x) + random.sign() * random.between(0.5, 1.3);
    const { speed, riseSpeed } = hopper.repertoire;
    const z = course.pixelsPerMeter === null ? Math.sin(heading) * speed : 0;
    const flight = fly(hopper, position, { x: Math.cos(heading) * speed, y: riseSpeed, z }, tick, lowestY);
    if (flight.end === 'grazed') return null;
    this.fumbleSecondsLeft -= flight.end === 'landed' ? 1 : riskSeconds;
    this.plan = [];
    return flight;
  }
}
