/** A token bucket. It starts full. */
export class Allowance {
  private left: number;
  private updatedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.left = burst;
  }

  /** Returns false, and takes nothing, if less than `amount` is left. */
  take(amount: number, now: number): boolean {
    this.left = Math.min(this.burst, this.left + Math.max(0, now - this.updatedAt) * this.perSecond);
    this.updatedAt = Math.max(this.updatedAt, now);
    if (amount > this.left) return false;
    this.left -= amount;
    return true;
  }

  refund(amount: number): void {
    this.left += amount;
  }
}
