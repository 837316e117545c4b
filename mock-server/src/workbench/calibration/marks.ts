import { Box3, Vector3 } from 'three';
import { horizontalLength, type Vector } from '../../course/vector.js';
import type { HonestRun } from './honest-runs.js';
import type { LearntMove } from './learnt-move.js';
import { mostOf, shareOf, sumOf } from './statistics.js';

/** Uses this close together are in one place. */
const SAME_PLACE_METERS = 8;
const PLACES_SHOWN = 3;
/** In m/s across the ground: a hold that is slower is a climb. */
const CLIMBING_SPEED = 1;
/** Of the running speed: a long hold that is slower is a swim. */
const SWIMMING_SHARE = 0.8;
const SWIM_SECONDS = 2;

/** A zone to add to the level. Positions are in metres. */
export interface Mark {
  kind: 'water' | 'ladder' | 'move' | 'door' | 'teleporter';
  /** For a `move` zone. */
  tag?: string;
  /** Boxes around the play that calls for it. The zone belongs wherever the game does the same. */
  places: { center: Vector; size: Vector }[];
}

/** A moment of the recorded play. */
export interface Moment {
  race: string;
  racer: string;
  seconds: number;
  position: Vector;
}

export function momentOf({ race, racer }: HonestRun, { sim, position }: { sim: number; position: Vector }): Moment {
  return { race, racer, seconds: sim, position };
}

export function placesAround(points: Vector[]): Mark['places'] {
  let boxes: Box3[] = [];
  for (const point of points) {
    const own = new Box3().expandByPoint(new Vector3().copy(point));
    const near = own.clone().expandByScalar(SAME_PLACE_METERS);
    for (const box of boxes) if (box.intersectsBox(near)) own.union(box);
    boxes = [...boxes.filter((box) => !own.containsBox(box)), own];
  }
  return boxes.map((box) => ({ center: { ...box.getCenter(new Vector3()) }, size: { ...box.getSize(new Vector3()) } }));
}

/** The zone that would tie a move to the places where the game has it. */
export function markFor({ kind, move, episodes }: LearntMove, runningSpeed: number): Mark {
  const samples = kind === 'hold' ? episodes.flat() : episodes.map(([first]) => first);
  const places = placesAround(samples.map(({ next }) => next.position));
  const isSlowerThan = (speed: number): boolean =>
    kind === 'hold' && shareOf(samples, ({ next }) => horizontalLength(next.velocity) < speed) > 0.8;
  const longest = mostOf(episodes, (episode) => sumOf(episode, ({ seconds }) => seconds));
  if (isSlowerThan(CLIMBING_SPEED)) return { kind: 'ladder', places };
  if (isSlowerThan(SWIMMING_SHARE * runningSpeed) && longest > SWIM_SECONDS) return { kind: 'water', places };
  return { kind: 'move', tag: move.name, places };
}

/** Words places as the game's scene has them: a 2D one in pixels, with Y down. */
export class SceneWords {
  constructor(private readonly pixelsPerMeter: number | null) {}

  point({ x, y, z }: Vector): string {
    const scale = this.pixelsPerMeter;
    return `(${(scale === null ? [x, y, z] : [x * scale, -y * scale]).map((part) => Math.round(part) || 0).join(', ')})`;
  }

  moment({ race, racer, seconds, position }: Moment): string {
    return `${racer}'s play at ${seconds.toFixed(1)} s of race ${race}, at ${this.point(position)}`;
  }

  zone({ kind, tag }: Pick<Mark, 'kind' | 'tag'>): string {
    const node = `GhostlineZone${this.pixelsPerMeter === null ? '3D' : '2D'}`;
    return `a ${node} of kind ${kind.toUpperCase()}${tag ? ` with the tag "${tag}"` : ''}`;
  }

  places({ places }: Mark): string {
    const shown = places.slice(0, PLACES_SHOWN).map(({ center, size }) => {
      const corner = (side: number): string =>
        this.point({
          x: center.x + (side * size.x) / 2,
          y: center.y + (side * size.y) / 2,
          z: center.z + (side * size.z) / 2,
        });
      return corner(-1) === corner(1) ? `at ${corner(1)}` : `from ${corner(-1)} to ${corner(1)}`;
    });
    const more = places.length - shown.length;
    return [...shown, ...(more > 0 ? [`in ${more} more ${more === 1 ? 'place' : 'places'}`] : [])].join(', and ');
  }
}
