import { Box3, Vector3 } from 'three';
import { ASSUMED_BODY, type Body, sizeOf } from '../../course/body.js';
import type { Course } from '../../course/course.js';
import { solidsOf } from '../../course/solids.js';
import { passesNearZone } from '../../course/zone-effects.js';
import type { Zone } from '../../course/zones.js';
import type { State } from '../../protocol/state.js';
import { NEAR_METERS } from '../racer-body.js';

/** A game learns late that a body has entered or left an area, and may test any part of it. */
const EDGE_METERS = 0.5;
/** Below its feet: a wall whose top the racer is just getting over. */
const LEDGE_METERS = 0.15;
const FLOOR_METERS = 0.5;

/** A face whose normal rises by this much is a floor. */
const FLOOR_NORMAL = 0.7;

const reach = new Box3();
const normal = new Vector3();

function bodyOf(course: Course): Body {
  const body = course.body ?? ASSUMED_BODY;
  return body.radius > NEAR_METERS ? { ...body, radius: NEAR_METERS } : body;
}

/** Whether any part of the racer could have been in the zone between two states. */
export function touchesZone(course: Course, zone: Zone, previous: State, next: State): boolean {
  const meters = Math.min(sizeOf(bodyOf(course)), Math.max(NEAR_METERS, course.tuning?.minBodySize ?? 0));
  return passesNearZone(zone, previous.position, next.position, meters + EDGE_METERS);
}

/** What a move's `zoneTag` knows a zone by, or ''. */
export function tagOf(zone: Zone): string {
  if (zone.kind === 'move') return zone.tag;
  return zone.kind === 'water' || zone.kind === 'ladder' ? zone.kind : '';
}

export function isInTaggedZone(course: Course, tag: string, previous: State, next: State): boolean {
  return course.zones.some((zone) => tagOf(zone) === tag && touchesZone(course, zone, previous, next));
}

/** With no solids known, nothing speaks against it. */
export function isWallNear(course: Course, { position, sim }: State, meters: number): boolean {
  const solids = solidsOf(course);
  if (!solids) return true;
  const { radius, below, above } = bodyOf(course);
  const { x, y, z } = position;
  reach.min.set(x - radius - meters, y - below - LEDGE_METERS, z - radius - meters);
  reach.max.set(x + radius + meters, y + above, z + radius + meters);
  let hasWall = false;
  solids.still.eachFace(reach, (face) => {
    hasWall ||= Math.abs(face.getNormal(normal).y) < FLOOR_NORMAL;
  });
  return hasWall || solids.movers.some((mover) => mover.touches(reach, sim));
}

export function isFloorBelow(course: Course, { position, sim }: State): boolean {
  const solids = solidsOf(course);
  const under = { ...position, y: position.y - bodyOf(course).below - FLOOR_METERS };
  return !solids || solids.raycast({ ...position, y: position.y + LEDGE_METERS }, under, sim) !== null;
}
