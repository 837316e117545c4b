import { _Browser } from './browser';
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
  /** Godot prints an error for each IPv6 address if its ENet has only IPv4, as Debian's does. */
  private static lacks_ipv6: boolean = false;

  private status: _Transport.Status = _Transport.Status.CLOSED;
  private host: RefCounted | null = null;
  private peer: RefCounted | null = null;
  private is_closing: boolean = false;

  /** It takes no name, as ENet's own lookup would freeze the game. */
  constructor(address: string, port: int) {
    const is_ipv6: boolean = address.contains(':');
    if (!_EnetTransport.is_available() || (is_ipv6 && _EnetTransport.lacks_ipv6)) return;
    const created: EnetHost = ClassDB.instantiate('ENetConnection') as EnetHost;
    if (created.create_host(1, _EnetTransport.CHANNELS) !== 0) return;
    this.host = created;
    this.peer = created.connect_to_host(address, port, _EnetTransport.CHANNELS);
    if (this.peer !== null) this.status = _Transport.Status.CONNECTING;
    else if (is_ipv6) _EnetTransport.lacks_ipv6 = true;
  }

  /** A browser has no UDP, whichever classes the engine was built with. */
  static is_available(): boolean {
    return ClassDB.class_exists('ENetConnection') && !_Browser.is_here();
  }

  poll(arrived: PackedByteArray[]): _Transport.Status {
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
    if (this.peer !== null) {
      if (this.status === _Transport.Status.OPEN && (this.peer as EnetPeer).is_active())
        (this.peer as EnetPeer).peer_disconnect_now(0);
    }
    this.peer = null;
    this.host = null;
    this.status = _Transport.Status.CLOSED;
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
