/** Nearly every state fits. The slots widen for one that does not. */
const FIRST_SLOT_BYTES = 32;

/** The last few messages, copied into one ring. Keeping the messages themselves would keep the collector busy. */
export class RecentMessages {
  private slotBytes = FIRST_SLOT_BYTES;
  private ring: Uint8Array;
  private readonly lengths: number[];
  private count = 0;

  constructor(private readonly capacity: number) {
    this.ring = new Uint8Array(capacity * this.slotBytes);
    this.lengths = Array(capacity).fill(0);
  }

  add(message: Uint8Array): void {
    if (message.length > this.slotBytes) this.widen(2 * message.length);
    const slot = this.count++ % this.capacity;
    this.ring.set(message, slot * this.slotBytes);
    this.lengths[slot] = message.length;
  }

  clear(): void {
    this.count = 0;
  }

  /** Oldest first, and good until the next `add`. */
  list(): Uint8Array[] {
    const length = Math.min(this.count, this.capacity);
    return Array.from({ length }, (_, index) => {
      const slot = (this.count - length + index) % this.capacity;
      const offset = slot * this.slotBytes;
      return this.ring.subarray(offset, offset + (this.lengths[slot] ?? 0));
    });
  }

  private widen(slotBytes: number): void {
    const kept = this.list();
    this.slotBytes = slotBytes;
    this.ring = new Uint8Array(this.capacity * slotBytes);
    this.clear();
    for (const message of kept) this.add(message);
  }
}
