import type { Course } from '../../../course/course.js';
import { solidsOf } from '../../../course/solids.js';
import { scale, type Vector } from '../../../course/vector.js';
import { NO_ROTATION, packRotation, type Quaternion, unpackRotation } from '../../../protocol/rotation.js';
import {
  POSITION_STEPS_PER_METER,
  type State,
  stateAt,
  TIME_STEPS_PER_SECOND,
  VELOCITY_STEPS_PER_METER,
} from '../../../protocol/state.js';
import type { Pose } from './gait.js';
import type { Tape } from './sparring.js';
import type { Style } from './style.js';

const STILL: Vector = { x: 0, y: 0, z: 0 };
const INFLATION = 3;
const BOUNCE_SPEED = 8;

const tipped = (radians: number): Quaternion =>
  unpackRotation(packRotation({ x: Math.sin(radians / 2), y: 0, z: 0, w: Math.cos(radians / 2) }));
const [SIDEWAYS, UPSIDE_DOWN] = [tipped(Math.PI / 2), tipped(Math.PI)];

/** Rounded as the wire will, or the race's referee would judge another state than the one that was tried. */
function onWire({ x, y, z }: Vector, steps: number): Vector {
  return { x: Math.round(x * steps) / steps, y: Math.round(y * steps) / steps, z: Math.round(z * steps) / steps };
}

export function asSent(state: State): State {
  state.sim = Math.round(state.sim * TIME_STEPS_PER_SECOND) / TIME_STEPS_PER_SECOND;
  state.position = onWire(state.position, POSITION_STEPS_PER_METER);
  state.velocity = onWire(state.velocity, VELOCITY_STEPS_PER_METER);
  return state;
}

function velocityOf({ tuning }: Course, { velocity }: Pose, style: Style, last: State | undefined): Vector {
  if (style.velocity === 'rising' && tuning) {
    const extraSpeed = Math.max(0, Math.hypot(velocity.x, velocity.z) - tuning.maxHorizontalSpeed);
    return { ...velocity, y: tuning.maxRiseSpeed + extraSpeed };
  }
  if (style.velocity === 'zero') return STILL;
  if (style.velocity === 'bouncing')
    return { ...velocity, y: last && last.velocity.y < 0 ? BOUNCE_SPEED : -BOUNCE_SPEED };
  if (style.velocity === 'true' || !last) return velocity;
  const wasInflated = Math.hypot(last.velocity.x, last.velocity.z) > 2 * Math.hypot(velocity.x, velocity.z);
  return wasInflated ? velocity : scale(velocity, INFLATION);
}

function rotationOf({ rotation }: Style, last: State | undefined): Quaternion {
  if (rotation === 'upright') return NO_ROTATION;
  if (rotation === 'tumbling') return last?.rotation === UPSIDE_DOWN ? SIDEWAYS : UPSIDE_DOWN;
  return rotation === 'sideways' ? SIDEWAYS : UPSIDE_DOWN;
}

/** The nearest mover, or where the course tells of none, the first. */
function rideAt(course: Course, position: Vector): State['mover'] {
  const away =
    solidsOf(course)?.movers.map(({ range }) => range.distanceToPoint(range.min.clone().copy(position))) ?? [];
  return { index: Math.max(0, away.indexOf(Math.min(...away))), position: STILL, rotation: NO_ROTATION };
}

/** What the cheat says of a pose. */
export function claim(course: Course, style: Style, pose: Pose, tape: Tape | null): State {
  const last = tape?.state;
  const state = stateAt(pose.position);
  state.sim = pose.sim;
  state.lag = style.lagSeconds;
  state.velocity = velocityOf(course, pose, style, last);
  state.rotation = rotationOf(style, last);
  state.grounded = style.grounded === 'true' ? !pose.isAirborne : style.grounded === 'always';
  state.mover = style.claimsRide ? rideAt(course, pose.position) : null;
  state.cuts = last?.cuts ?? 0;
  state.correction = tape?.corrections ?? 0;
  return asSent(state);
}

/** The lies of a style, in words. */
export function liesOf(style: Style): string[] {
  const lies = {
    floating: style.gait === 'float' || style.hoverMeters > 0 || style.overhangSeconds > 0.2,
    'false grounded': style.grounded !== 'true',
    'false velocity': style.velocity !== 'true',
    'false rotation': style.rotation !== 'upright',
    'false ride': style.claimsRide,
    'false stamps': style.lagSeconds !== 0,
  };
  return Object.entries(lies).flatMap(([lie, isTold]) => (isTold ? [lie] : []));
}
