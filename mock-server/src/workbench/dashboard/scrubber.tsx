import { useEffect, useState } from 'preact/hooks';
import { clock } from './format.js';

interface ScrubberProps {
  at: number;
  seconds: number;
  onMove(next: (at: number) => number): void;
}

export function Scrubber({ at, seconds, onMove }: ScrubberProps) {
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
  return (
    <div class="scrubber">
      <button type="button" class="primary" onClick={toggle}>
        {runs ? 'Pause' : 'Play'}
      </button>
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
      <span class="clock">{clock(at)}</span>
    </div>
  );
}
