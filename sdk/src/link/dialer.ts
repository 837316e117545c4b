import { _Endpoint } from '../transport/endpoint';
import { _Transport } from '../transport/transport';

export namespace _Dialer {
  export const CONNECT_TIMEOUT_SECONDS: float = 10.0;
  export const FIRST_RETRY_SECONDS: float = 0.25;
  export const LONGEST_RETRY_SECONDS: float = 2.0;
}

/**
 * Connects, with back-off. A new attempt does not end the ones under way: a slow path needs a long timeout, and a
 * path that has just come back needs a fresh attempt soon. The first to open wins.
 */
export class _Dialer extends RefCounted {
  private endpoint: _Endpoint;
  private attempts: _Transport[] = [];
  private deadlines: float[] = [];
  private next_attempt_at: float = 0.0;
  private retry_seconds: float = _Dialer.FIRST_RETRY_SECONDS;

  constructor(target: _Endpoint) {
    this.endpoint = target;
  }

  is_idle(): boolean {
    return this.attempts.is_empty();
  }

  attempt(now: float): void {
    this.attempts.append(this.endpoint.dial());
    this.deadlines.append(now + _Dialer.CONNECT_TIMEOUT_SECONDS);
  }

  attempt_when_due(now: float): void {
    if (now < this.next_attempt_at) return;
    this.attempt(now);
    // Spreads the clients of one server that all lost it at once, and leaves the game's random numbers alone.
    const spread: float = 1.0 - (Time.get_ticks_usec() % 256) / 1024.0;
    this.next_attempt_at = now + this.retry_seconds * spread;
    this.retry_seconds = minf(2.0 * this.retry_seconds, _Dialer.LONGEST_RETRY_SECONDS);
  }

  /** Returns a connection once one is open. */
  poll(now: float): _Transport | null {
    const unasked: PackedByteArray[] = [];
    for (const index of range(this.attempts.size() - 1, -1, -1)) {
      const transport = this.attempts[index];
      const status = transport.poll(unasked);
      if (status === _Transport.Status.CONNECTING && now < this.deadlines[index]) continue;
      this.attempts.remove_at(index);
      this.deadlines.remove_at(index);
      // A server that refuses at once has answered too, and its reason is on the transport.
      if (status === _Transport.Status.OPEN || transport.error_code !== 0) {
        this.cancel();
        return transport;
      }
      transport.abort();
    }
    return null;
  }

  cancel(): void {
    for (const transport of this.attempts) transport.abort();
    this.attempts.clear();
    this.deadlines.clear();
  }

  /** The link works, so the next loss starts from the shortest wait. */
  reset(): void {
    this.cancel();
    this.retry_seconds = _Dialer.FIRST_RETRY_SECONDS;
  }
}
