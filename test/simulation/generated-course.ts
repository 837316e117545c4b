import { type Course, courseSchema, type Gate } from '../../mock-server/src/course/course.js';
import type { Geometry } from '../../mock-server/src/course/geometry.js';
import { add, scale, type Vector } from '../../mock-server/src/course/vector.js';
import type { Zone } from '../../mock-server/src/course/zones.js';
import { Random } from '../../mock-server/src/simulation/random.js';

const UP = { x: 0, y: 1, z: 0 };
const TUNING = { maxHorizontalSpeed: 9, maxRiseSpeed: 11, maxFallSpeed: 30, gravity: 22, airControl: 12 };

/** Lays a track down piece by piece. Places are metres right of, above and ahead of the end of the last piece. */
class Track {
  readonly geometry: Geometry = { shapes: [], solids: [], movers: [] };
  readonly gates: Gate[] = [];
  readonly zones: Zone[] = [];
  private end: Vector = { x: 0, y: 0, z: 0 };
  private yaw = 0;

  constructor(readonly width: number) {}

  get forward(): Vector {
    return { x: -Math.sin(this.yaw), y: 0, z: -Math.cos(this.yaw) };
  }

  get right(): Vector {
    return { x: Math.cos(this.yaw), y: 0, z: -Math.sin(this.yaw) };
  }

  at(right: number, up: number, ahead: number): Vector {
    return add(add(this.end, scale(this.right, right)), add(scale(UP, up), scale(this.forward, ahead)));
  }

  pose(origin: Vector, slope = 0): number[] {
    const up = add(scale(UP, Math.cos(slope)), scale(this.forward, -Math.sin(slope)));
    const back = add(scale(this.forward, -Math.cos(slope)), scale(UP, -Math.sin(slope)));
    return [this.right, up, back, origin].flatMap(({ x, y, z }) => [x, y, z]);
  }

  box(size: Vector, transform: number[], mover?: number): void {
    const shape = this.geometry.shapes.push({ type: 'box', size }) - 1;
    this.geometry.solids.push({ shape, transform, kind: 'fixed', ...(mover === undefined ? {} : { mover }) });
  }

  floor(meters: number, rise = 0): void {
    const size = { x: this.width, y: 2, z: Math.hypot(meters, rise) + 0.5 };
    this.box(size, this.pose(this.at(0, rise / 2 - 1, meters / 2), Math.atan2(rise, meters)));
    this.leap(meters, rise);
  }

  leap(meters: number, rise = 0): void {
    this.end = this.at(0, rise, meters);
  }

  turn(radians: number): void {
    this.box({ x: this.width, y: 2, z: this.width }, this.pose(this.at(0, -1, 0)));
    this.yaw += radians;
  }

  zone(ahead: number, size: Vector) {
    return {
      name: `zone ${this.zones.length}`,
      center: this.at(0, size.y / 2, ahead),
      forward: this.forward,
      up: UP,
      size,
    };
  }

  gate(width: number): void {
    this.gates.push({
      center: this.at(0, 3, 0),
      forward: this.forward,
      up: UP,
      width,
      height: 7,
      respawn: this.at(0, 0.1, 1),
    });
  }
}

const PIECES: Record<string, (track: Track, random: Random) => void> = {
  chicane(track, random) {
    const side = random.sign();
    for (const [ahead, sign] of [
      [8, side],
      [18, -side],
    ] as const) {
      const size = { x: track.width - 3.5, y: 6, z: random.between(0.4, 2) };
      track.box(size, track.pose(track.at(sign * 1.75, 3, ahead)));
    }
    track.floor(26);
  },
  gap(track, random) {
    track.floor(8);
    track.leap(random.between(3, 6), random.between(-2, 0.5));
    track.floor(10);
  },
  ramp(track, random) {
    track.floor(20, random.sign() * random.between(2, 7));
  },
  steps(track, random) {
    for (let step = 0; step < 3; step++) {
      track.leap(0, random.between(0.6, 1.4));
      track.floor(7);
    }
  },
  ferry(track, random) {
    track.floor(8);
    const swing = (step: number): number => 7 * Math.sin((step / 32) * 2 * Math.PI);
    const poses = Array.from({ length: 33 }, (_, step) => track.pose(track.at(swing(step), -0.5, 6)));
    const mover = track.geometry.movers.push({ name: 'ferry', seconds: random.between(5, 8), loops: true, poses }) - 1;
    track.box({ x: 5, y: 1, z: 5 }, [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0], mover);
    track.leap(12);
    track.floor(8);
  },
  moon(track, random) {
    const size = { x: track.width + 6, y: 16, z: 30 };
    track.zones.push({ ...track.zone(15, size), kind: 'gravity', gravityScale: random.between(0.3, 0.5) });
    track.floor(9);
    track.leap(11);
    track.floor(14);
  },
  wind(track, random) {
    const acceleration = scale(track.right, random.sign() * random.between(3, 8));
    track.zones.push({ ...track.zone(11, { x: track.width + 6, y: 8, z: 20 }), kind: 'wind', acceleration });
    track.floor(24);
  },
  boost(track) {
    const velocity = add(scale(track.forward, 8), scale(UP, 3));
    track.zones.push({ ...track.zone(9, { x: track.width, y: 1, z: 3 }), kind: 'boost', velocity, seconds: 2 });
    track.floor(12);
    track.leap(11);
    track.floor(14);
  },
  portal(track) {
    track.zones.push({ ...track.zone(10, { x: 4, y: 4, z: 2 }), kind: 'teleporter', exit: track.at(0, 6.5, 42) });
    track.floor(12);
    track.leap(28, 5);
    track.floor(16);
  },
};

/** A pogo course of about a minute, with each of these kinds of piece once, in a seeded order. */
export function generateCourse(seed: number, tickRate = 60, kinds = Object.keys(PIECES)): Course {
  const random = new Random(seed);
  const track = new Track(random.between(9, 13));
  const pieces = Object.entries(PIECES)
    .filter(([kind]) => kinds.includes(kind))
    .map(([, lay]) => ({ lay, order: random.next() }));
  track.turn(0);
  track.floor(20);
  // Narrow, so that there is a way round it.
  track.gate(4);
  let side = random.sign();
  for (const { lay } of pieces.sort((a, b) => a.order - b.order)) {
    track.floor(10);
    side = -side;
    track.turn(side * random.between(0.2, 1.1));
    track.floor(8);
    lay(track, random);
    track.floor(5);
    track.gate(track.width + 2);
  }
  track.floor(20);
  const { gates, zones, geometry } = track;
  const start = { x: 0, y: 0.1, z: 0 };
  const name = `generated-${seed}`;
  return courseSchema.parse({
    format: 'ghostline-course',
    version: 1,
    name,
    tickRate,
    start,
    gates,
    zones,
    geometry,
    tuning: TUNING,
    body: { radius: 0.4, below: 0, above: 1.6 },
  });
}
