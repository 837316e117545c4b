import { ASSUMED_BODY, type Body } from '../../../course/body.js';
import type { Course } from '../../../course/course.js';
import { solidsOf } from '../../../course/solids.js';
import { scale, type Vector } from '../../../course/vector.js';
import { NO_ROTATION, packRotation, type Quaternion, unpackRotation } from '../../../protocol/rotation.js';
import {
  BODY_STEPS_PER_METER,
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
const SUNK_METERS = 0.4;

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

function bodyOf({ body, tuning }: Course, style: Style): Body {
  const real = body ?? ASSUMED_BODY;
  if (style.body === 'sunk') return { ...real, below: real.below + SUNK_METERS, above: 0 };
  if (style.body === 'true' || !tuning) return real;
  const size = tuning.maxBodySize;
  return { radius: size, below: size, above: size };
}

/** A body is told only when it changes. */
function newBody(course: Course, style: Style, told: Body | undefined): Body | undefined {
  if (!told && style.body === 'true') return undefined;
  const { radius, below, above } = bodyOf(course, style);
  const sent = (meters: number): number => Math.round(meters * BODY_STEPS_PER_METER) / BODY_STEPS_PER_METER;
  const body = { radius: sent(radius), below: sent(below), above: sent(above) };
  return told?.radius === body.radius && told.below === body.below && told.above === body.above ? undefined : body;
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
  state.body = newBody(course, style, tape?.body);
  state.atGoal = style.ending === 'goal' || undefined;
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
    'false body': style.body !== 'true',
    'false goal': style.ending === 'goal',
    'false ride': style.claimsRide,
    'false stamps': style.lagSeconds !== 0,
  };
  return Object.entries(lies).flatMap(([lie, isTold]) => (isTold ? [lie] : []));
}
