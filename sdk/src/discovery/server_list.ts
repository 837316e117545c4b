import { GhostlineServer } from '../data/ghostline_server';
import { _Sighting } from './sighting';

export namespace _ServerList {
  export const MAX_SERVERS: int = 64;
  /** Wi-Fi never repeats a lost broadcast, so a few may go unanswered. */
  export const MAX_MISSED_QUERIES: int = 4;
}

/** The servers that have answered lately. */
export class _ServerList extends RefCounted {
  /** Set by each change that a player would see, for the owner to clear. */
  has_changed: boolean = false;
  private sightings: _Sighting[] = [];

  add(sighting: _Sighting): void {
    for (const index of range(this.sightings.size())) {
      const known = this.sightings[index];
      // One server answers on every network that it shares with the game. The first address stands while it works.
      if (known.server_id === sighting.server_id && known.source !== sighting.source) return;
      // A restarted server has a new id at its old address.
      if (known.server_id !== sighting.server_id && known.server.url !== sighting.server.url) continue;
      if (!known.looks_like(sighting)) this.has_changed = true;
      this.sightings[index] = sighting;
      return;
    }
    if (this.sightings.size() >= _ServerList.MAX_SERVERS) return;
    this.sightings.append(sighting);
    this.has_changed = true;
  }

  /** Counts a new query against every server, until it answers. */
  count_query(): void {
    for (const index of range(this.sightings.size() - 1, -1, -1)) {
      this.sightings[index].missed += 1;
      if (this.sightings[index].missed <= _ServerList.MAX_MISSED_QUERIES) continue;
      this.sightings.remove_at(index);
      this.has_changed = true;
    }
  }

  clear(): void {
    if (!this.sightings.is_empty()) this.has_changed = true;
    this.sightings.clear();
  }

  sorted(): GhostlineServer[] {
    const servers: GhostlineServer[] = [];
    for (const sighting of this.sightings) servers.append(sighting.server);
    servers.sort_custom((first: GhostlineServer, second: GhostlineServer): boolean => {
      const order: int = first.name.naturalnocasecmp_to(second.name);
      return order === 0 ? first.url < second.url : order < 0;
    });
    return servers;
  }
}
