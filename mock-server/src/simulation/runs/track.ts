import { Box3, Quaternion, Vector3 } from 'three';
import { ASSUMED_BODY } from '../../course/body.js';
import type { Course } from '../../course/course.js';
import { solidsOf } from '../../course/solids.js';
import { add, distance, lerp, scale, type Vector } from '../../course/vector.js';
import type { Quaternion as Rotation } from '../../protocol/rotation.js';
import type { State } from '../../protocol/state.js';
import { Progress } from '../../referee/progress.js';
import { Referee } from '../../referee/referee.js';
import type { Violation } from '../../referee/violation.js';
import { bendBetween } from '../bot/state-picker.js';

/** The states of a run, perhaps retimed or rerouted, as a bot is to send them. Never empty. */
export type Track = readonly State[];

export const STILL: Vector = { x: 0, y: 0, z: 0 };
/** Beyond the racer's own size. It dodges a hazard, or lands on a platform, by its timing. */
const MOVER_MARGIN_METERS = 1.5;

export const isCutAt = (track: Track, index: number): boolean =>
  index > 0 && track[index]?.cuts !== track[index - 1]?.cuts;

/** For each state, how many gates lie behind it. */
export function gatesPassedAlong(course: Course, track: Track): number[] {
  const progress = new Progress(course);
  return track.map(({ position }, index) => {
    const from = isCutAt(track, index) ? undefined : track[index - 1]?.position;
    for (let share: number | null = -1; from && share !== null; ) share = progress.passNext(from, position, share);
    return progress.passed;
  });
}

/** For each state, the length of the way to it. A cut covers nothing. */
export function metersAlong(track: Track): number[] {
  let meters = 0;
  return track.map(({ position }, index) => {
    if (!isCutAt(track, index)) meters += distance(track[index - 1]?.position ?? position, position);
    return meters;
  });
}

/** The movers that a racer rides or is close to, by their index. */
export function moversAt(course: Course, { position, sim, mover }: State): number[] {
  const { radius, below, above } = course.body ?? ASSUMED_BODY;
  const around = new Box3()
    .expandByPoint(new Vector3().copy(position))
    .expandByScalar(Math.max(radius, below, above) + MOVER_MARGIN_METERS);
  const near = solidsOf(course)?.movers.filter((each) => each.mayMeet(around, sim, sim)) ?? [];
  return [...near.map(({ index }) => index), ...(mover ? [mover.index] : [])];
}

function turnBetween(from: Rotation, to: Rotation, share: number): Rotation {
  const turned = new Quaternion(from.x, from.y, from.z, from.w).slerp(new Quaternion(to.x, to.y, to.z, to.w), share);
  return { x: turned.x, y: turned.y, z: turned.z, w: turned.w };
}

/** The state at `sim` on the arc that a ghost follows. It has no values. */
export function stateBetween(from: State, to: State, sim: number): State {
  const share = (sim - from.sim) / (to.sim - from.sim);
  const [on, next] = [from.mover, to.mover];
  return {
    ...from,
    sim,
    grounded: to.grounded,
    position: add(lerp(from.position, to.position, share), scale(bendBetween(from, to), share * (1 - share))),
    velocity: lerp(from.velocity, to.velocity, share),
    rotation: turnBetween(from.rotation, to.rotation, share),
    mover:
      on && on.index === next?.index
        ? {
            index: on.index,
            position: lerp(on.position, next.position, share),
            rotation: turnBetween(on.rotation, next.rotation, share),
          }
        : null,
    values: null,
    body: undefined,
  };
}

/** What an enforcing referee would first strike in a track that begins at the course's start. */
export function firstViolationOn(course: Course, track: Track): Violation | null {
  const referee = new Referee({ course, enforced: true, stallCreditSeconds: 0 });
  for (const state of track) {
    for (const verdict of referee.receive(state, state.sim)) if (verdict.type === 'violation') return verdict.violation;
  }
  return null;
}
