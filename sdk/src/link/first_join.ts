import { _Advice } from '../transport/advice';
import { _Authority } from '../transport/authority';
import { _Endpoint } from '../transport/endpoint';
import { _TlsCheck } from '../transport/tls_check';
import { _Dialer } from './dialer';

export namespace _FirstJoin {
  export const RETRY_SECONDS: float = 4.0;
  /** Of silence. A local network gets as long when it refuses, as a phone does while it asks its owner for leave. */
  export const PATIENCE_SECONDS: float = 10.0;
  /** A resolver takes 5 s to pass over each name server that is dead. */
  export const LOOKUP_SECONDS: float = 15.0;
}

/** Dials for a link that has no seat yet: decides when to give up, and what to say then. */
export class _FirstJoin extends RefCounted {
  /** The server's own word on why it hung up, or "". */
  cause: string = '';
  private endpoint: _Endpoint;
  private dialer: _Dialer;
  /** When it began, and later when it first had an address. */
  private began_at: float;
  private place: _Authority.Place = _Authority.Place.INTERNET;
  private has_had_address: boolean = false;
  private tls_check: _TlsCheck | null = null;

  constructor(target: _Endpoint, used: _Dialer, now: float) {
    this.endpoint = target;
    this.dialer = used;
    this.began_at = now;
    this.go_on(now);
  }

  /** Returns false once it is time to give up. */
  go_on(now: float): boolean {
    const waited: float = now - this.began_at;
    if (waited >= (this.has_had_address ? _FirstJoin.PATIENCE_SECONDS : _FirstJoin.LOOKUP_SECONDS)) return false;
    const is_early: boolean = waited < _FirstJoin.RETRY_SECONDS;
    const may_retry: boolean = is_early || this.place === _Authority.Place.LOCAL_NETWORK;
    this.dialer.dial(now, may_retry || this.dialer.is_ringing());
    if (!this.has_had_address && !this.endpoint.book.addresses.is_empty()) {
      this.has_had_address = true;
      this.began_at = now;
      this.place = this.endpoint.place();
      return true;
    }
    if (!is_early && this.tls_check === null) this.tls_check = this.endpoint.check_tls();
    const is_checking: boolean = this.tls_check !== null && !this.tls_check.poll();
    return may_retry || is_checking || !this.dialer.is_idle();
  }

  /** Why it failed, and what to do. */
  explanation(): string {
    if (this.cause !== '') return this.cause;
    if (!this.has_had_address) return _Advice.for_unknown_name(this.endpoint.authority.host);
    if (this.tls_check !== null && this.tls_check.finding !== '')
      return `${this.endpoint.url} ${this.tls_check.finding}`;
    return _Advice.for_silence(this.endpoint.url, this.place);
  }
}
