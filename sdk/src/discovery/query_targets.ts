export namespace _QueryTargets {
  export const VARIABLE: string = 'GHOSTLINE_DISCOVERY_ADDRESS';
  export const EVERYONE: string = '255.255.255.255';
}

/** Where a search is sent. */
export class _QueryTargets extends RefCounted {
  /** `address` if it is set, else the environment's, else every local network. */
  static of(address: string): PackedStringArray {
    let chosen: string = address.strip_edges();
    if (chosen === '') chosen = OS.get_environment(_QueryTargets.VARIABLE).strip_edges();
    if (chosen === '') return _QueryTargets.broadcasts(IP.get_local_addresses());
    const targets = PackedStringArray();
    targets.append(chosen);
    return targets;
  }

  /**
   * A broadcast to everyone leaves by the default route alone, which on a phone that shares its connection is the
   * mobile network. Godot tells no netmask, so each private network is also tried as the usual /24.
   */
  static broadcasts(own_addresses: PackedStringArray): PackedStringArray {
    const targets = PackedStringArray();
    targets.append(_QueryTargets.EVERYONE);
    for (const own of own_addresses) {
      const second: int = own.get_slice('.', 1).to_int();
      const is_172: boolean = own.begins_with('172.') && second >= 16 && second < 32;
      if (!is_172 && !own.begins_with('10.') && !own.begins_with('192.168.')) continue;
      const target: string = `${own.left(own.rfind('.'))}.255`;
      if (!targets.has(target)) targets.append(target);
    }
    return targets;
  }
}
