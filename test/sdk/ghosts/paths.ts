import { seededRandom } from './links.js';

export type Point = [number, number, number];
export type Path = (sim: number) => Point;

const hop = (sim: number, seconds: number): number => 10 * (sim % seconds) * (seconds - (sim % seconds));

export const steady: Path = (sim) => [9 * sim, 0, 0];

/** Hops along a straight line, once in so many seconds. */
export const hopping =
  (seconds: number): Path =>
  (sim) => [9 * sim, hop(sim, seconds), 0];

/** Its bounces fall between physics steps. */
export const pogo = hopping(0.87);

export const hoppingCircle: Path = (sim) => [6 * Math.cos(1.5 * sim), hop(sim, 0.73), 6 * Math.sin(1.5 * sim)];

export const slalomCar: Path = (sim) => [64 * sim, 0, 8 * Math.sin(1.7 * sim)];

/** Seen from above in a 2D game, where the bends lie in X and Y. */
export const flatEight: Path = (sim) => [20 * Math.sin(0.9 * sim), 8 * Math.sin(1.8 * sim), 0];

export const tightCircle: Path = (sim) => [2 * Math.cos(3.5 * sim), 0, 2 * Math.sin(3.5 * sim)];

/** A car under the arrow keys: every 0.2 to 1.2 s it gets another throttle and lock, which take `lagSeconds` to act. */
export function keyboardCar(seed: number, lagSeconds: number): Path {
  const random = seededRandom(seed);
  const step = 1 / 240;
  const points: Point[] = [[0, 0, 0]];
  const car = { speed: 15, heading: 0, turn: 0, lock: 0, topSpeed: 20, nextKeyAt: 0 };
  return (sim) => {
    while (points.length <= sim / step + 1) {
      if (points.length * step > car.nextKeyAt) {
        car.nextKeyAt += 0.2 + random();
        car.lock = 1.2 * (Math.floor(3 * random()) - 1);
        car.topSpeed = random() < 0.8 ? 25 : 8;
      }
      car.turn += ((car.lock - car.turn) * step) / lagSeconds;
      car.heading += car.turn * step;
      car.speed += (car.topSpeed - car.speed) * step;
      const [x, , z] = points.at(-1) as Point;
      points.push([x + car.speed * step * Math.cos(car.heading), 0, z + car.speed * step * Math.sin(car.heading)]);
    }
    return points[Math.round(sim / step)] as Point;
  };
}

/** A right angle every 1.3 s, at full speed. */
export const zigzag: Path = (sim) => [6 * sim, 0, 6 * Math.abs((sim % 2.6) - 1.3)];

/** Runs for 1.5 s and stands for 2.25 s, with nothing in between. */
export const stopAndGo: Path = (sim) => [8 * (1.5 * Math.floor(sim / 3.75) + Math.min(sim % 3.75, 1.5)), 0, 0];

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
