function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Seeded numbers, the same on every platform. Not for secrets. */
export class Random {
  private state: number;

  constructor(private readonly seed: number) {
    this.state = scramble(seed);
  }

  /** A stream of its own, whatever has been drawn from this one: one more bot changes no other bot's race. */
  fork(label: string): Random {
    let seed = scramble(this.seed + 1);
    for (let index = 0; index < label.length; index++) seed = scramble(seed + label.charCodeAt(index));
    return new Random(seed);
  }

  /** From 0 up to, and not including, 1. */
  next(): number {
    this.state = (this.state + 0x9e3779b9) >>> 0;
    return scramble(this.state) / 2 ** 32;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  chance(share: number): boolean {
    return this.next() < share;
  }

  sign(): number {
    return this.chance(0.5) ? 1 : -1;
  }

  /** The wait for an event that comes every `mean` on average. */
  wait(mean: number): number {
    return -mean * Math.log(1 - this.next());
  }

  bytes(count: number): Uint8Array {
    return Uint8Array.from({ length: count }, () => Math.floor(this.next() * 256));
  }
}
