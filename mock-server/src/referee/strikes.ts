const STRIKES_TO_DISQUALIFY = 3;
const STRIKE_LIFE_SECONDS = 90;

export class Strikes {
  private readonly times: number[] = [];

  get total(): number {
    return this.times.length;
  }

  get firstAt(): number | null {
    return this.times[0] ?? null;
  }

  /** Returns whether this strike disqualifies. */
  add(at: number): boolean {
    this.times.push(at);
    const oldest = this.times.at(-STRIKES_TO_DISQUALIFY);
    return oldest !== undefined && at - oldest <= STRIKE_LIFE_SECONDS;
  }
}
