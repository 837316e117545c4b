import { type Course, gateAfter, waysThrough } from '../course/course.js';
import { distance, type Vector } from '../course/vector.js';
import type { State } from '../protocol/state.js';
import { type Match, Trail, weighted } from './trail.js';

/** A racer is on a trail within the next gate's width of it, or on a narrow course within this. */
const LEAST_WIDTH_METERS = 8;
/** Between two gates, this many different ways are remembered, and this many racers can show the way. */
const MOST_WAYS = 4;
const MOST_GUIDES = 8;

/** Where one racer has been. A leg is the way to one gate, and is numbered by the gates passed before it. */
export class Journey {
  readonly legs: Trail[] = [];
  leg = 0;
  last: State | null = null;

  get trail(): Trail | undefined {
    return this.legs[this.leg];
  }
}

/** What a race learns of its course from its racers: a course file has only the gates, and not the road between. */
export class Route {
  /** The trails of those who first reached each gate. The way from the start has a key of its own. */
  private readonly ways = new Map<number, Trail[]>();

  constructor(private readonly course: Course) {}

  /** Takes a racer's accepted state, with which it has passed `passed` gates. */
  follow(journey: Journey, state: State, passed: number): void {
    const { trail, last, leg } = journey;
    const point = weighted(state.position);
    const seconds = state.sim + Math.max(0, state.lag);
    journey.last = state;
    journey.leg = passed;
    if (trail && passed > leg) {
      // Each of the two trails reaches over the gate.
      journey.legs[passed] = new Trail(trail.end.point, trail.end.seconds);
      journey.legs[passed].moveTo(point, seconds);
      trail.moveTo(point, seconds);
      this.learn(leg, trail);
    } else if (!trail || passed < leg) journey.legs[passed] = new Trail(point, seconds);
    else if (state.cuts === last?.cuts) trail.moveTo(point, seconds);
    else trail.jumpTo(point, seconds, this.widthOf(passed));
  }

  /** How far each of these racers, who are all on `leg`, has to go to its gate. */
  metersToGo(leg: number, trails: Trail[]): number[] {
    const ways = this.ways.get(this.keyOf(leg));
    if (ways) return trails.map((trail) => this.alongWays(leg, ways, trail));
    // Nobody has reached the gate. One who is where another has been is that much behind it.
    const guides = [...trails].sort((a, b) => b.end.meters - a.end.meters).slice(0, MOST_GUIDES);
    return trails.map((trail) => {
      const behindGuides = guides.map((guide) => {
        const behind = guide === trail ? null : this.following(leg, trail, guide);
        const ahead = behind && this.following(leg, guide, trail);
        const isBehind = behind && (!ahead || behind.offsetMeters < ahead.offsetMeters);
        return isBehind ? this.straightMeters(leg, guide.end.point) + behind.metersLeft : 0;
      });
      return Math.max(this.straightMeters(leg, trail.end.point), ...behindGuides);
    });
  }

  private straightMeters(leg: number, from: Vector): number {
    return Math.min(...waysThrough(gateAfter(this.course, leg)).map(({ center }) => distance(from, weighted(center))));
  }

  private alongWays(leg: number, ways: Trail[], { end, heading }: Trail): number {
    const matches = ways.map((way) => way.match(end.point, heading));
    const nearest = matches.reduce((a, b) => (b.offsetMeters < a.offsetMeters ? b : a));
    const asideMeters = Math.max(0, nearest.offsetMeters - this.widthOf(leg));
    const meters = nearest.metersLeft + asideMeters;
    // Off every known way, the racer may be bound for an alternative that nobody has reached.
    const isElsewhere = asideMeters > 0 && gateAfter(this.course, leg).alternatives?.length;
    return isElsewhere ? Math.min(meters, this.straightMeters(leg, end.point)) : meters;
  }

  /** Where on the guide's trail the racer is, if it is on it and going its way. */
  private following(leg: number, { end, heading }: Trail, guide: Trail): Match | null {
    const match = guide.match(end.point, heading);
    return match.isAligned && match.metersLeft > 1e-6 && match.offsetMeters <= this.widthOf(leg) ? match : null;
  }

  private learn(leg: number, trail: Trail): void {
    const ways = this.ways.get(this.keyOf(leg)) ?? [];
    const isKnown = ways.some((way) => way.match(trail.middle).offsetMeters <= this.widthOf(leg));
    if (!isKnown && ways.length < MOST_WAYS) this.ways.set(this.keyOf(leg), [...ways, trail]);
  }

  private keyOf(leg: number): number {
    return leg === 0 ? -1 : leg % this.course.gates.length;
  }

  private widthOf(leg: number): number {
    return Math.max(LEAST_WIDTH_METERS, gateAfter(this.course, leg).width);
  }
}
