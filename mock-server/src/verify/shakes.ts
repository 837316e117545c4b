// Rounding can decide in which step a racer lands, or slips off a ledge. A replay that begins a hair away may get the
// run's outcome, and is judged by the run's own anchors like any other.
import type { Vector } from '../course/vector.js';
import type { Drift } from './drift.js';
import { BODY_NUMBERS, type Inputs } from './inputs.js';

const HAIR_METERS = 0.0005;
/** The corners of a tetrahedron, so that one leads each way along any surface. */
export const SHAKE_OFFSETS: Vector[] = [
  { x: HAIR_METERS, y: -HAIR_METERS, z: HAIR_METERS },
  { x: -HAIR_METERS, y: HAIR_METERS, z: HAIR_METERS },
  { x: -HAIR_METERS, y: -HAIR_METERS, z: -HAIR_METERS },
  { x: HAIR_METERS, y: HAIR_METERS, z: -HAIR_METERS },
];
/** A run that differs in more places than this is not worth more replays. */
const MOST_SUSPECTS = 3;
/** Of the largest drift. */
const SUSPECT_SHARE = 0.1;

export interface Shake {
  /** Among the inputs' anchors. */
  indexes: number[];
  offset: Vector;
}

/** The anchors that began the few windows which hold nearly all of the drift. None if it is spread out. */
export function suspectsAmong(drifts: Drift[]): number[] {
  const largest = drifts.reduce((most, { seconds }) => Math.max(most, seconds), 0);
  const ends = drifts.filter(({ seconds }) => seconds > SUSPECT_SHARE * largest);
  return ends.length > MOST_SUSPECTS ? [] : ends.map(({ index }) => index - 1).filter((index) => index >= 0);
}

/** Every body of those anchors moves alike, so that no joint is strained. */
export function shaken(anchors: Inputs['anchors'], { indexes, offset }: Shake): Inputs['anchors'] {
  const shift = (number: number, at: number): number =>
    number + ([offset.x, offset.y, offset.z][at % BODY_NUMBERS] ?? 0);
  return anchors.map((anchor, index) =>
    indexes.includes(index) ? { ...anchor, numbers: anchor.numbers.map(shift) } : anchor,
  );
}
