import type { State } from '../../protocol/state.js';
import type { TelemetryView } from './types.js';

export const SAMPLE_SECONDS = 0.5;
const COLUMNS = 3;

export const toMillisecond = (seconds: number): number => Math.round(seconds * 1000) / 1000;

/** One racer's latest link samples, in a ring. Times that it hears count from the race's start. */
export class Telemetry {
  private readonly times: Float64Array;
  private readonly values: Float32Array;
  private count = 0;
  private latestArrival = Number.NaN;
  private newestStamp = 0;

  constructor(private readonly capacity: number) {
    this.times = new Float64Array(capacity);
    this.values = new Float32Array(capacity * COLUMNS);
  }

  beginRace(): void {
    this.newestStamp = 0;
  }

  hear({ sim, lag }: State, arrival: number): void {
    // The worst of a burst is what tells.
    if (!(this.latestArrival > arrival - sim)) this.latestArrival = arrival - sim;
    this.newestStamp = sim + lag;
  }

  /** `raceSeconds` is null while the racer owes the server no states. */
  sample(at: number, roundTripSeconds: number | null, raceSeconds: number | null): void {
    const slot = this.count++ % this.capacity;
    this.times[slot] = at;
    this.values[slot * COLUMNS] = roundTripSeconds ?? Number.NaN;
    this.values[slot * COLUMNS + 1] = this.latestArrival;
    this.values[slot * COLUMNS + 2] = raceSeconds === null ? Number.NaN : Math.max(0, raceSeconds - this.newestStamp);
    this.latestArrival = Number.NaN;
  }

  view(): TelemetryView {
    const length = Math.min(this.count, this.capacity);
    const slots = Array.from({ length }, (_, index) => (this.count - length + index) % this.capacity);
    const column = (offset: number): (number | null)[] =>
      slots.map((slot) => {
        const value = this.values[slot * COLUMNS + offset] ?? Number.NaN;
        return Number.isFinite(value) ? toMillisecond(value) : null;
      });
    const at = slots.map((slot) => toMillisecond(this.times[slot] ?? 0));
    return { at, roundTrip: column(0), arrivalMinusSim: column(1), backlog: column(2) };
  }
}
