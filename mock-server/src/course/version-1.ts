import type { Course } from './course.js';

const BOX = ['name', 'center', 'forward', 'up', 'size', 'kind'];

/** Every key of course 1, by the key of the object or list that holds it. It never changes. */
export const COURSE_1_KEYS: Record<string, string[]> = {
  course: [
    ...['format', 'version', 'name', 'tickRate', 'laps', 'timeLimitSeconds', 'pixelsPerMeter', 'start'],
    ...['gates', 'zones', 'tuning', 'body', 'geometrySummary', 'geometry'],
  ],
  gates: ['center', 'forward', 'up', 'width', 'height', 'respawn'],
  zones: [...BOX, 'gravityScale', 'acceleration', 'velocity', 'seconds', 'exit'],
  tuning: [
    ...['maxHorizontalSpeed', 'maxRiseSpeed', 'maxFallSpeed', 'gravity', 'airControl', 'airJumps'],
    ...['impulseTokens', 'impulseRefillSeconds'],
  ],
  body: ['radius', 'below', 'above'],
  geometrySummary: ['solids', 'movers', 'originSum', 'sizeSum'],
  geometry: ['shapes', 'solids', 'movers'],
  solids: ['shape', 'transform', 'mover', 'kind'],
  movers: ['name', 'seconds', 'loops', 'poses'],
};

export const COURSE_1_ZONE_KINDS = ['gravity', 'wind', 'boost', 'teleporter'];

function withOldKeys(value: unknown, key: string): unknown {
  const known = COURSE_1_KEYS[key];
  if (!known || typeof value !== 'object' || !value) return value;
  if (Array.isArray(value)) return value.map((item) => withOldKeys(item, key));
  const entries = Object.entries(value).filter(([name]) => known.includes(name));
  return Object.fromEntries(entries.map(([name, field]) => [name, withOldKeys(field, name)]));
}

/** What a bot sends to a protocol 2 server, which refuses any key that it does not know. */
export function asVersion1(course: Course): { geometry: unknown } {
  const zones = course.zones.filter(({ kind }) => COURSE_1_ZONE_KINDS.includes(kind));
  return withOldKeys({ ...course, zones, version: 1 }, 'course') as { geometry: unknown };
}
