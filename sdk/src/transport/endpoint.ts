import { _EnetTransport } from './enet_transport';
import { _TlsCheck } from './tls_check';
import { _Transport } from './transport';
import { _WebSocketTransport } from './websocket_transport';

export namespace _Endpoint {
  export const SCHEMES: string = 'ws://, wss:// or enet://';
}

/** Where a server is. The URL's scheme alone picks the transport. */
export class _Endpoint extends RefCounted {
  url: string = '';
  private scheme: string = '';
  private room: string = '';
  private tls_options: TLSOptions | null = null;
  private tls_check: _TlsCheck | null = null;

  constructor(server_url: string, room_name: string, tls: TLSOptions | null) {
    // A phone's keyboard adds a capital and a space.
    const typed: string = server_url.strip_edges();
    this.scheme = typed.contains('://') ? typed.get_slice('://', 0).to_lower() : '';
    this.url = this.scheme + typed.substr(this.scheme.length());
    this.room = room_name;
    this.tls_options = tls;
  }

  /** Why the URL names no server, with the cure, or "". */
  problem(): string {
    const cure: string = 'Give a server address (server_url) such as ws://127.0.0.1:7480.';
    if (this.create_transport() === null) return `"${this.url}" does not start with ${_Endpoint.SCHEMES}. ${cure}`;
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
    return '';
  }

  /** Starts a new connection. */
  dial(): _Transport {
    const transport = this.create_transport();
    if (transport === null) return new _Transport();
    // Only the first connection's failure is told to anyone. A browser does its own TLS.
    if (this.scheme === 'wss' && this.tls_check === null && !OS.has_feature('web')) {
      this.tls_check = new _TlsCheck(this.url, this.tls_options);
      if (transport instanceof _WebSocketTransport) transport.tls_check = this.tls_check;
    }
    transport.open(this.url, this.room, this.tls_options);
    return transport;
  }

  /** What to check when nothing answers. */
  unreachable_message(): string {
    if (this.tls_check !== null && this.tls_check.finding !== '') return `${this.url} ${this.tls_check.finding}`;
    const command: string = this.scheme === 'enet' ? 'ghostline serve --enet' : 'ghostline serve';
    const check: string = `No server answered at ${this.url}. Start one with "${command}", or check the address (server_url)`;
    return this.scheme === 'wss' ? `${check} and that tls_options trusts its certificate.` : `${check}.`;
  }

  private create_transport(): _Transport | null {
    if (this.scheme === 'ws' || this.scheme === 'wss') return new _WebSocketTransport();
    if (this.scheme === 'enet') return new _EnetTransport();
    return null;
  }
}
