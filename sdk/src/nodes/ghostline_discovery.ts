import { GhostlineServer } from '../data/ghostline_server';
import { _QueryTargets } from '../discovery/query_targets';
import { _ServerList } from '../discovery/server_list';
import { _Sighting } from '../discovery/sighting';

export namespace GhostlineDiscovery {
  export const _QUERY_MILLISECONDS: int = 1000;
  export const _MAX_REPLIES_PER_FRAME: int = 256;
}

/**
 * Lists the servers on the local network that run with [code]ghostline serve --announce[/code], so that nobody types
 * an address. It asks once a second while it is in the tree. A web export cannot broadcast, and finds none.
 */
@icon('../icons/discovery.svg')
export class GhostlineDiscovery extends Node {
  /** A server appeared, changed or stopped answering. [param servers] is the whole list, sorted by name. */
  servers_changed = gd.signal<[servers: GhostlineServer[]]>();

  /** Turn it off once the player has joined. That empties the list. */
  @exports searching: boolean = true;
  /**
   * The IPv4 address to ask, of one machine or of a network's broadcast. If empty, the environment's
   * [code]GHOSTLINE_DISCOVERY_ADDRESS[/code], or else every local network.
   */
  @exports address: string = '';
  /** The UDP port to ask on, as in the server's [code]--announce-port[/code]. */
  @export_range(1, 65535) port: int = 7479;

  private _socket: PacketPeerUDP | null = null;
  private _list: _ServerList = new _ServerList();
  private _next_query_at: int = 0;
  private _last_warning: string = '';

  constructor() {
    // A join screen is often a pause menu.
    this.process_mode = Node.PROCESS_MODE_ALWAYS;
  }

  /** The servers that have answered in the last few seconds, sorted by name. */
  get_servers(): GhostlineServer[] {
    return this._list.sorted();
  }

  _process(_delta: float): void {
    if (this.searching && !OS.has_feature('web')) {
      this._read_replies();
      if (Time.get_ticks_msec() >= this._next_query_at) this._ask();
    } else this._stop();
    if (!this._list.has_changed) return;
    this._list.has_changed = false;
    this.servers_changed.emit(this._list.sorted());
  }

  _exit_tree(): void {
    this._stop();
  }

  private _stop(): void {
    this._socket = null;
    this._next_query_at = 0;
    this._list.clear();
  }

  private _read_replies(): void {
    for (const _count of range(GhostlineDiscovery._MAX_REPLIES_PER_FRAME)) {
      if (this._socket === null || this._socket.get_available_packet_count() <= 0) return;
      const bytes = this._socket.get_packet();
      const sighting = _Sighting.from_reply(bytes, this._socket.get_packet_ip());
      if (sighting !== null) this._list.add(sighting);
    }
  }

  private _ask(): void {
    this._next_query_at = Time.get_ticks_msec() + GhostlineDiscovery._QUERY_MILLISECONDS;
    this._list.count_query();
    const socket = this._open_socket();
    if (socket === null) return;
    let was_sent: boolean = false;
    for (const target of _QueryTargets.of(this.address)) {
      if (!target.is_valid_ip_address() || target.contains(':') || this.port < 1 || this.port > 65535) {
        this._warn(`cannot ask "${target}" on port ${this.port}. Set an IPv4 address or none, and a port up to 65535.`);
        return;
      }
      socket.set_dest_address(target, this.port);
      if (socket.put_packet(_Sighting.query()) === 0) was_sent = true;
    }
    // A phone takes its sockets from an app that it suspends.
    if (!was_sent) this._socket = null;
  }

  private _open_socket(): PacketPeerUDP | null {
    if (this._socket !== null) return this._socket;
    const socket = new PacketPeerUDP();
    socket.set_broadcast_enabled(true);
    if (socket.bind(0, '0.0.0.0') === 0) this._socket = socket;
    else this._warn('cannot open a UDP socket. On Android, give the export the INTERNET permission.');
    return this._socket;
  }

  private _warn(problem: string): void {
    if (problem !== this._last_warning) push_warning(`GhostlineDiscovery ${problem}`);
    this._last_warning = problem;
  }
}
