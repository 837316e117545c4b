const MAX_DRIFT = 100e-6;
const SYNCED_ERROR_SECONDS = 0.05;
const MIN_SAMPLES = 5;
/** After so many round trips, the best of them is taken as all that the path allows. */
const ENOUGH_SAMPLES = 30;
const SLEW_PER_SECOND = 0.002;

/** A bot's estimate of the server clock: midway between the bounds that the fastest samples prove. */
export class ClockEstimate {
  /** While set, the estimate only slews. */
  racing = false;
  private lowOffset = -Infinity;
  private highOffset = Infinity;
  private offset = 0;
  private updatedAt = 0;
  private samples = 0;

  /** `skewSeconds` forces the estimate ahead, as the reference's hotspot did. */
  constructor(private readonly skewSeconds: number) {}

  get isSynced(): boolean {
    const errorBound = (this.highOffset - this.lowOffset) / 2;
    return this.samples >= (errorBound <= SYNCED_ERROR_SECONDS ? MIN_SAMPLES : ENOUGH_SAMPLES);
  }

  timeAt(local: number): number {
    return local + this.offset + this.skewSeconds;
  }

  addRoundTrip(sentLocal: number, serverTime: number, receivedLocal: number): void {
    this.samples++;
    this.narrow(serverTime - receivedLocal, serverTime - sentLocal, receivedLocal);
  }

  addProbe(serverTime: number, receivedLocal: number): void {
    this.narrow(serverTime - receivedLocal, Infinity, receivedLocal);
  }

  private narrow(low: number, high: number, local: number): void {
    const elapsed = local - this.updatedAt;
    this.updatedAt = local;
    this.lowOffset = Math.max(low, this.lowOffset - elapsed * MAX_DRIFT);
    this.highOffset = Math.min(high, this.highOffset + elapsed * MAX_DRIFT);
    if (this.samples === 0) return;
    const change = (this.lowOffset + this.highOffset) / 2 - this.offset;
    const most = this.racing ? elapsed * SLEW_PER_SECOND : Infinity;
    this.offset += Math.max(-most, Math.min(most, change));
  }
}
