import { _Browser } from '../transport/browser';
import { _Endpoint } from '../transport/endpoint';
import { _Transport } from '../transport/transport';

export namespace _Dialer {
  export const CONNECT_TIMEOUT_SECONDS: float = 10.0;
  export const FIRST_RETRY_SECONDS: float = 0.25;
  export const LONGEST_RETRY_SECONDS: float = 2.0;
  export const NEXT_ADDRESS_SECONDS: float = 0.25;
  /** A browser makes one handshake at a time, so there a stuck one must make way. These timeouts take turns. */
  export const BROWSER_TIMEOUTS_SECONDS: float[] = [3.0, 3.0, 7.0];
}

/**
 * Connects, in rounds that try each of the host's addresses, with back-off. A new attempt does not end the ones under
 * way: a slow path needs a long timeout, and a path that has just come back needs a fresh attempt soon. The first to
 * open wins.
 */
export class _Dialer extends RefCounted {
  /** A first join is in less of a hurry than a racer, and does not pile attempts onto a slow path. */
  is_joining: boolean = true;
  private endpoint: _Endpoint;
  private attempts: _Transport[] = [];
  private deadlines: float[] = [];
  /** The addresses that this round has yet to try, by their index. */
  private untried: int[] = [];
  private attempted_at: float = -INF;
  private next_round_at: float = 0.0;
  private retry_seconds: float = _Dialer.FIRST_RETRY_SECONDS;
  private browser_turn: int = 0;

  constructor(target: _Endpoint) {
    this.endpoint = target;
  }

  is_ringing(): boolean {
    return !this.attempts.is_empty();
  }

  is_idle(): boolean {
    return this.attempts.is_empty() && this.untried.is_empty() && !this.endpoint.book.is_waiting();
  }

  /** Starts what is due. Without `may_retry`, only addresses that were not tried yet are. */
  dial(now: float, may_retry: boolean): void {
    const book = this.endpoint.book;
    if (this.untried.is_empty() && may_retry && this.is_round_due(now)) {
      if (book.addresses.is_empty() || this.attempted_at > -INF) book.look_up();
      this.begin_round(now);
    }
    if (book.poll()) this.begin_round(now);
    if (book.addresses.is_empty()) this.untried.clear();
    if (this.untried.is_empty()) return;
    if (this.attempts.is_empty() || now >= this.attempted_at + _Dialer.NEXT_ADDRESS_SECONDS) this.attempt(now);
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
    this.untried.clear();
    this.endpoint.book.cancel();
  }

  /** The server is there, so the next round comes at once and starts from the shortest wait. */
  reset(): void {
    this.cancel();
    this.next_round_at = 0.0;
    this.retry_seconds = _Dialer.FIRST_RETRY_SECONDS;
    this.browser_turn = 0;
  }

  private is_round_due(now: float): boolean {
    if (now < this.next_round_at) return false;
    if (this.attempts.is_empty()) return true;
    return !_Browser.is_here() && (!this.is_joining || now >= this.attempted_at + _Dialer.LONGEST_RETRY_SECONDS);
  }

  private begin_round(now: float): void {
    this.untried = this.endpoint.dialling_order();
    // Spreads the clients of one server that all lost it at once, and leaves the game's random numbers alone.
    const spread: float = 1.0 - (Time.get_ticks_usec() % 256) / 1024.0;
    this.next_round_at = now + this.retry_seconds * spread;
    this.retry_seconds = minf(2.0 * this.retry_seconds, _Dialer.LONGEST_RETRY_SECONDS);
  }

  private attempt(now: float): void {
    this.attempts.append(this.endpoint.dial(this.untried[0]));
    this.untried.remove_at(0);
    this.attempted_at = now;
    this.deadlines.append(now + this.next_timeout_seconds());
  }

  private next_timeout_seconds(): float {
    if (this.is_joining || !_Browser.is_here()) return _Dialer.CONNECT_TIMEOUT_SECONDS;
    this.browser_turn += 1;
    return _Dialer.BROWSER_TIMEOUTS_SECONDS[(this.browser_turn - 1) % _Dialer.BROWSER_TIMEOUTS_SECONDS.size()];
  }
}
