import { type ServerMessage, serverCodec } from '../protocol/server-messages.js';
import type { Member } from './member.js';

/** A message that replaces the one before, so a client that was away needs only the newest. */
export class Snapshot {
  private bytes: Uint8Array | null = null;
  private dueAt = 0;

  /** A snapshot grows with the room, so a large room's goes out less often. */
  constructor(
    private readonly type: 'lobby' | 'standings',
    private readonly shortestPeriodSeconds: number,
    private readonly secondsPerMember: number,
  ) {}

  /** The next `publish` does not wait for its period. */
  hurry(): void {
    this.dueAt = 0;
  }

  /** `describe` may give null when nothing has changed since it was last asked. */
  publish(members: ReadonlyMap<unknown, Member>, now: number, describe: () => ServerMessage | null): void {
    if (now < this.dueAt) return;
    this.dueAt = now + Math.max(this.shortestPeriodSeconds, members.size * this.secondsPerMember);
    const message = describe();
    const fresh = message && serverCodec.encode(message);
    if (fresh && (!this.bytes || Buffer.compare(fresh, this.bytes) !== 0)) this.bytes = fresh;
    if (!this.bytes) return;
    for (const { seat, snapshots } of members.values()) {
      if (snapshots.get(this.type) === this.bytes || !seat.isListening(now)) continue;
      snapshots.set(this.type, this.bytes);
      seat.sendEncoded(this.bytes);
    }
  }
}
