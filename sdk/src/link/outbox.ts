export namespace _Outbox {
  export const LEAST_WINDOW_BYTES: int = 8192;
  export const GREATEST_WINDOW_BYTES: int = 131072;
  export const QUICK_ROUND_TRIP_SECONDS: float = 0.5;
  export const SLOW_ROUND_TRIP_SECONDS: float = 1.5;
}

/**
 * The sequenced messages that the server has not counted yet. Only a window of them is in flight, so that a backlog
 * or the course's geometry never keeps a ping waiting long enough for the link to look dead.
 */
export class _Outbox extends RefCounted {
  private messages: PackedByteArray[] = [];
  private queued_at: float[] = [];
  private acknowledged: int = 0;
  /** The most messages that were ever sent, which the server's count cannot pass. */
  private ever_sent: int = 0;
  private in_flight: int = 0;
  private in_flight_bytes: int = 0;
  private window_bytes: int = _Outbox.LEAST_WINDOW_BYTES;

  add(message: PackedByteArray, now: float): void {
    this.messages.append(message);
    this.queued_at.append(now);
  }

  has_unsent(): boolean {
    return this.in_flight < this.messages.size();
  }

  can_send(): boolean {
    return this.in_flight < this.messages.size() && this.in_flight_bytes < this.window_bytes;
  }

  take_next(): PackedByteArray {
    const message = this.messages[this.in_flight];
    this.in_flight += 1;
    this.in_flight_bytes += message.size();
    this.ever_sent = maxi(this.ever_sent, this.acknowledged + this.in_flight);
    return message;
  }

  /** Takes the server's count. Returns false if no honest server could have sent it. */
  acknowledge(received: int): boolean {
    if (received < this.acknowledged || received > this.ever_sent) return false;
    const count: int = received - this.acknowledged;
    for (const index of range(mini(count, this.in_flight))) this.in_flight_bytes -= this.messages[index].size();
    this.in_flight = maxi(0, this.in_flight - count);
    this.messages = this.messages.slice(count);
    this.queued_at = this.queued_at.slice(count);
    this.acknowledged = received;
    return true;
  }

  fit_window(round_trip_seconds: float): void {
    if (round_trip_seconds > _Outbox.SLOW_ROUND_TRIP_SECONDS) {
      this.window_bytes = maxi(this.window_bytes >> 1, _Outbox.LEAST_WINDOW_BYTES);
    } else if (round_trip_seconds < _Outbox.QUICK_ROUND_TRIP_SECONDS && this.has_unsent()) {
      this.window_bytes = mini(this.window_bytes * 2, _Outbox.GREATEST_WINDOW_BYTES);
    }
  }

  open_window(): void {
    this.window_bytes = _Outbox.GREATEST_WINDOW_BYTES;
  }

  /** A new connection: whatever was in flight is to be sent again. */
  rewind(): void {
    this.in_flight = 0;
    this.in_flight_bytes = 0;
    this.window_bytes = _Outbox.LEAST_WINDOW_BYTES;
  }

  backlog_seconds(now: float): float {
    return this.queued_at.is_empty() ? 0.0 : now - this.queued_at[0];
  }
}
