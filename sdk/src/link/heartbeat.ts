import { _ServerClock } from '../clock/server_clock';
import { _ClientMessages } from '../wire/client_messages';
import { _Protocol } from '../wire/protocol';
import { _ServerMessages } from '../wire/server_messages';

export namespace _Heartbeat {
  export const MAX_UNANSWERED: int = 256;
}

/** Pings and echoes. While there is a beat they wait for it, since each message of their own would wake the radio. */
export class _Heartbeat extends RefCounted {
  /** The local time from which something must go, with a beat or alone. */
  overdue_at: float = 0.0;
  private clock: _ServerClock;
  private next_ping_at: float = 0.0;
  private next_id: int = 0;
  /** When each unanswered ping left, oldest first. The last one has the id before `next_id`. */
  private sent_at: float[] = [];
  /** When each probe that is owed an echo was acted on, by its id. */
  private owed_since: Dictionary<int, float> = {};
  /** Until then another beat is expected. */
  private beating_until: float = 0.0;

  constructor(server_clock: _ServerClock) {
    this.clock = server_clock;
  }

  is_waiting(): boolean {
    return !this.sent_at.is_empty();
  }

  note_beat(now: float): void {
    this.beating_until = now + _Protocol.BEAT_PATIENCE_SECONDS;
  }

  owe_echo(probe_id: int, now: float): void {
    this.owed_since.set(probe_id, now);
    this.overdue_at = this.beating_until;
  }

  /** The next ping does not wait for its turn, or for a beat. */
  hurry(): void {
    this.next_ping_at = 0.0;
    this.overdue_at = 0.0;
  }

  /** The echoes that are owed, and a ping if one is due. They must leave now. */
  take_due(now: float, received: int, version: int): PackedByteArray[] {
    const due: PackedByteArray[] = [];
    for (const id of this.owed_since.keys()) {
      due.append(new _ClientMessages.Echo(id, now - this.owed_since.get(id)).encode(version));
    }
    this.owed_since.clear();
    if (now >= this.next_ping_at) {
      if (this.sent_at.size() === _Heartbeat.MAX_UNANSWERED) this.sent_at.remove_at(0);
      this.sent_at.append(now);
      this.next_ping_at = now + this.clock.ping_interval_seconds();
      due.append(new _ClientMessages.Ping(this.next_id, received).encode(version));
      this.next_id += 1;
    }
    this.overdue_at = maxf(this.next_ping_at, this.beating_until);
    return due;
  }

  /** Feeds the clock. Returns the round trip in seconds, or -1 for a pong that answers no ping. */
  take_pong(pong: _ServerMessages.Pong, now: float): float {
    const index: int = pong.id - this.next_id + this.sent_at.size();
    if (index < 0 || index >= this.sent_at.size()) return -1.0;
    // A ping that the server held is as good as one sent that much later and answered at once.
    const sent: float = this.sent_at[index] + pong.held;
    this.sent_at = this.sent_at.slice(index + 1);
    this.clock.add_round_trip(sent, pong.time, now);
    return now - sent;
  }

  /** A new connection answers none of the old one's pings. */
  restart(): void {
    this.sent_at.clear();
    this.owed_since.clear();
    this.hurry();
  }
}
