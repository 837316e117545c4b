import type { Vector } from '../course/vector.js';

/** Where the game and the run part. */
export interface Difference {
  sim: number;
  /** Of the run, in metres. */
  position: Vector;
  meters: number;
  /** These two are 0 where only the places could be compared. */
  metersPerSecond: number;
  degrees: number;
}

export interface Verdict {
  /** `unchecked`: the verifier itself failed, which says nothing of the run. */
  status: 'verified' | 'unverified' | 'unchecked';
  /** Sentences for the developer. Empty for a verified run. */
  reason: string;
  difference: Difference | null;
  /** What the differences at all anchors could have gained together. Null where they were not compared. */
  driftSeconds: number | null;
}

export const plainVerdict = (status: Verdict['status'], reason: string): Verdict => ({
  status,
  reason,
  difference: null,
  driftSeconds: null,
});

export function describeDifference({ sim, position, meters, metersPerSecond, degrees }: Difference): string {
  const place = [position.x, position.y, position.z].map((part) => part.toFixed(1)).join(', ');
  const sizes = [
    meters < 1 ? `${(1000 * meters).toFixed(1)} mm` : `${meters.toFixed(1)} m`,
    ...(metersPerSecond >= 0.0005 ? [`${metersPerSecond.toFixed(3)} m/s`] : []),
    ...(degrees >= 0.05 ? [`${degrees.toFixed(1)}°`] : []),
  ];
  return `At sim ${sim.toFixed(2)} s, at (${place}), the game differs from the run by ${sizes.join(' and ')}.`;
}
