import { useState } from 'preact/hooks';
import type { CourseMap, Point, Spot, ViolationView } from '../api/types.js';
import { applyPose, cameraFor, spotOf } from './camera.js';
import { colorOf } from './format.js';
import { Scenery } from './scenery.js';
import { useSize } from './use-size.js';
import { keyOf } from './violations.js';

const ZOOM_STEP = 1.6;
const MAX_ZOOM = 100;
const LABEL_LENGTH = 18;
const CENTERED: Spot = [0, 0];

export interface Pin {
  id: number;
  name: string;
  position: Point;
  isFaded: boolean;
}

interface MapProps {
  map: CourseMap;
  sim: number;
  pins: Pin[];
  violations: ViolationView[];
  selectedId: number | null;
  /** The key of the violation to point out. */
  marked: string | null;
  onSelect(id: number): void;
}

/** Zoomed in, it follows the marked violation, or else the selected racer. */
export function MapView({ map, sim, pins, violations, selectedId, marked, onSelect }: MapProps) {
  const [frame, size] = useSize();
  const [zoom, setZoom] = useState(1);
  const [pan, setPan] = useState(CENTERED);
  const selected = pins.find(({ id }) => id === selectedId);
  const followed = violations.find((violation) => keyOf(violation) === marked) ?? selected;
  const camera = cameraFor(map, size, zoom, zoom > 1 && followed ? spotOf(map, followed.position) : null, pan);
  const place = (spot: Spot): string => `translate(${applyPose(camera, spot).join(' ')})`;
  const zoomTo = (wanted: number): void => {
    setZoom(Math.min(MAX_ZOOM, Math.max(1 / ZOOM_STEP ** 3, wanted)));
    setPan(CENTERED);
  };
  const drag = ({ buttons, movementX, movementY, pointerType }: PointerEvent): void => {
    if (buttons === 1 && pointerType === 'mouse') setPan(([x, y]) => [x + movementX / zoom, y + movementY / zoom]);
  };
  const description = `${map.name}, from ${map.view === 'top' ? 'above' : 'the side'}`;
  const kinds = [...new Set(map.zones.map(({ kind }) => kind))];
  return (
    <div class="map" ref={frame}>
      <svg role="img" aria-label={`Map of ${description}`} onPointerMove={drag}>
        <g transform={`matrix(${camera.join(' ')})`}>
          <Scenery map={map} sim={sim} />
        </g>
        <text class="tag" transform={place(map.start)} y={22}>
          start
        </text>
        {map.gates.map(({ center }, index) => (
          <g
            key={index}
            class={`gate-number ${index === map.gates.length - 1 ? 'finish' : ''}`}
            transform={place(center)}
          >
            <circle r={9} />
            <text y={4}>{index}</text>
          </g>
        ))}
        {violations.map((violation, index) => (
          <g
            key={index}
            class={`violation ${violation.struck ? 'bad' : 'warn'}`}
            transform={place(spotOf(map, violation.position))}
          >
            <title>{violation.reason}</title>
            {keyOf(violation) === marked && <circle r={16} />}
            <path d="M-5-5 5 5M5-5-5 5" />
          </g>
        ))}
        {[...pins.filter((pin) => pin !== selected), ...(selected ? [selected] : [])].map((pin) => (
          <g
            key={pin.id}
            class={`pin ${pin.isFaded ? 'faded' : ''}`}
            transform={place(spotOf(map, pin.position))}
            onPointerDown={() => onSelect(pin.id)}
          >
            <title>{pin.name}</title>
            <circle r={pin === selected ? 8 : 6} fill={colorOf(pin.id)} class={pin === selected ? 'chosen' : ''} />
            {pin === selected && (
              <text class="tag" y={-14}>
                {[...pin.name].slice(0, LABEL_LENGTH).join('')}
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
      </ul>
    </div>
  );
}
