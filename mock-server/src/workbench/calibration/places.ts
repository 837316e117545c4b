import { isWallNear, tagOf, touchesZone } from '../../referee/moves/conditions.js';
import type { Episode, Sample } from './samples.js';
import { groupsOf, mostOf, roundUp, shareOf } from './statistics.js';

/** How far from the racer's body a wall counts for learning, and for the move that is learnt. */
const NEAR_WALL_METERS = 0.5;
const WALL_REACH_METERS = 0.7;
const LEAST_LINGER_SECONDS = 0.25;
const LINGER_ROOM = 1.3;
/** Of a move's uses or steps: with fewer at a wall or in the water, that was by chance. */
const MOSTLY = 0.8;

/** Uses that are one move's, and where that move works. */
export interface Group {
  episodes: Episode[];
  /** What the game called it, or ''. */
  name: string;
  place: { zoneTag: string; wallReach: number; linger: number };
}

function zoneAt({ run, previous, next }: Sample, tag?: string) {
  const isSought = (own: string): boolean => (tag === undefined ? own !== '' : own === tag);
  return run.course.zones.find((zone) => isSought(tagOf(zone)) && touchesZone(run.course, zone, previous, next));
}

function lingerOf(episodes: Episode[], isThere: (sample: Sample) => boolean): number {
  const longest = mostOf(episodes, (episode) => {
    let thereAt = episode[0].previous.sim;
    return mostOf(episode, (sample) => {
      if (isThere(sample)) thereAt = sample.next.sim;
      return sample.next.sim - thereAt;
    });
  });
  return Math.max(LEAST_LINGER_SECONDS, roundUp(LINGER_ROOM * longest));
}

export const isAtWall = ({ run, next }: Sample): boolean =>
  run.course.geometry !== null && isWallNear(run.course, next, NEAR_WALL_METERS);

export const isAlongWall = (episode: Episode): boolean => shareOf(episode, isAtWall) >= MOSTLY;

/** Sorts uses by the name that the game gave them and the zone that they began in. `needsWall` ties some to walls. */
export function groupByPlace(episodes: Episode[], needsWall: (episode: Episode) => boolean = () => false): Group[] {
  const isMostlyZoned = shareOf(episodes, ([first]) => zoneAt(first) !== undefined) >= MOSTLY;
  const described = episodes.map((episode) => {
    const zone = zoneAt(episode[0]);
    const zoneTag = zone && (zone.kind === 'move' || isMostlyZoned) ? tagOf(zone) : '';
    const name = episode.find(({ next }) => next.move)?.next.move ?? '';
    return { episode, name, zoneTag, isWalled: !zoneTag && needsWall(episode) };
  });
  return groupsOf(described, ({ name, zoneTag, isWalled }) => JSON.stringify([name, zoneTag, isWalled])).map(
    (group) => {
      const { name, zoneTag, isWalled } = group[0] as (typeof described)[number];
      const own = group.map(({ episode }) => episode);
      const isThere = (sample: Sample): boolean =>
        zoneTag ? !!zoneAt(sample, zoneTag) : !isWalled || isAtWall(sample);
      const place = { zoneTag, wallReach: isWalled ? WALL_REACH_METERS : 0, linger: lingerOf(own, isThere) };
      return { episodes: own, name, place };
    },
  );
}
