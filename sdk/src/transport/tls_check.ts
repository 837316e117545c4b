import { _Authority } from './authority';

/** Finds out why a `wss://` connection did not open, which WebSocketPeer does not tell, by making the handshake again. */
export class _TlsCheck extends RefCounted {
  /** What follows the server's URL in a sentence with the cause and the cure, or "" if nothing answered. */
  finding: string = '';
  private host_name: string;
  private options: TLSOptions | null;
  private sockets: StreamPeerTCP[] = [];
  private tls: StreamPeerTLS | null = null;

  constructor(authority: _Authority, addresses: string[], tls_options: TLSOptions | null) {
    this.host_name = authority.host;
    this.options = tls_options;
    for (const address of addresses) {
      const socket = new StreamPeerTCP();
      if (socket.connect_to_host(address, authority.port) === 0) this.sockets.append(socket);
    }
  }

  /** Returns whether the check is over. */
  poll(): boolean {
    if (this.finding !== '') return true;
    if (this.tls === null) this.await_socket();
    if (this.tls === null) return this.sockets.is_empty();
    if (this.tls.get_status() === StreamPeerTLS.STATUS_HANDSHAKING) this.tls.poll();
    const status: int = this.tls.get_status();
    if (status === StreamPeerTLS.STATUS_HANDSHAKING) return false;
    this.finding = this.explain(status);
    return true;
  }

  private await_socket(): void {
    for (const index of range(this.sockets.size() - 1, -1, -1)) {
      const socket = this.sockets[index];
      socket.poll();
      if (socket.get_status() === StreamPeerSocket.STATUS_CONNECTING) continue;
      this.sockets.remove_at(index);
      if (socket.get_status() !== StreamPeerSocket.STATUS_CONNECTED) continue;
      this.tls = new StreamPeerTLS();
      this.tls.connect_to_stream(socket, this.host_name, this.options as TLSOptions);
      return;
    }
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
