import { useEffect, useState } from 'preact/hooks';
import type { PauseView, ViolationView } from '../../api/types.js';
import { clock } from '../format.js';

interface ScrubberProps {
  at: number;
  seconds: number;
  pauses: PauseView[];
  violations: ViolationView[];
  onMove(next: (at: number) => number): void;
}

export function Scrubber({ at, seconds, pauses, violations, onMove }: ScrubberProps) {
  const [isPlaying, setPlaying] = useState(false);
  const runs = isPlaying && at < seconds;
  useEffect(() => {
    if (!runs) return;
    let lastMs = performance.now();
    let frame = requestAnimationFrame(function step() {
      const elapsed = (performance.now() - lastMs) / 1000;
      lastMs += elapsed * 1000;
      onMove((before) => Math.min(seconds, before + elapsed));
      frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [runs, seconds]);
  const toggle = (): void => {
    if (at >= seconds) onMove(() => 0);
    setPlaying(!runs);
  };
  const share = (time: number): string => `${100 * Math.min(1, Math.max(0, time / seconds))}%`;
  const isInPause = pauses.some((pause) => at >= pause.at && at <= pause.at + pause.seconds);
  return (
    <div class="scrubber">
      <button type="button" class="primary" onClick={toggle}>
        {runs ? 'Pause' : 'Play'}
      </button>
      <div class="timeline">
        <div class="marks">
          {pauses.map((pause) => (
            <span
              key={pause.at}
              class="pause"
              style={{ left: share(pause.at), right: share(seconds - pause.at - pause.seconds) }}
            />
          ))}
          {violations.map((violation, index) => (
            <span key={index} class={violation.struck ? 'bad' : 'warn'} style={{ left: share(violation.at) }} />
          ))}
        </div>
        <input
          type="range"
          aria-label="Race time"
          aria-valuetext={clock(at)}
          min={0}
          max={Math.ceil(seconds * 10) / 10}
          step={0.1}
          value={at}
          onInput={({ currentTarget: { valueAsNumber } }) => onMove(() => valueAsNumber)}
        />
      </div>
      <span class={isInPause ? 'clock pause' : 'clock'}>{clock(at)}</span>
      {isInPause && <span class="badge pause">server paused</span>}
    </div>
  );
}
