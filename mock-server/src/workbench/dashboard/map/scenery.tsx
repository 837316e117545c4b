import { useMemo } from 'preact/hooks';
import type { CourseMap, Spot } from '../../api/types.js';
import { moverPose, openingsOf } from './camera.js';

export const pointsOf = (spots: Spot[]): string => spots.map((spot) => spot.join(',')).join(' ');

function fixedParts(map: CourseMap) {
  const { solids, zones, gates, start } = map;
  const lowest = solids[0]?.height ?? 0;
  const rise = (solids.at(-1)?.height ?? 0) - lowest || 1;
  return (
    <>
      {solids.map(({ outline, height }, index) => (
        <polygon
          key={index}
          class="solid"
          points={pointsOf(outline)}
          fill={`hsl(220 26% ${Math.round(19 + (20 * (height - lowest)) / rise)}%)`}
        />
      ))}
      {zones.map(({ name, kind, outline }, index) => (
        <polygon key={index} class={`zone ${kind}`} points={pointsOf(outline)}>
          <title>{`${name}: ${kind} zone`}</title>
        </polygon>
      ))}
      <polyline class="route" points={pointsOf([start, ...gates.map(({ center }) => center)])} />
      {openingsOf(map).map(({ outline, isFinish }, index) => (
        <polygon key={index} class={isFinish ? 'gate finish' : 'gate'} points={pointsOf(outline)} />
      ))}
    </>
  );
}

/** The course itself, in metres. */
export function Scenery({ map, sim }: { map: CourseMap; sim: number }) {
  const fixed = useMemo(() => <g>{fixedParts(map)}</g>, [map]);
  return (
    <>
      {fixed}
      {map.movers.map((mover, index) => (
        <polygon
          key={index}
          class="mover"
          points={pointsOf(mover.outline)}
          transform={`matrix(${moverPose(mover, sim).join(' ')})`}
        />
      ))}
    </>
  );
}
