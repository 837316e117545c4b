import { type Course, type Gate, gateAfter, waysThrough } from '../../../course/course.js';
import { add, distance, dot, lerp, subtract, type Vector } from '../../../course/vector.js';
import { pointInGate } from '../../bodies/gate-aim.js';
import type { Waypoint } from '../../bodies/leg.js';
import type { Random } from '../../random.js';
import { gateAimedAt, nearestInGate } from './straight-line.js';
import { pick, type Style, varyStyle } from './style.js';

const LONGEST_WAIT_SECONDS = 3;
const LONGEST_DETOUR_METERS = 25;
const MOST_LURES = 64;

/** How to try one leg. */
export interface Plan {
  style: Style;
  vias: Waypoint[];
  /** Where to go through the gate. */
  aim: Vector;
  /** For a style that opens with a wait, as for a mover. */
  waitSeconds: number;
}

/** Places where something might give speed or save distance: zones, the movers' paths, and solids that are not fixed. */
function luresOf({ zones, geometry }: Course): Waypoint[] {
  const originOf = (transform: number[]): Vector => ({
    x: transform[9] ?? 0,
    y: transform[10] ?? 0,
    z: transform[11] ?? 0,
  });
  const onMover = (pose: number[], { x, y, z }: Vector): Vector => {
    const along = (axis: number): number =>
      (pose[axis] ?? 0) * x + (pose[axis + 3] ?? 0) * y + (pose[axis + 6] ?? 0) * z;
    return add(originOf(pose), { x: along(0), y: along(1), z: along(2) });
  };
  const solids = (geometry?.solids ?? []).flatMap(({ transform, mover, kind }) => {
    const poses = mover === undefined ? undefined : geometry?.movers[mover]?.poses;
    if (!poses) return kind === 'fixed' ? [] : [originOf(transform)];
    return [0, 0.15, 0.3, 0.5, 0.7].map((share) =>
      onMover(poses[Math.floor(share * poses.length)] as number[], originOf(transform)),
    );
  });
  const inZones = zones.map((zone) => ({ point: zone.center, ...(zone.kind === 'teleporter' && { exit: zone.exit }) }));
  return [...inZones, ...solids.map((point) => ({ point }))];
}

const lures = new WeakMap<Course, Waypoint[]>();

/** Makes new plans for one leg out of earlier ones. */
export class Planner {
  /** The doors' triggers, and the lures that are not far out of the way, the nearest first. */
  readonly lures: Waypoint[];
  private readonly ways: Gate[];

  constructor(
    private readonly course: Course,
    private readonly passed: number,
    private readonly from: Vector,
    private readonly straightAim: Vector,
    private readonly random: Random,
  ) {
    this.ways = waysThrough(gateAfter(course, passed));
    const all = lures.get(course) ?? luresOf(course);
    lures.set(course, all);
    const detourOf = ({ point, exit }: Waypoint): number =>
      distance(from, point) + distance(exit ?? point, straightAim) - distance(from, straightAim);
    const isKey = ({ point }: Waypoint): boolean =>
      course.zones.some((zone) => zone.kind === 'door' && zone.center === point);
    const near = all.filter((lure) => detourOf(lure) < LONGEST_DETOUR_METERS || isKey(lure));
    this.lures = near.sort((a, b) => detourOf(a) - detourOf(b)).slice(0, MOST_LURES);
  }

  vary(plan: Plan): Plan {
    const { random } = this;
    const draw = random.next();
    if (draw < 0.4)
      return { ...plan, style: varyStyle(plan.style, random), waitSeconds: random.next() * LONGEST_WAIT_SECONDS };
    if (draw < 0.5) return { ...plan, aim: this.varyAim(plan.aim) };
    if (draw < 0.7 && this.lures.length > 0) {
      const lure = pick(this.lures, random);
      return this.by(plan, lure.exit ? lure : { point: this.near(lure.point, 3) });
    }
    if (plan.vias.length === 0 || draw < 0.75)
      return this.by(plan, { point: this.near(lerp(this.from, plan.aim, random.next()), 8) });
    return { ...plan, vias: this.varyVias(plan) };
  }

  /** For a plan that got no farther than `stuckAt`. */
  mend(plan: Plan, stuckAt: Vector): Plan {
    if (this.random.chance(0.5)) return this.vary(plan);
    const point = this.near({ ...stuckAt, y: Math.max(stuckAt.y, Math.min(this.from.y, plan.aim.y)) }, 10);
    return this.by(plan, { point });
  }

  /** Adds a via where it lengthens the way least. */
  by(plan: Plan, via: Waypoint): Plan {
    const vias = plan.vias.filter(({ exit }) => !(exit && via.exit));
    const added = Array.from({ length: vias.length + 1 }, (_, at) => {
      const [before, after] = this.around({ ...plan, vias }, at - 1, at);
      return distance(before, via.point) + distance(via.exit ?? via.point, after) - distance(before, after);
    });
    return { ...plan, vias: vias.toSpliced(added.indexOf(Math.min(...added)), 0, via) };
  }

  private around({ vias, aim }: Plan, before: number, after: number): [Vector, Vector] {
    return [vias[before]?.exit ?? vias[before]?.point ?? this.from, vias[after]?.point ?? aim];
  }

  /** Drops some vias, or moves one: anywhere near, or toward the straight line between its neighbours. */
  private varyVias(plan: Plan): Waypoint[] {
    const { random } = this;
    const { vias } = plan;
    const at = Math.floor(random.next() * vias.length);
    const via = vias[at] as Waypoint;
    const draw = random.next();
    if (draw < 0.3) return vias.filter(({ exit }, index) => exit || (index !== at && random.chance(0.6)));
    if (draw < 0.6) return vias.with(at, { ...via, point: this.near(via.point, 2) });
    const [before, after] = this.around(plan, at - 1, at + 1);
    const line = subtract(after, before);
    const onLine = lerp(before, after, dot(subtract(via.point, before), line) / (dot(line, line) || 1));
    return vias.with(at, { ...via, point: lerp(via.point, onLine, random.next()) });
  }

  private varyAim(aim: Vector): Vector {
    const { ways, random } = this;
    if (ways.length > 1 && random.chance(0.5)) return pointInGate(pick(ways, random), 0);
    const gate = gateAimedAt(this.course, this.passed, aim);
    const moved = random.chance(0.4) ? lerp(aim, this.straightAim, random.next()) : this.near(aim, gate.width);
    return nearestInGate(gate, moved);
  }

  /** Mostly much nearer than `meters`. A 2D course is left in no other direction than up or down. */
  private near({ x, y, z }: Vector, meters: number): Vector {
    const reach = meters * this.random.next();
    const offset = (): number => this.random.between(-reach, reach);
    return this.course.pixelsPerMeter === null
      ? { x: x + offset(), y, z: z + offset() }
      : { x: x + offset(), y: y + offset(), z };
  }
}
