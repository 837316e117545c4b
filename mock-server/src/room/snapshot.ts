import { type ServerMessage, serverCodec } from '../protocol/server-messages.js';
import type { Member } from './member.js';

/** A message that replaces the one before, so a client that was away needs only the newest. */
export class Snapshot {
  /** The bytes tell whether the next one differs. */
  private latest: { message: ServerMessage; bytes: Uint8Array } | null = null;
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
    if (message) {
      const bytes = serverCodec.encode(message);
      if (!this.latest || Buffer.compare(bytes, this.latest.bytes) !== 0) this.latest = { message, bytes };
    }
    if (!this.latest) return;
    for (const { seat, snapshots } of members.values()) {
      if (snapshots.get(this.type) === this.latest.bytes || !seat.isListening(now)) continue;
      snapshots.set(this.type, this.latest.bytes);
      seat.sendWithBeat(this.latest.message, now);
    }
  }
}
