import { CUT_MODULUS } from '../protocol/state.js';
import type { Timing } from '../referee/timing.js';
import type { Sampling } from './bot/sampler.js';

const ARRIVAL_SLACK_SECONDS = 0.05;
/** States that arrive together get stamps this far apart, since a distance is divided by the difference. */
const LEAST_STEP_SECONDS = 0.001;
const STATES_PER_SECOND = 30;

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

/** The reference design's client, which sends where it is at a fixed rate, each state at once and by itself. */
export function protocolOneSampling(): Sampling {
  let cuts = 0;
  let sentCount = 0;
  let touched = false;
  return {
    step(state, arrival, outbox) {
      if (arrival !== 'moved') cuts = (cuts + 1) % CUT_MODULUS;
      touched ||= state.grounded;
      const count = Math.floor(state.sim * STATES_PER_SECOND + 1e-6);
      if (arrival === 'moved' && count === sentCount) return;
      outbox.push({ ...state, cuts, grounded: touched });
      sentCount = count;
      touched = false;
    },
    tell(state, isCut, outbox) {
      if (isCut) cuts = (cuts + 1) % CUT_MODULUS;
      outbox.push({ ...state, cuts });
    },
    flush() {},
  };
}
