import { _Protocol } from '../wire/protocol';
import { _Browser } from './browser';
import { _Transport } from './transport';

export namespace _WebSocketTransport {
  /** Holds all that a resume replays, or that piles up for a frozen game. */
  export const BUFFER_BYTES: int = 524288;
  /** A browser goes on receiving for a hidden tab, and cannot leave anything with the server. */
  export const BROWSER_BUFFER_BYTES: int = 2097152;
  export const BROWSER_MESSAGES: int = 16384;
  export const CLOSE_CODE_BASE: int = 4000;
  export const TIMEOUT_SETTING: string = 'network/limits/tcp/connect_timeout_seconds';
}

/** `ws://` and `wss://`. */
export class _WebSocketTransport extends _Transport {
  private peer: WebSocketPeer = new WebSocketPeer();
  private has_opened: boolean = false;
  private addresses_to_skip: int;
  private skipped_at_msec: int = 0;

  /**
   * WebSocketPeer tries the addresses of a name in turn, for 30 s each, and cannot be given one of them without losing
   * the name, which a proxy needs. So it reaches a later address by having no time for the `skipped` ones before it.
   */
  constructor(url: string, tls_options: TLSOptions | null, skipped: int) {
    this.peer.inbound_buffer_size = _WebSocketTransport.BUFFER_BYTES;
    this.peer.outbound_buffer_size = _WebSocketTransport.BUFFER_BYTES;
    if (_Browser.is_here()) {
      this.peer.inbound_buffer_size = _WebSocketTransport.BROWSER_BUFFER_BYTES;
      this.peer.max_queued_packets = _WebSocketTransport.BROWSER_MESSAGES;
    }
    this.addresses_to_skip = skipped;
    if (skipped === 0) this.peer.connect_to_url(url, tls_options);
    else this.without_patience(this.peer.connect_to_url.bind(url, tls_options));
  }

  poll(arrived: PackedByteArray[]): _Transport.Status {
    if (this.addresses_to_skip === 0) this.peer.poll();
    else this.skip_address();
    const ready_state: int = this.peer.get_ready_state();
    if (ready_state === WebSocketPeer.STATE_CONNECTING) return _Transport.Status.CONNECTING;
    if (!this.has_opened && ready_state === WebSocketPeer.STATE_OPEN) {
      this.has_opened = true;
      this.addresses_to_skip = 0;
      // Godot mostly does this by itself, and in a browser it is an error.
      if (!_Browser.is_here()) this.peer.set_no_delay(true);
    }
    // A browser keeps what came before a close.
    if (this.peer.get_available_packet_count() > 0 && !this.read(arrived)) return _Transport.Status.CLOSED;
    if (ready_state === WebSocketPeer.STATE_OPEN) return _Transport.Status.OPEN;
    this.error_code = maxi(0, this.peer.get_close_code() - _WebSocketTransport.CLOSE_CODE_BASE);
    this.error_reason = this.peer.get_close_reason();
    return ready_state === WebSocketPeer.STATE_CLOSED || this.error_code > 0
      ? _Transport.Status.CLOSED
      : _Transport.Status.OPEN;
  }

  send(message: PackedByteArray): void {
    if (this.peer.get_ready_state() !== WebSocketPeer.STATE_OPEN) return;
    if (this.peer.send(message) !== 0) this.abort();
  }

  close(): void {
    this.peer.close();
  }

  abort(): void {
    this.peer.close(-1);
  }

  /** In a browser Godot drops what does not fit. If it may have, a resume fetches it all again. */
  private read(arrived: PackedByteArray[]): boolean {
    const before: int = arrived.size();
    let bytes: int = 0;
    while (this.peer.get_available_packet_count() > 0) {
      const message: PackedByteArray = this.peer.get_packet();
      bytes += message.size();
      arrived.append(message);
    }
    const has_room: boolean = bytes + _Protocol.MAX_MESSAGE_BYTES < this.peer.inbound_buffer_size;
    if ((has_room && arrived.size() - before < this.peer.max_queued_packets - 1) || !_Browser.is_here()) return true;
    arrived.resize(before);
    this.abort();
    return false;
  }

  private skip_address(): void {
    if (Time.get_ticks_msec() <= this.skipped_at_msec) return;
    this.addresses_to_skip -= 1;
    if (this.addresses_to_skip === 0) this.peer.poll();
    else this.without_patience(this.peer.poll);
  }

  /** An address that `step` dials times out at the next poll. */
  private without_patience(step: Callable): void {
    const usual = ProjectSettings.get_setting(_WebSocketTransport.TIMEOUT_SETTING);
    ProjectSettings.set_setting(_WebSocketTransport.TIMEOUT_SETTING, 0);
    step.call();
    ProjectSettings.set_setting(_WebSocketTransport.TIMEOUT_SETTING, usual);
    this.skipped_at_msec = Time.get_ticks_msec();
  }

  /** A proxy routes by the room. Godot takes a query only after a path. */
  static url_with_room(url: string, room: string): string {
    let address: string = url.get_slice('#', 0);
    const query_at: int = address.find('?');
    const query: string = query_at < 0 ? '' : `${address.substr(query_at + 1)}&`;
    address = address.get_slice('?', 0);
    if (address.count('/') < 3) address += '/';
    return `${address}?${query}room=${room.uri_encode()}`;
  }
}
