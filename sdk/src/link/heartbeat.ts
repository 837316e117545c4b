import { _ServerClock } from '../clock/server_clock';

export namespace _Heartbeat {
  export const MAX_UNANSWERED: int = 256;
}

/** Numbers the pings, and feeds their answers to the clock. */
export class _Heartbeat extends RefCounted {
  next_ping_at: float = 0.0;
  private clock: _ServerClock;
  private next_id: int = 0;
  /** When each unanswered ping left, oldest first. The last one has the id before `next_id`. */
  private sent_at: float[] = [];

  constructor(server_clock: _ServerClock) {
    this.clock = server_clock;
  }

  is_waiting(): boolean {
    return !this.sent_at.is_empty();
  }

  /** Returns the id of a ping that leaves now. */
  ping(now: float): int {
    if (this.sent_at.size() === _Heartbeat.MAX_UNANSWERED) this.sent_at.remove_at(0);
    this.sent_at.append(now);
    this.next_ping_at = now + this.clock.ping_interval_seconds();
    this.next_id += 1;
    return this.next_id - 1;
  }

  /** Returns the round trip in seconds, or -1 for a pong that answers no ping. */
  pong(id: int, server_time: float, now: float): float {
    const index: int = id - this.next_id + this.sent_at.size();
    if (index < 0 || index >= this.sent_at.size()) return -1.0;
    const sent: float = this.sent_at[index];
    this.sent_at = this.sent_at.slice(index + 1);
    this.clock.add_round_trip(sent, server_time, now);
    return now - sent;
  }

  /** A new connection answers none of the old one's pings. */
  restart(): void {
    this.sent_at.clear();
    this.next_ping_at = 0.0;
  }
}
