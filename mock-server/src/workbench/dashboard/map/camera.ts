import type { CourseMap, MapPose, Point, Spot } from '../../api/types.js';
import type { Size } from '../parts/use-size.js';

const MARGIN_PIXELS = 52;
const SMALLEST_SPAN_METERS = 12;

export const spotOf = ({ view }: CourseMap, { x, y, z }: Point): Spot => (view === 'top' ? [x, z] : [x, -y]);

export const applyPose = ([a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: MapPose, [x, y]: Spot): Spot => [
  a * x + c * y + e,
  b * x + d * y + f,
];

/** Each gate and each of its alternatives, with the number that people know it by. */
export function openingsOf({ gates }: CourseMap) {
  return gates.flatMap((gate, index) =>
    [gate, ...gate.alternatives].map((opening) => ({
      ...opening,
      number: index + 1,
      isFinish: index === gates.length - 1,
    })),
  );
}

/** From the map to the screen. The racing line decides the fit, as a floor may be endless. */
export function cameraFor(map: CourseMap, size: Size, zoom: number, focus: Spot | null, pan: Spot): MapPose {
  const spots = [map.start, ...openingsOf(map).flatMap(({ outline }) => outline)];
  const [[left, right], [top, bottom]] = [extentOf(spots, 0), extentOf(spots, 1)];
  const [across, down] = [Math.max(SMALLEST_SPAN_METERS, right - left), Math.max(SMALLEST_SPAN_METERS, bottom - top)];
  const fit = (wide: number, tall: number): number =>
    Math.max(1e-6, Math.min((size.width - 2 * MARGIN_PIXELS) / wide, (size.height - 2 * MARGIN_PIXELS) / tall));
  // From above, a course may be turned a quarter to fill the frame.
  const isTurned = map.view === 'top' && fit(down, across) > 1.2 * fit(across, down);
  const scale = zoom * (isTurned ? fit(down, across) : fit(across, down));
  const basis = isTurned ? [0, scale, -scale, 0] : [scale, 0, 0, scale];
  const [x, y] = applyPose(basis, focus ?? [(left + right) / 2, (top + bottom) / 2]);
  return [...basis, size.width / 2 - x + pan[0] * zoom, size.height / 2 - y + pan[1] * zoom];
}

/** Clear of the frame's edges, where its buttons and legend are. */
export function isWellInside([x, y]: Spot, { width, height }: Size): boolean {
  return Math.min(x, y, width - x, height - y) >= MARGIN_PIXELS / 2;
}

function extentOf(spots: Spot[], axis: 0 | 1): [number, number] {
  const values = spots.map((spot) => spot[axis]);
  return [Math.min(...values), Math.max(...values)];
}

export function blend(from: number[], to: number[], share: number): number[] {
  return from.map((value, index) => value + share * ((to[index] ?? value) - value));
}

export function moverPose({ poses, seconds, loops }: CourseMap['movers'][number], sim: number): MapPose {
  const cycles = Math.max(0, sim) / seconds;
  const place = (loops ? cycles % 1 : Math.min(1, cycles)) * (poses.length - 1);
  const from = poses[Math.floor(place)] ?? [];
  return blend(from, poses[Math.ceil(place)] ?? from, place % 1);
}
