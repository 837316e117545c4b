// How far the game had got from the run at each anchor, and what a cheat could have made of that.
import { Quaternion, Vector3 } from 'three';
import { distance, plain } from '../course/vector.js';
import type { Run } from '../run/run.js';
import { BODY_NUMBERS, type Inputs } from './inputs.js';
import type { Trace } from './trace.js';
import type { Difference } from './verdict.js';

/** A racer may keep extra speed for this long, as a car does that is short of its top speed. */
const SPEED_KEPT_SECONDS = 5;
/** Any other change of velocity is soon steered away, or turned into a height. */
const SWERVE_KEPT_SECONDS = 0.5;
/** A turn counts as the way that a point this far from the body's origin goes. */
const ARM_METERS = 1;
const SLOWEST_PACE = 1;
const UP = new Vector3(0, 1, 0);
const QUARTER_TURNS = [0, 1, 2, 3].map((count) => new Quaternion().setFromAxisAngle(UP, (count * Math.PI) / 2));

export interface Drift extends Difference {
  /** Of the anchor among the inputs'. */
  index: number;
  seconds: number;
}

function bodyAt(numbers: number[], at: number) {
  const vector = (offset: number): Vector3 => new Vector3().fromArray(numbers, at + offset);
  const rotation = new Quaternion().fromArray(numbers, at + 9).normalize();
  return { position: vector(0), velocity: vector(3), spin: vector(6), rotation };
}

/** The run's mean speed, which turns metres into seconds. */
function paceOf({ states }: Run): number {
  let meters = 0;
  for (const [at, state] of states.entries()) {
    const before = states[at - 1];
    if (before?.cuts === state.cuts) meters += distance(before.position, state.position);
  }
  return Math.max(SLOWEST_PACE, meters / Math.max(1, states.at(-1)?.sim ?? 0));
}

function compareBody(raced: ReturnType<typeof bodyAt>, played: ReturnType<typeof bodyAt>, isPlaced: boolean) {
  // The client learns from earlier races which side of a racer is its nose, and places it so.
  const turns = isPlaced ? QUARTER_TURNS : QUARTER_TURNS.slice(0, 1);
  const radians = Math.min(...turns.map((turn) => turn.clone().multiply(played.rotation).angleTo(raced.rotation)));
  const meters = raced.position.distanceTo(played.position);
  const metersPerSecond = raced.velocity.distanceTo(played.velocity);
  const extraSpeed = Math.max(0, raced.velocity.length() - played.velocity.length());
  const swerve = metersPerSecond + ARM_METERS * raced.spin.distanceTo(played.spin);
  const worthMeters = meters + ARM_METERS * radians + SWERVE_KEPT_SECONDS * swerve + SPEED_KEPT_SECONDS * extraSpeed;
  return { meters, metersPerSecond, degrees: (radians * 180) / Math.PI, worthMeters };
}

/** Up to the finish. An anchor of another number of bodies was not applied, and so gained nothing. */
export function driftsOf(run: Run, inputs: Inputs, trace: Trace): Drift[] {
  const pace = paceOf(run);
  const lastSim = run.states.at(-1)?.sim ?? 0;
  return trace.anchors.flatMap(({ index, sim, numbers, isPlaced }) => {
    const raced = inputs.anchors[index]?.numbers;
    if (sim > lastSim || raced?.length !== numbers.length) return [];
    const bodies = Array.from({ length: numbers.length / BODY_NUMBERS }, (_, body) =>
      compareBody(bodyAt(raced, body * BODY_NUMBERS), bodyAt(numbers, body * BODY_NUMBERS), isPlaced),
    );
    const { worthMeters, ...sizes } = bodies.reduce((a, b) => (b.worthMeters > a.worthMeters ? b : a));
    return { index, sim, position: plain(bodyAt(raced, 0).position), ...sizes, seconds: worthMeters / pace };
  });
}
