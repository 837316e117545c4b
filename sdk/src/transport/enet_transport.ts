import { _Authority } from './authority';
import { _Transport } from './transport';

// A script that names a class which the engine lacks does not load, and an export may lack ENet. So its classes are
// reached through these, which become Variant, and its constants are written out below.
interface EnetPeer extends RefCounted {
  send(channel: int, packet: PackedByteArray, flags: int): int;
  get_packet(): PackedByteArray;
  is_active(): boolean;
  peer_disconnect_later(data: int): void;
  peer_disconnect_now(data: int): void;
  ping_interval(milliseconds: int): void;
  set_timeout(retries: int, least_milliseconds: int, most_milliseconds: int): void;
  throttle_configure(milliseconds: int, acceleration: int, deceleration: int): void;
}

interface EnetHost extends RefCounted {
  create_host(peers: int, channels: int): int;
  connect_to_host(address: string, port: int, channels: int): RefCounted | null;
  service(): unknown[];
  flush(): void;
}

export namespace _EnetTransport {
  export const DEFAULT_PORT: int = 7480;
  export const CHANNELS: int = 2;
  export const RELIABLE_CHANNEL: int = 0;
  export const FLAG_RELIABLE: int = 1;
  export const EVENT_CONNECT: int = 1;
  export const EVENT_DISCONNECT: int = 2;
  export const EVENT_RECEIVE: int = 3;
  /** Longer than a seat is kept: the link decides when a connection is dead. */
  export const TIMEOUT_MILLISECONDS: int = 130000;
  export const THROTTLE_INTERVAL_MILLISECONDS: int = 5000;
  export const FULL_THROTTLE: int = 32;
  /** The rest wait for the next frame, so that a flood cannot freeze the game. */
  export const MAX_EVENTS_PER_POLL: int = 4096;
}

/** `enet://`. */
export class _EnetTransport extends _Transport {
  private status: _Transport.Status = _Transport.Status.CLOSED;
  private host: RefCounted | null = null;
  private peer: RefCounted | null = null;
  private port: int = _EnetTransport.DEFAULT_PORT;
  /** The query for the host's address while it is under way, or -1. */
  private lookup: int = -1;
  private is_closing: boolean = false;

  /** A browser has no UDP, whichever classes the engine was built with. */
  static is_available(): boolean {
    return ClassDB.class_exists('ENetConnection') && !OS.has_feature('web');
  }

  open(url: string, _room: string, _tls_options: TLSOptions | null): void {
    if (!_EnetTransport.is_available()) return;
    const authority = new _Authority(url, _EnetTransport.DEFAULT_PORT);
    this.port = authority.port;
    if (authority.host.is_valid_ip_address()) {
      this.connect_to(authority.host);
      return;
    }
    // ENet's own lookup would freeze the game for as long as a dead network keeps it waiting.
    this.lookup = IP.resolve_hostname_queue_item(authority.host, IP.TYPE_ANY);
    if (this.lookup >= 0) this.status = _Transport.Status.CONNECTING;
  }

  poll(arrived: PackedByteArray[]): _Transport.Status {
    if (this.lookup >= 0) this.await_address();
    for (const _count of range(_EnetTransport.MAX_EVENTS_PER_POLL)) {
      if (this.host === null || this.peer === null) break;
      const event = (this.host as EnetHost).service();
      const type: int = event[0] as int;
      if (type === _EnetTransport.EVENT_RECEIVE) arrived.append((this.peer as EnetPeer).get_packet());
      else if (type === _EnetTransport.EVENT_DISCONNECT) {
        this.error_code = event[2] as int;
        this.abort();
      } else {
        // An error, such as a network that is down, may pass. If it does not, the link notices the silence.
        if (type === _EnetTransport.EVENT_CONNECT) this.take_connection(this.peer as EnetPeer);
        break;
      }
    }
    return this.status;
  }

  send(message: PackedByteArray): void {
    if (this.host === null || this.peer === null || this.is_closing) return;
    if ((this.peer as EnetPeer).send(_EnetTransport.RELIABLE_CHANNEL, message, _EnetTransport.FLAG_RELIABLE) !== 0)
      this.abort();
    // Left to the next poll, a ping would leave a frame later than its stamp says.
    else (this.host as EnetHost).flush();
  }

  close(): void {
    this.is_closing = true;
    if (this.peer !== null && this.status === _Transport.Status.OPEN) (this.peer as EnetPeer).peer_disconnect_later(0);
    else this.abort();
  }

  abort(): void {
    this.end_lookup();
    if (this.peer !== null) {
      if (this.status === _Transport.Status.OPEN && (this.peer as EnetPeer).is_active())
        (this.peer as EnetPeer).peer_disconnect_now(0);
    }
    this.peer = null;
    this.host = null;
    this.status = _Transport.Status.CLOSED;
  }

  private await_address(): void {
    if (IP.get_resolve_item_status(this.lookup) === IP.RESOLVER_STATUS_WAITING) return;
    let chosen: string = '';
    if (IP.get_resolve_item_status(this.lookup) === IP.RESOLVER_STATUS_DONE) {
      // UDP gets no refusal to fall back on, and a server, like some builds of ENet, more often has IPv4.
      for (const found of IP.get_resolve_item_addresses(this.lookup)) {
        const address: string = str(found);
        if (chosen === '' || (chosen.contains(':') && !address.contains(':'))) chosen = address;
      }
    }
    this.abort();
    if (chosen !== '') this.connect_to(chosen);
  }

  private end_lookup(): void {
    if (this.lookup >= 0) IP.erase_resolve_item(this.lookup);
    this.lookup = -1;
  }

  private connect_to(address: string): void {
    const created: EnetHost = ClassDB.instantiate('ENetConnection') as EnetHost;
    if (created.create_host(1, _EnetTransport.CHANNELS) !== 0) return;
    this.host = created;
    this.peer = created.connect_to_host(address, this.port, _EnetTransport.CHANNELS);
    if (this.peer !== null) this.status = _Transport.Status.CONNECTING;
  }

  private take_connection(connected: EnetPeer): void {
    this.status = _Transport.Status.OPEN;
    const timeout: int = _EnetTransport.TIMEOUT_MILLISECONDS;
    connected.set_timeout(timeout, timeout, timeout);
    connected.ping_interval(timeout);
    // ENet takes a hotspot's jitter for congestion, and then drops ghosts and holds back states. This sets both ends.
    connected.throttle_configure(_EnetTransport.THROTTLE_INTERVAL_MILLISECONDS, _EnetTransport.FULL_THROTTLE, 0);
  }
}
