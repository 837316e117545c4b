import { _Browser } from './browser';

/** The addresses of one host, looked up on Godot's resolver thread. They change when a phone changes its network. */
export class _AddressBook extends RefCounted {
  /** Godot would give the answer to a query that is erased early to the next query, whatever that asks for. */
  private static abandoned: int[] = [];

  /** In the resolver's order. Empty while none is known. */
  addresses: string[] = [];
  private host: string;
  private query: int = -1;

  constructor(host_name: string) {
    this.host = host_name.to_lower();
    if (this.host.is_valid_ip_address() || _Browser.is_here()) this.addresses.append(this.host);
  }

  is_waiting(): boolean {
    return this.query >= 0;
  }

  /** Asks again even for an IPv4 address, since iOS and macOS turn that into the one that works through NAT64. */
  look_up(): void {
    if (this.query >= 0 || _Browser.is_here()) return;
    _AddressBook.erase_answered();
    // Godot keeps an answer for good, under the name as it was spelled. Asking in capitals leaves the known addresses
    // in use, which matters in an outage, when the resolver is slow to come back.
    const spelling: string = this.addresses.is_empty() ? this.host : this.host.to_upper();
    if (!this.addresses.is_empty()) IP.clear_cache(spelling);
    this.query = IP.resolve_hostname_queue_item(spelling, IP.TYPE_ANY);
  }

  /** Returns whether there are new addresses to dial. */
  poll(): boolean {
    if (this.query < 0 || IP.get_resolve_item_status(this.query) === IP.RESOLVER_STATUS_WAITING) return false;
    const found: string[] = this.take_answer();
    if (!found.any(this.is_new)) return false;
    if (this.addresses.is_empty() || this.host.is_valid_ip_address()) {
      this.addresses = found;
      return true;
    }
    // WebSocketPeer reads the answer under the usual spelling, so that one has to be fetched too.
    IP.clear_cache(this.host);
    this.addresses.clear();
    this.look_up();
    return false;
  }

  cancel(): void {
    if (this.query >= 0) _AddressBook.abandoned.append(this.query);
    this.query = -1;
  }

  /** Indexes into `addresses`. IPv4 and IPv6 take turns, as it is mostly one of the two that is broken. */
  in_turns(starts_with_ipv4: boolean): int[] {
    const leads_with_ipv6: boolean = !starts_with_ipv4 && !this.addresses.is_empty() && this.addresses[0].contains(':');
    const order: int[] = [];
    const others: int[] = [];
    for (const index of range(this.addresses.size())) {
      if (this.addresses[index].contains(':') === leads_with_ipv6) order.append(index);
      else others.append(index);
    }
    for (const turn of range(others.size())) order.insert(mini(2 * turn + 1, order.size()), others[turn]);
    return order;
  }

  private take_answer(): string[] {
    const found: string[] = [];
    if (IP.get_resolve_item_status(this.query) === IP.RESOLVER_STATUS_DONE)
      found.assign(IP.get_resolve_item_addresses(this.query) as string[]);
    IP.erase_resolve_item(this.query);
    this.query = -1;
    // An IPv6 address only comes back in another spelling.
    if (this.host.contains(':')) found.clear();
    else if (this.host.is_valid_ip_address() && !found.has(this.host)) found.push_front(this.host);
    return found;
  }

  private is_new(address: string): boolean {
    return !this.addresses.has(address);
  }

  private static erase_answered(): void {
    for (const index of range(_AddressBook.abandoned.size() - 1, -1, -1)) {
      const old_query: int = _AddressBook.abandoned[index];
      if (IP.get_resolve_item_status(old_query) === IP.RESOLVER_STATUS_WAITING) continue;
      IP.erase_resolve_item(old_query);
      _AddressBook.abandoned.remove_at(index);
    }
  }
}
