import { _AddressBook } from './address_book';
import { _Authority } from './authority';
import { _Browser } from './browser';
import { _EnetTransport } from './enet_transport';
import { _TlsCheck } from './tls_check';
import { _Transport } from './transport';
import { _WebSocketTransport } from './websocket_transport';

export namespace _Endpoint {
  export const SCHEMES: string = 'ws://, wss:// or enet://';
  export const DEFAULT_PORTS: Dictionary<string, int> = { ws: 80, wss: 443, enet: 7480 };
}

/** Where a server is. The URL's scheme alone picks the transport. */
export class _Endpoint extends RefCounted {
  url: string = '';
  authority: _Authority;
  book: _AddressBook;
  private scheme: string = '';
  private room: string = '';
  private tls_options: TLSOptions | null = null;

  constructor(server_url: string, room_name: string, tls: TLSOptions | null) {
    // A phone's keyboard adds a capital and a space.
    const typed: string = server_url.strip_edges();
    this.scheme = typed.contains('://') ? typed.get_slice('://', 0).to_lower() : '';
    this.url = this.scheme + typed.substr(this.scheme.length());
    this.authority = new _Authority(this.url, _Endpoint.DEFAULT_PORTS.get(this.scheme, 0));
    this.book = new _AddressBook(this.authority.host);
    this.room = room_name;
    this.tls_options = tls;
  }

  /** Why the URL names no server, with the cure, or "". */
  problem(): string {
    const cure: string = 'Give a server address (server_url) such as ws://127.0.0.1:7480.';
    if (!_Endpoint.DEFAULT_PORTS.has(this.scheme))
      return `"${this.url}" does not start with ${_Endpoint.SCHEMES}. ${cure}`;
    if (this.scheme === 'enet' && !_EnetTransport.is_available()) {
      return `This build cannot use "${this.url}": it has no ENet, as no web export does. Use ws:// or wss://.`;
    }
    const pattern = new RegEx();
    pattern.compile('^\\w+://([\\w.-]+|\\[[0-9A-Fa-f:.]+\\])(?::(\\d{1,5}))?([/?#]\\S*)?$');
    const parts = pattern.search(this.url);
    if (parts === null) return `"${this.url}" has no valid host and port. ${cure}`;
    const port: string = parts.get_string(2);
    if (port !== '' && (port.to_int() < 1 || port.to_int() > 65535)) {
      return `The port in "${this.url}" is not between 1 and 65535. ${cure}`;
    }
    // Browsers differ on nearer hosts, so those are tried.
    if (this.scheme === 'ws' && _Browser.is_secure_page() && this.place() === _Authority.Place.INTERNET) {
      return `A browser does not let an https page open "${this.url}". Give a wss:// address, or open the game over http.`;
    }
    return '';
  }

  place(): _Authority.Place {
    return _Authority.place_of(this.book.addresses.is_empty() ? this.authority.host : this.book.addresses[0]);
  }

  /** The known addresses, by their index. Some builds of ENet have no IPv6. */
  dialling_order(): int[] {
    return this.book.in_turns(this.scheme === 'enet');
  }

  /** Starts a new connection to one of the book's addresses. */
  dial(index: int): _Transport {
    const address: string = this.book.addresses[index];
    if (this.scheme === 'enet') return new _EnetTransport(address, this.authority.port);
    const host: string = this.authority.host;
    const full_url: string = _WebSocketTransport.url_with_room(this.url, this.room);
    if (index === 0 || !host.is_valid_ip_address()) return new _WebSocketTransport(full_url, this.tls_options, index);
    const translated: string = `${this.scheme}://[${address}]${full_url.substr(full_url.find(host) + host.length())}`;
    return new _WebSocketTransport(translated, this.tls_options, 0);
  }

  /** Null where there is nothing to check. A browser does its own TLS. */
  check_tls(): _TlsCheck | null {
    if (this.scheme !== 'wss' || _Browser.is_here() || this.book.addresses.is_empty()) return null;
    return new _TlsCheck(this.authority, this.book.addresses, this.tls_options);
  }
}
