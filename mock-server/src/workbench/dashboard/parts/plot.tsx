import { useEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import type { PauseView, TelemetryView } from '../../api/types.js';
import { clock, milliseconds } from '../format.js';
import { useSize } from './use-size.js';

const HEIGHT_PIXELS = 150;
const COLORS = ['#5cc8ff', '#ffc857', '#d59bff', '#5fe0a0'];
/** Linear near zero and logarithmic beyond, so that a round trip stays readable beside an outage. */
const ASINH = 4;
const LINEAR_SECONDS = 0.1;
const TICK_SECONDS = [-10, -1, -0.3, 0, 0.1, 0.3, 1, 3, 10, 30, 100];
const PAUSE_COLOR = '#ff9be040';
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

function shade(plot: UPlot, pauses: PauseView[]): void {
  const { ctx, bbox } = plot;
  const pixelAt = (at: number): number =>
    Math.min(bbox.left + bbox.width, Math.max(bbox.left, plot.valToPos(at, 'x', true)));
  ctx.save();
  ctx.fillStyle = PAUSE_COLOR;
  for (const { at, seconds } of pauses) {
    ctx.fillRect(pixelAt(at), bbox.top, Math.max(1, pixelAt(at + seconds) - pixelAt(at)), bbox.height);
  }
  ctx.restore();
}

function optionsFor(lines: Line[], width: number, showTime: (at: number) => string): UPlot.Options {
  const shown = (seconds: number): string =>
    Math.abs(seconds) < 1 ? milliseconds(seconds) : `${+seconds.toFixed(2)} s`;
  return {
    width,
    height: HEIGHT_PIXELS,
    padding: [12, 34, 0, 0],
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { time: false },
      y: {
        distr: ASINH,
        asinh: LINEAR_SECONDS,
        range: (_, low, high) => [Math.min(0, low), Math.max(LINEAR_SECONDS, high * 1.2)],
      },
    },
    axes: [
      { ...AXIS, size: 26, space: 80, values: (_, ticks) => ticks.map(showTime) },
      {
        ...AXIS,
        size: 62,
        splits: (_, __, low, high) => TICK_SECONDS.filter((tick) => tick >= low && tick <= high),
        filter: (_, ticks) => ticks,
        values: (_, ticks) => ticks.map(shown),
      },
    ],
    series: [
      {},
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

interface PlotProps {
  /** Rising. */
  at: number[];
  lines: Line[];
  /** Puts the cursor at a time. */
  playhead?: number;
  /** The server's, which are shaded. */
  pauses?: PauseView[];
  showTime?(at: number): string;
}

export function Plot({
  at,
  lines,
  playhead,
  pauses = [],
  showTime = (time) => clock(time).replace(/\.0$/, ''),
}: PlotProps) {
  const [frame, { width }] = useSize();
  const plot = useRef<UPlot | null>(null);
  useEffect(() => {
    if (!frame.current) return;
    const made = new UPlot(
      { ...optionsFor(lines, width, showTime), hooks: { drawClear: [(self) => shade(self, pauses)] } },
      [at, ...lines.map(({ values }) => values)],
      frame.current,
    );
    plot.current = made;
    return () => made.destroy();
  }, [width, pauses.length]);
  useEffect(() => plot.current?.setData([at, ...lines.map(({ values }) => values)]), [at]);
  useEffect(() => {
    if (playhead !== undefined) plot.current?.setCursor({ left: plot.current.valToPos(playhead, 'x'), top: 0 });
  }, [playhead, width, at]);
  return (
    <div class="plot" ref={frame} role="img" aria-label={`Plot of ${lines.map(({ label }) => label).join(', ')}`} />
  );
}
