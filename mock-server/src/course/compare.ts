import { classOf } from './classes.js';
import type { Course, Gate } from './course.js';
import type { Geometry } from './geometry.js';
import { distance, type Vector } from './vector.js';

/** Above the rounding between platforms, and below anything a racer could feel. */
const TOLERANCE = 0.01;

function differs(ours: unknown, theirs: unknown): boolean {
  if (typeof ours === 'number' && typeof theirs === 'number') return Math.abs(ours - theirs) > TOLERANCE;
  if (!ours || !theirs || typeof ours !== 'object' || typeof theirs !== 'object') return ours !== theirs;
  if (ours === theirs) return false;
  if (!Array.isArray(ours) || !Array.isArray(theirs)) return firstDifferingKey(ours, theirs) !== undefined;
  return ours.length !== theirs.length || ours.some((item, at) => differs(item, theirs[at]));
}

function firstDifferingKey<T extends object>(ours: T, theirs: T): keyof T | undefined {
  return (Object.keys({ ...ours, ...theirs }) as (keyof T)[]).find((key) => differs(ours[key], theirs[key]));
}

function moved(what: string, ours: Vector, theirs: Vector): string | null {
  const meters = distance(ours, theirs);
  return meters > TOLERANCE ? `${what} is ${meters.toFixed(meters < 0.1 ? 2 : 1)} m away` : null;
}

function counted(what: string, ours: number, theirs: number): string | null {
  return ours === theirs ? null : `its ${what} is ${theirs}, not ${ours}`;
}

function gateDifference(ours: Gate, theirs: Gate, index: number): string | null {
  const gate = `gate ${index + 1}`;
  return (
    moved(gate, ours.center, theirs.center) ??
    (differs([ours.forward, ours.up], [theirs.forward, theirs.up]) ? `${gate} faces another way` : null) ??
    (differs([ours.width, ours.height], [theirs.width, theirs.height]) ? `${gate} has another size` : null) ??
    moved(`the respawn point of ${gate}`, ours.respawn, theirs.respawn) ??
    (differs(ours.alternatives ?? [], theirs.alternatives ?? []) ? `${gate} has other alternatives` : null)
  );
}

function gatesDifference(ours: Course, theirs: Course): string | null {
  for (const [index, gate] of ours.gates.entries()) {
    const difference = gateDifference(gate, theirs.gates[index] as Gate, index);
    if (difference) return difference;
  }
  return null;
}

function zonesDifference(ours: Course, theirs: Course): string | null {
  const zone = ours.zones.find((own, index) => differs({ ...own, name: '' }, { ...theirs.zones[index], name: '' }));
  return zone ? `zone "${zone.name}" is not the same` : null;
}

function tuningDifference({ tuning: ours }: Course, { tuning: theirs }: Course): string | null {
  if (!ours || !theirs) return ours === theirs ? null : `it has ${theirs ? 'a' : 'no'} tuning`;
  if (differs(ours.moves ?? [], theirs.moves ?? [])) return 'its tuning has other moves';
  const key = firstDifferingKey({ ...ours, moves: null }, { ...theirs, moves: null });
  return key ? `its tuning's ${key} is ${theirs[key]}, not ${ours[key]}` : null;
}

/** A racer with no grid starts from the start, and a room with none gives no slots. */
function gridDifference({ grid: ours }: Course, { grid: theirs }: Course): string | null {
  return ours && theirs && differs(ours, theirs) ? 'its grid has other slots' : null;
}

/** A racer with no classes is judged by the course's own tuning. */
function classesDifference(ours: Course, theirs: Course): string | null {
  for (const { name, tuning } of theirs.classes ?? []) {
    const own = classOf(ours, name);
    if (!own) return `it has the class "${name}" too`;
    const difference = tuningDifference({ ...ours, tuning: own.tuning }, { ...theirs, tuning });
    if (difference) return `in class "${name}", ${difference}`;
  }
  return null;
}

function geometryDifference({ geometrySummary: ours }: Course, { geometrySummary: theirs }: Course): string | null {
  if (!ours || !theirs) return counted('number of solids', ours?.solids ?? 0, theirs?.solids ?? 0);
  // Sums gather each solid's rounding.
  const slack = TOLERANCE + ours.solids * 1e-4;
  const reshaped =
    distance(ours.originSum, theirs.originSum) > slack || Math.abs(ours.sizeSum - theirs.sizeSum) > slack;
  return (
    counted('number of solids', ours.solids, theirs.solids) ??
    counted('number of movers', ours.movers, theirs.movers) ??
    (reshaped ? 'a solid or a mover has another place or size' : null)
  );
}

/** The first way in which `theirs` is another race than `ours`, as a clause, or null. Names do not count. */
export function courseDifference(ours: Course, theirs: Course): string | null {
  return (
    counted('physics tick rate', ours.tickRate, theirs.tickRate) ??
    counted('number of gates', ours.gates.length, theirs.gates.length) ??
    gatesDifference(ours, theirs) ??
    (differs(ours.respawnPoints ?? [], theirs.respawnPoints ?? []) ? 'it has other respawn points' : null) ??
    moved('the start', ours.start, theirs.start) ??
    counted('number of laps', ours.laps, theirs.laps) ??
    counted('time limit', ours.timeLimitSeconds, theirs.timeLimitSeconds) ??
    counted('number of zones', ours.zones.length, theirs.zones.length) ??
    zonesDifference(ours, theirs) ??
    tuningDifference(ours, theirs) ??
    gridDifference(ours, theirs) ??
    classesDifference(ours, theirs) ??
    // With no tuning the solids are only recorded, for calibration, and an older addon does not describe them.
    (ours.tuning && geometryDifference(ours, theirs))
  );
}

/** Whether two builds of a level have the same solids, but for the rounding between platforms. */
export const isSameGeometry = (ours: Geometry, theirs: Geometry): boolean => !differs(ours, theirs);
