import type { Course, RespawnPoint } from '../course/course.js';
import { distance, dot, horizontalLength, lerp, subtract, type Vector } from '../course/vector.js';
import type { Zone } from '../course/zones.js';
import type { State } from '../protocol/state.js';
import { canRun, runSeconds } from './footing.js';
import type { MovementJudge } from './movement-judge.js';
import { touchesZone } from './moves/conditions.js';
import { isBuried } from './walls.js';

const SPACING_METERS = 2;
/** Past this many, the older half is thinned. */
const MOST_PLACES = 2048;
/** Places that are this much farther from a flag than the nearest lie on the same stretch of the way. */
const SAME_STRETCH_METERS = 4;
/** Each try casts rays, and a cheat may cut with every state. */
const MOST_TRIES = 6;
/** The client touches a respawn point by its true radius, so whatever it touches, the server does too. */
const TOUCH_MARGIN_METERS = 0.1;
/** A shorter cut onto a path that is a lap old, and older than this, is a blink or a mantle. */
const HOP = { meters: 12, seconds: 10 };
const AT_POINT = { acrossMeters: 1, heightMeters: 4 };

/** Where a racer has been accepted, and how it stood there. */
export interface Place {
  position: Vector;
  /** Where walls stopped it, which is in no solid. */
  middle: Vector;
  sim: number;
  passed: number;
  /** How far it was ahead of one that kept to its limits. */
  leadSeconds: number;
}

/** The gates that count after a cut, and how far ahead of its limits the racer is then. */
export interface Return {
  passed: number;
  leadSeconds: number;
  /** It has landed nearer to where it once was than to where it has just been. */
  isRetraced?: boolean;
  marker?: Vector;
}

function touches({ position, radius }: RespawnPoint, from: Vector, to: Vector): boolean {
  const way = subtract(to, from);
  const share = dot(subtract(position, from), way) / (dot(way, way) || 1);
  return distance(position, lerp(from, to, Math.min(1, Math.max(0, share)))) <= radius + TOUCH_MARGIN_METERS;
}

/** Where one racer has been, and so where it may go back to: a flag of the game's own, or a respawn point. */
export class WayBack {
  private places: Place[] = [];
  /** Where it last touched each respawn point. */
  private readonly touched = new Map<RespawnPoint, Place>();
  private last: State | null = null;
  private passed = 0;
  private faultSim = Infinity;

  /** Doors' triggers and power-ups, whose effect the racer takes with it. */
  private readonly pickUps: Zone[];
  private pickedUpAt = 0;

  constructor(
    private readonly course: Course,
    private readonly movement: MovementJudge | null,
  ) {
    const lasting = course.tuning?.moves?.filter(({ linger }) => linger > 0).map(({ zoneTag }) => zoneTag) ?? [];
    this.pickUps = course.zones.filter(
      (zone) => zone.kind === 'door' || (zone.kind === 'move' && lasting.includes(zone.tag)),
    );
  }

  /** Takes each accepted state in turn. */
  note(state: State, passed: number, leadSeconds: number): void {
    const { last, course } = this;
    if (state === last) return;
    this.last = state;
    if (passed > this.passed) this.forgetPast(this.passed);
    this.passed = passed;
    const { position, sim } = state;
    const place = { position, middle: this.movement?.walls.middle ?? position, sim, passed, leadSeconds };
    const latest = this.places.at(-1);
    const isNew = latest?.passed !== passed || distance(latest.position, position) >= SPACING_METERS;
    if (isNew && (state.grounded || !course.tuning?.gravity)) this.add(place);
    const from = last?.cuts === state.cuts && last.correction === state.correction ? last : state;
    if (this.pickUps.some((zone) => touchesZone(course, zone, from, state))) this.pickedUpAt = sim;
    for (const point of course.respawnPoints ?? []) {
      if (touches(point, from.position, position)) this.touch(point, place);
    }
  }

  /** A watched race goes on after a fault. Once the racer has gone back, it cannot return to where that took it. */
  noteFault({ sim }: State): void {
    this.faultSim = Math.min(this.faultSim, sim);
  }

