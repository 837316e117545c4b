import { useEffect, useRef, useState } from 'preact/hooks';
import type { CourseMap, Point, Spot } from '../../api/types.js';
import { colorOf } from '../format.js';
import { useSize } from '../parts/use-size.js';
import { applyPose, cameraFor, isWellInside, openingsOf, spotOf } from './camera.js';
import { Scenery } from './scenery.js';

const ZOOM_STEP = 1.6;
const MAX_ZOOM = 100;
const CENTERED: Spot = [0, 0];
const SMALLEST_CLUSTER_PIXELS = 14;

export interface Pin {
  id: number;
  name: string;
  position: Point;
  isFaded: boolean;
}

interface MapProps {
  map: CourseMap;
  sim?: number;
  pins?: Pin[];
  violations: { position: Point; struck: boolean; reason: string }[];
  clusters?: { position: Point; radius: number; label: string }[];
  selectedId?: number | null;
  /** A place to ring. Each new object brings it into view. */
  marked: { position: Point } | null;
  onSelect?(id: number): void;
}

/** Zoomed in, it follows the marked place, or else the selected racer. */
export function MapView({
  map,
  sim = 0,
  pins = [],
  violations,
  clusters = [],
  selectedId,
  marked,
  onSelect,
}: MapProps) {
  const [frame, size] = useSize();
  const [zoom, setZoom] = useState(1);
  const [pan, setPan] = useState(CENTERED);
  const pointer = useRef(CENTERED);
  useEffect(() => {
    if (!marked) return;
    setPan(CENTERED);
    frame.current?.scrollIntoView({ block: 'nearest' });
  }, [marked]);
  const selected = pins.find(({ id }) => id === selectedId);
  const followed = marked ?? selected;
  const focus = followed ? spotOf(map, followed.position) : null;
  const isOffCourse =
    marked && focus && !isWellInside(applyPose(cameraFor(map, size, zoom, null, CENTERED), focus), size);
  const camera = cameraFor(map, size, zoom, zoom > 1 || isOffCourse ? focus : null, pan);
  const pixelsPerMeter = Math.hypot(camera[0] ?? 0, camera[1] ?? 0);
  const place = (spot: Spot): string => `translate(${applyPose(camera, spot).join(' ')})`;
  const placeAt = (position: Point): string => place(spotOf(map, position));
  const zoomTo = (wanted: number): void => {
    setZoom(Math.min(MAX_ZOOM, Math.max(1 / ZOOM_STEP ** 3, wanted)));
    setPan(CENTERED);
  };
  // Until the map is zoomed in, a finger scrolls the page.
  const track = ({ type, buttons, clientX, clientY, pointerType, isPrimary }: PointerEvent): void => {
    if (!isPrimary) return;
    const [lastX, lastY] = pointer.current;
    pointer.current = [clientX, clientY];
    if (type !== 'pointermove' || buttons !== 1 || (pointerType !== 'mouse' && zoom <= 1)) return;
    setPan(([x, y]) => [x + (clientX - lastX) / zoom, y + (clientY - lastY) / zoom]);
  };
  const description = `${map.name}, from ${map.view === 'top' ? 'above' : 'the side'}`;
  const kinds = [...new Set(map.zones.map(({ kind }) => kind))];
  return (
    <div class={zoom > 1 ? 'map zoomed' : 'map'} ref={frame}>
      <svg role="img" aria-label={`Map of ${description}`} onPointerDown={track} onPointerMove={track}>
        <g transform={`matrix(${camera.join(' ')})`}>
          <Scenery map={map} sim={sim} />
        </g>
        <text class="tag" transform={place(map.start)} y={22}>
          start
        </text>
        {openingsOf(map).map(({ center, number, isFinish }, index) => (
          <g key={index} class={`gate-number ${isFinish ? 'finish' : ''}`} transform={place(center)}>
            <circle r={9} />
            <text y={4}>{number}</text>
          </g>
        ))}
        {clusters.map(({ position, radius, label }, index) => {
          const pixels = Math.max(SMALLEST_CLUSTER_PIXELS, radius * pixelsPerMeter);
          return (
            <g key={index} class="cluster" transform={placeAt(position)}>
              <circle r={pixels} />
              <text class="tag" y={-pixels - 4}>
                {label}
              </text>
            </g>
          );
        })}
        {violations.map(({ position, struck, reason }, index) => (
          <g key={index} class={`violation ${struck ? 'bad' : 'warn'}`} transform={placeAt(position)}>
            <title>{reason}</title>
            <path d="M-5-5 5 5M5-5-5 5" />
          </g>
        ))}
        {marked && <circle class="ring" r={16} transform={placeAt(marked.position)} />}
        {[...pins.filter((pin) => pin !== selected), ...(selected ? [selected] : [])].map((pin) => (
          <g
            key={pin.id}
            class={`pin ${pin.isFaded ? 'faded' : ''}`}
            transform={placeAt(pin.position)}
            onPointerDown={() => onSelect?.(pin.id)}
          >
            <title>{pin.name}</title>
            <circle r={pin === selected ? 8 : 6} fill={colorOf(pin.id)} class={pin === selected ? 'chosen' : ''} />
            {pin === selected && (
              <text class="tag" y={-14}>
                {pin.name}
              </text>
            )}
          </g>
        ))}
      </svg>
      <div class="zoom">
        <button type="button" aria-label="Zoom in" onClick={() => zoomTo(zoom * ZOOM_STEP)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => zoomTo(zoom / ZOOM_STEP)}>
          −
        </button>
        <button type="button" onClick={() => zoomTo(1)}>
          Fit
        </button>
      </div>
      <ul class="legend">
        {['gate', 'finish', ...(map.movers.length > 0 ? ['mover'] : []), ...kinds].map((kind) => (
          <li key={kind} class={kind}>
            {kind}
          </li>
        ))}
        <li class="bad">strike</li>
        {violations.some(({ struck }) => !struck) && <li class="warn">watched</li>}
      </ul>
    </div>
  );
}
