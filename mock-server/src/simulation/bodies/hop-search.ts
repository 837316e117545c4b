import { subtract, type Vector } from '../../course/vector.js';
import { Heap } from '../heap.js';
import { type Flight, fly, hasRoom, type Physics } from './flight.js';
import { crossesGate, crossingShare } from './gate-aim.js';
import { GREED, type Hop, type Repertoire } from './hops.js';
import type { Leg } from './leg.js';

/** A pogo and its style. */
export interface Hopper extends Physics {
  repertoire: Repertoire;
  /** From −1 to 1: where it likes to cross a gate. */
  lane: number;
  /** Radians by which its next aim is off. */
  sway(): number;
}

interface Stance {
  position: Vector;
  tick: number;
  waypoint: number;
  heading: number;
  /** The seconds spent, and the weighted seconds to go. */
  score: number;
  /** The next of the repertoire's hops to try from here; −1 for a hop in place. */
  nextHop: number;
  waits: number;
  arrival: { flight: Flight; from: Stance } | null;
}

const CELL_METERS = 1.25;
const GATE_MARGIN_METERS = 0.25;
const DEEPEST_DROP_METERS = 8;
const MAX_WAITS = 10;
/** For hops of one height, from one side, at one spot. */
const MAX_TRIES = 2;

function cellOf(x: number, y: number, z: number): number {
  const wrap = (meters: number): number => Math.round(meters / CELL_METERS) & 0x3ff;
  return (wrap(x) << 20) | (wrap(y) << 10) | wrap(z);
}

/** Below this, a fall from `position` leads nowhere. */
export function lowestOn(leg: Leg, position: Vector): number {
  return Math.min(position.y, leg.gate.center.y - leg.gate.height / 2) - DEEPEST_DROP_METERS;
}

/**
 * Best-first search over whole flights, each flown by the real physics at the sim at which it would happen, so that
 * walls, gaps, zones and movers need no rules of their own. A stance tries one hop each time its turn comes.
 */
class HopSearch {
  private readonly open = new Heap<Stance>();
  private readonly reached = new Set<number>();
  private readonly tries = new Map<number, number>();
  private flights = 0;

  constructor(
    private readonly hopper: Hopper,
    private readonly leg: Leg,
  ) {}

  run(position: Vector, tick: number, maxFlights: number): Flight[] | null {
    this.add(position, tick, this.leg.join(position), 0, null);
    for (let stance = this.open.pop(); stance && this.flights < maxFlights; stance = this.open.pop()) {
      const hop = this.hopper.repertoire.hops[stance.nextHop];
      if (hop) this.queue({ ...stance, nextHop: stance.nextHop + 1 });
      const flight = hop ? this.tryHop(stance, hop) : this.launch(stance, 0, this.hopper.repertoire.riseSpeed, 0);
      if (flight && this.follow(stance, flight, !hop)) return flightsTo(stance, flight);
    }
    return null;
  }

  private launch({ position, tick }: Stance, x: number, y: number, z: number): Flight {
    this.flights++;
    return fly(this.hopper, position, { x, y, z }, tick, lowestOn(this.leg, position));
  }

  private tryHop(stance: Stance, hop: Hop): Flight | null {
    const { position } = stance;
    const isPlanar = this.hopper.terrain.course.pixelsPerMeter !== null;
    const x = Math.cos(stance.heading + hop.turn) * hop.speed;
    const z = isPlanar ? 0 : Math.sin(stance.heading + hop.turn) * hop.speed;
    const levelSeconds = (2 * hop.riseSpeed) / this.hopper.tuning.gravity;
    const level = { x: position.x + x * levelSeconds, y: position.y, z: position.z + z * levelSeconds };
    return this.isWorthTrying(position, level, hop) ? this.launch(stance, x, hop.riseSpeed, z) : null;
  }