  /** A cut has changed the count. Places with more gates stay good until one of those gates is crossed anew. */
  returnTo(passed: number): void {
    this.passed = passed;
    if (this.faultSim === Infinity) return;
    this.places = this.places.filter(({ sim }) => sim < this.faultSim);
    this.faultSim = Infinity;
  }

  /** A respawn point that the racer has touched takes it back at any time. What it could not have run is a lead. */
  toRespawnPoint(state: State): Return | null {
    let best: Return | null = null;
    for (const [{ position }, place] of this.touched) {
      const offset = subtract(state.position, position);
      if (horizontalLength(offset) > AT_POINT.acrossMeters || Math.abs(offset.y) > AT_POINT.heightMeters) continue;
      if ((best && best.passed > place.passed) || isBuried(this.course, position, state)) continue;
      best = { passed: place.passed, leadSeconds: Math.max(0, this.leadAt(state, place)), marker: position };
    }
    return best;
  }

  /** Anywhere else, the racer must have been able to run there from an earlier place in the time since. */
  toAnywhere(previous: State, state: State): Return | null {
    const { course, movement } = this;
    const cutMeters = distance(previous.position, state.position);
    // A flag stands for its visit in the last lap, even if the racer came nearer to it in an earlier one.
    const oldest = this.passed - this.course.gates.length + 1;
    const recent: [Place, number][] = [];
    const older: [Place, number][] = [];
    for (const place of this.places) {
      const meters = distance(place.position, state.position);
      // Gates are given up only by going back, and won back only at a place where the racer had them.
      if (place.passed < this.passed && meters >= cutMeters) continue;
      const isLapOld = place.passed < this.passed && place.passed <= oldest && state.sim - place.sim > HOP.seconds;
      if (isLapOld && cutMeters <= HOP.meters) continue;
      if (place.passed > this.passed && meters > SAME_STRETCH_METERS) continue;
      if (this.leadAt(state, place) <= 0) (place.passed >= oldest ? recent : older).push([place, meters]);
    }
    const found = [...likeliestOf(recent), ...likeliestOf(older)].find(
      ({ position, middle }) =>
        !movement ||
        (movement.walls.isOpenWay(middle, state) &&
          canRun(course, movement.body.whole, position, state.position, state.sim)),
    );
    if (!found) return null;
    // The time that went into fetching something cannot also have gone into running here.
    const setOff = found.sim < this.pickedUpAt ? { ...found, sim: this.pickedUpAt, leadSeconds: 0 } : found;
    const leadSeconds = Math.max(0, this.leadAt(state, setOff));
    return { passed: found.passed, leadSeconds, isRetraced: distance(found.position, state.position) < cutMeters };
  }

  private leadAt({ position, sim }: State, from: Place): number {
    return from.leadSeconds + runSeconds(this.course, from.position, position) - (sim - from.sim);
  }

  private add(place: Place): void {
    if (this.places.push(place) <= MOST_PLACES) return;
    this.places = this.places.filter((_, index) => index % 2 === 0 || index > MOST_PLACES / 2);
  }

  private touch(point: RespawnPoint, place: Place): void {
    const before = this.touched.get(point);
    const readyAt = ({ position, sim, leadSeconds }: Place): number =>
      sim + leadSeconds + runSeconds(this.course, position, point.position);
    if (before?.passed !== place.passed || readyAt(place) < readyAt(before)) this.touched.set(point, place);
  }

  private forgetPast(passed: number): void {
    if (this.places.some((place) => place.passed > passed)) {
      this.places = this.places.filter((place) => place.passed <= passed);
    }
    for (const [point, place] of this.touched) if (place.passed > passed) this.touched.delete(point);
  }
}

/** The nearest places, with those on the nearest stretch first and among them those that give up the fewest gates. */
function likeliestOf(candidates: [Place, number][]): Place[] {
  const stretchMeters =
    candidates.reduce((least, [, meters]) => Math.min(least, meters), Infinity) + SAME_STRETCH_METERS;
  const rank = ([place, meters]: [Place, number]): number => (meters <= stretchMeters ? place.passed : -1);
  return candidates
    .sort((a, b) => rank(b) - rank(a) || a[1] - b[1])
    .slice(0, MOST_TRIES)
    .map(([place]) => place);
}
