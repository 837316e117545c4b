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

/** A right angle every 1.3 s, at full speed. */
export const zigzag: Path = (sim) => [6 * sim, 0, 6 * Math.abs((sim % 2.6) - 1.3)];

/** Runs for 1.5 s and stands for 2.25 s, with nothing in between. */
export const stopAndGo: Path = (sim) => [8 * (1.5 * Math.floor(sim / 3.75) + Math.min(sim % 3.75, 1.5)), 0, 0];

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
