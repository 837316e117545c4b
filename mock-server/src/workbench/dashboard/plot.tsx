import { useEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import type { TelemetryView } from '../api/types.js';
import { clock, milliseconds } from './format.js';
import { useSize } from './use-size.js';

const HEIGHT_PIXELS = 150;
const COLORS = ['#5cc8ff', '#ffc857', '#d59bff'];
const AXIS = { stroke: '#9aa8c0', grid: { stroke: '#222c40', width: 1 }, ticks: { show: false } };

export interface Line {
  label: string;
  /** In seconds. */
  values: (number | null)[];
}

export function linesOf({ roundTrip, arrivalMinusSim, backlog }: TelemetryView): Line[] {
  return [
    { label: 'Round trip', values: roundTrip },
    { label: 'Arrival − sim', values: arrivalMinusSim },
    { label: 'Backlog', values: backlog },
  ];
}

function optionsFor(lines: Line[], width: number): UPlot.Options {
  const shown = (seconds: number): string =>
    Math.abs(seconds) < 1 ? milliseconds(seconds) : `${+seconds.toFixed(2)} s`;
  return {
    width,
    height: HEIGHT_PIXELS,
    cursor: { y: false, drag: { x: false } },
    scales: { x: { time: false }, y: { range: (_, low, high) => [Math.min(0, low), Math.max(0.1, high * 1.1)] } },
    axes: [
      { ...AXIS, size: 26, space: 70, values: (_, ticks) => ticks.map((tick) => clock(tick).replace(/\.0$/, '')) },
      { ...AXIS, size: 58, space: 24, values: (_, ticks) => ticks.map(shown) },
    ],
    series: [
      { label: 'At', value: (_, at) => (at === null ? '' : clock(at)) },
      ...lines.map(
        ({ label }, index): UPlot.Series => ({
          label,
          stroke: COLORS[index % COLORS.length],
          width: 1.5,
          points: { show: false },
          value: (_, value) => (value === null ? '' : shown(value)),
        }),
      ),
    ],
  };
}

/** `at` must rise. `playhead` puts the cursor at a time. */
export function Plot({ at, lines, playhead }: { at: number[]; lines: Line[]; playhead?: number }) {
  const [frame, { width }] = useSize();
  const plot = useRef<UPlot | null>(null);
  useEffect(() => {
    if (!frame.current) return;
    const made = new UPlot(optionsFor(lines, width), [at, ...lines.map(({ values }) => values)], frame.current);
    plot.current = made;
    return () => made.destroy();
  }, [width]);
  useEffect(() => plot.current?.setData([at, ...lines.map(({ values }) => values)]), [at]);
  useEffect(() => {
    if (playhead !== undefined) plot.current?.setCursor({ left: plot.current.valToPos(playhead, 'x'), top: 0 });
  }, [playhead]);
  return (
    <div class="plot" ref={frame} role="img" aria-label={`Plot of ${lines.map(({ label }) => label).join(', ')}`} />
  );
}
