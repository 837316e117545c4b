import { GhostlineRacer } from '../data/ghostline_racer';
import { GhostlineResult } from '../data/ghostline_result';
import { GhostlineStanding } from '../data/ghostline_standing';

export namespace _Roster {
  /** The largest room. More ghosts than this from a bad server would freeze the game. */
  export const MAX_CAST: int = 128;
}

/** The server's latest lists of who is in the room. Each call makes new objects, which the game may keep or change. */
export class _Roster extends RefCounted {
  /** The racers to show as ghosts. */
  cast: int[] = [];
  private lobby_items: Dictionary[] = [];
  private standing_items: Dictionary[] = [];
  private names: Dictionary<int, string> = {};

  set_lobby(items: Dictionary[]): void {
    this.lobby_items = items;
    // One who has left stays in the standings.
    if (this.standing_items.is_empty()) this.names.clear();
    for (const item of items) this.names.set(int(item.get('id') as int), item.get('name') as string);
  }

  set_cast(items: Dictionary[]): void {
    this.cast = [];
    for (const item of items.slice(0, _Roster.MAX_CAST)) this.cast.append(item.get('id') as int);
  }

  set_standings(items: Dictionary[]): void {
    this.standing_items = items;
  }

  racers(local_id: int): GhostlineRacer[] {
    const list: GhostlineRacer[] = [];
    for (const item of this.lobby_items) {
      const racer = new GhostlineRacer();
      racer.id = item.get('id') as int;
      racer.name = item.get('name') as string;
      racer.is_local = racer.id === local_id;
      racer.ready = item.get('ready') as boolean;
      racer.bot = item.get('bot') as boolean;
      racer.away = item.get('away') as boolean;
      racer.watching = item.get('watching') as boolean;
      list.append(racer);
    }
    return list;
  }

  standings(): GhostlineStanding[] {
    const list: GhostlineStanding[] = [];
    for (const item of this.standing_items) {
      const standing = new GhostlineStanding();
      standing.racer_id = item.get('id') as int;
      standing.name = this.names.get(standing.racer_id, '');
      standing.place = list.size() + 1;
      standing.gates_passed = item.get('passed') as int;
      standing.outcome = item.get('outcome') as GhostlineResult.Outcome;
      list.append(standing);
    }
    return list;
  }

  static results(items: Dictionary[]): GhostlineResult[] {
    const list: GhostlineResult[] = [];
    for (const item of items) {
      const result = new GhostlineResult();
      result.racer_id = item.get('id') as int;
      result.name = item.get('name') as string;
      result.outcome = item.get('outcome') as GhostlineResult.Outcome;
      result.place = item.get('place') as int;
      result.time = item.get('time') as float;
      result.strikes = item.get('strikes') as int;
      result.stalled = item.get('stalled') as boolean;
      result.rewarded = item.get('rewarded') as boolean;
      result.reason = item.get('reason') as string;
      list.append(result);
    }
    return list;
  }
}
