import { _Authority } from './authority';

export namespace _TlsCheck {
  export const DEFAULT_PORT: int = 443;
}

/** Finds out why a `wss://` connection did not open, which WebSocketPeer does not tell, by making the handshake again. */
export class _TlsCheck extends RefCounted {
  /** What follows the server's URL in a sentence with the cause and the cure, or "" if nothing answered. */
  finding: string = '';
  private host_name: string;
  private port: int;
  private options: TLSOptions | null;
  private tcp: StreamPeerTCP | null = null;
  private tls: StreamPeerTLS | null = null;

  constructor(url: string, tls_options: TLSOptions | null) {
    const authority = new _Authority(url, _TlsCheck.DEFAULT_PORT);
    this.host_name = authority.host;
    this.port = authority.port;
    this.options = tls_options;
  }

  /** Returns whether the check is over. */
  poll(): boolean {
    if (this.tcp === null) {
      // The failed connection has just looked the name up, so this is answered from the cache.
      const address: string = IP.resolve_hostname(this.host_name, IP.TYPE_ANY);
      this.tcp = new StreamPeerTCP();
      if (address === '' || this.tcp.connect_to_host(address, this.port) !== 0) return true;
    }
    if (this.tls === null) {
      this.tcp.poll();
      const tcp_status: int = this.tcp.get_status();
      if (tcp_status !== StreamPeerSocket.STATUS_CONNECTED) return tcp_status !== StreamPeerSocket.STATUS_CONNECTING;
      this.tls = new StreamPeerTLS();
      this.tls.connect_to_stream(this.tcp, this.host_name, this.options as TLSOptions);
    }
    if (this.tls.get_status() === StreamPeerTLS.STATUS_HANDSHAKING) this.tls.poll();
    const status: int = this.tls.get_status();
    if (status === StreamPeerTLS.STATUS_HANDSHAKING) return false;
    this.finding = this.explain(status);
    return true;
  }

  private explain(status: int): string {
    if (status === StreamPeerTLS.STATUS_CONNECTED) {
      return 'has a good certificate, but took no WebSocket. Check the path, and that a server runs behind the proxy.';
    }
    // Godot reports every fault of a certificate alike.
    const cause: string = `showed no certificate that this game trusts for "${this.host_name}"`;
    const cure: string = 'Check its name and expiry, and trust a private one with tls_options. Without TLS, use ws://.';
    return `answered, but ${cause}. ${cure}`;
  }
}