  /** Most hops of a wide search would only repeat another. `level` is where this one would land on level ground. */
  private isWorthTrying(from: Vector, level: Vector, hop: Hop): boolean {
    const { gate } = this.leg;
    if (crossingShare(gate, { ...from, y: gate.center.y }, { ...level, y: gate.center.y }) !== null) return true;
    const cell = cellOf(level.x, level.y, level.z);
    const isReached = this.reached.has(cell);
    // A high hop may still find a ledge on the way to a spot that is known.
    if (isReached && !hop.isHigh) return false;
    if (!isReached && this.hopper.terrain.isNearMover(from)) return true;
    const side = isReached ? 4 : Number(level.x > from.x) + 2 * Number(level.z > from.z);
    const key = 16 * cell + 2 * side + Number(hop.isHigh);
    const tries = (this.tries.get(key) ?? 0) + 1;
    this.tries.set(key, tries);
    return tries <= MAX_TRIES;
  }

  /** Adds where a good flight lands, and says whether it went through the gate. */
  private follow(from: Stance, flight: Flight, isWait: boolean): boolean {
    const { hopper, leg } = this;
    const { tickRate } = hopper.terrain.course;
    const { path, teleport } = flight;
    if (flight.end !== 'landed' || path.length / tickRate < hopper.repertoire.shortestSeconds) return false;
    if (leg.shunned && crossesGate(leg.shunned, flight.from, path, -GATE_MARGIN_METERS)) return false;
    const landing = path.at(-1) as Vector;
    const tick = from.tick + path.length;
    const isThrough = crossesGate(leg.gate, flight.from, path.slice(0, teleport?.index), GATE_MARGIN_METERS);
    // A spot on a mover is a new one each second.
    const second = flight.hit?.mover === null ? 0 : Math.ceil(tick / tickRate);
    const cell = cellOf(landing.x, landing.y, landing.z) + second * 2 ** 30;
    if (!isThrough && !isWait && this.reached.has(cell)) return false;
    if (!hasRoom(hopper, flight, from.tick)) return false;
    if (isThrough) return true;
    this.reached.add(cell);
    const waypoint = leg.advance(landing, from.waypoint, teleport !== null);
    this.add(landing, tick, waypoint, isWait ? from.waits + 1 : 0, { flight, from });
    return false;
  }

  private add(position: Vector, tick: number, waypoint: number, waits: number, arrival: Stance['arrival']): void {
    const { terrain, repertoire, lane } = this.hopper;
    const aim = subtract(this.leg.aimFrom(position, waypoint, lane), position);
    const isPlanar = terrain.course.pixelsPerMeter !== null;
    const heading = isPlanar ? Math.atan2(0, aim.x) : Math.atan2(aim.z, aim.x) + this.hopper.sway();
    const score = tick / terrain.course.tickRate + (GREED * this.leg.metersFrom(position, waypoint)) / repertoire.speed;
    const stance = { position, tick, waypoint, heading, score, nextHop: 0, waits, arrival };
    this.queue(stance);
    if (waits < MAX_WAITS && terrain.isNearMover(position)) {
      this.open.push(score + GREED * repertoire.plainSeconds, { ...stance, nextHop: -1 });
    }
  }

  private queue(stance: Stance): void {
    const hop = this.hopper.repertoire.hops[stance.nextHop];
    if (hop) this.open.push(stance.score + hop.regret, stance);
  }
}

function flightsTo(stance: Stance, last: Flight): Flight[] {
  const flights = [last];
  for (let { arrival } = stance; arrival; arrival = arrival.from.arrival) flights.push(arrival.flight);
  return flights.reverse();
}

/** The flights that take a pogo, on the ground after step `tick`, through the leg's gate to a safe landing. */
export function findHops(hopper: Hopper, leg: Leg, from: Vector, tick: number, maxFlights: number): Flight[] | null {
  return new HopSearch(hopper, leg).run(from, tick, maxFlights);
}
