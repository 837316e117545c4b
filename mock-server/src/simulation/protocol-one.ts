import type { Timing } from '../referee/timing.js';

const ARRIVAL_SLACK_SECONDS = 0.05;
/** States that arrive together get stamps this far apart, since a distance is divided by the difference. */
const LEAST_STEP_SECONDS = 0.001;

/** The reference design's one stamp for each state: min(estimated server time, arrival + 50 ms). */
export function protocolOneTiming(): Timing {
  let previous = -Infinity;
  let zero: number | null = null;
  return {
    stamp(state, arrival) {
      const stamp = Math.min(state.sim + state.lag, arrival + ARRIVAL_SLACK_SECONDS);
      // Only differences count, and the referee's checks know no time before the start.
      zero ??= Math.min(0, stamp);
      previous = Math.max(stamp - zero, previous + LEAST_STEP_SECONDS);
      return { ...state, sim: previous, lag: 0 };
    },
  };
}
