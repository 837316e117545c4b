import { _TlsCheck } from './tls_check';
import { _Transport } from './transport';

export namespace _WebSocketTransport {
  /** Holds all that a resume replays, or that piles up for a frozen game. */
  export const BUFFER_BYTES: int = 524288;
  export const CLOSE_CODE_BASE: int = 4000;
}

/** `ws://` and `wss://`. */
export class _WebSocketTransport extends _Transport {
  /** If set, a connection that fails to open is not CLOSED before this has found out why. */
  tls_check: _TlsCheck | null = null;
  private peer: WebSocketPeer = new WebSocketPeer();
  private has_opened: boolean = false;

  open(url: string, room: string, tls_options: TLSOptions | null): void {
    this.peer.inbound_buffer_size = _WebSocketTransport.BUFFER_BYTES;
    this.peer.outbound_buffer_size = _WebSocketTransport.BUFFER_BYTES;
    this.peer.connect_to_url(_WebSocketTransport.url_with_room(url, room), tls_options);
  }

  poll(arrived: PackedByteArray[]): _Transport.Status {
    this.peer.poll();
    const ready_state: int = this.peer.get_ready_state();
    if (ready_state === WebSocketPeer.STATE_OPEN) {
      if (!this.has_opened) {
        this.has_opened = true;
        this.peer.set_no_delay(true);
      }
      while (this.peer.get_available_packet_count() > 0) arrived.append(this.peer.get_packet());
      return _Transport.Status.OPEN;
    }
    if (ready_state === WebSocketPeer.STATE_CONNECTING) return _Transport.Status.CONNECTING;
    if (!this.has_opened && this.tls_check !== null && !this.tls_check.poll()) return _Transport.Status.CONNECTING;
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
