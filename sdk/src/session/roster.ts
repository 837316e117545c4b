import { GhostlineRacer } from '../data/ghostline_racer';
import { GhostlineResult } from '../data/ghostline_result';
import { GhostlineStanding } from '../data/ghostline_standing';
import { _ServerMessages } from '../wire/server_messages';

export namespace _Roster {
  /** The largest room. More ghosts than this from a bad server would freeze the game. */
  export const MAX_CAST: int = 128;
}

/** The server's latest lists of who is in the room. Each call makes new objects, which the game may keep or change. */
export class _Roster extends RefCounted {
  /** The racers to show as ghosts. */
  cast: int[] = [];
  private lobby_items: _ServerMessages.LobbyRacer[] = [];
  private standing_items: _ServerMessages.Standing[] = [];
  private names: Dictionary<int, string> = {};

  set_lobby(items: _ServerMessages.LobbyRacer[]): void {
    this.lobby_items = items;
    // One who has left stays in the standings.
    if (this.standing_items.is_empty()) this.names.clear();
    for (const item of items) this.names.set(item.id, item.name);
  }

  set_cast(ids: int[]): void {
    this.cast = ids.slice(0, _Roster.MAX_CAST);
  }

  set_standings(items: _ServerMessages.Standing[]): void {
    this.standing_items = items;
  }

  racers(local_id: int): GhostlineRacer[] {
    const list: GhostlineRacer[] = [];
    for (const item of this.lobby_items) {
      const racer = new GhostlineRacer();
      racer.id = item.id;
      racer.name = item.name;
      racer.is_local = racer.id === local_id;
      racer.ready = item.ready;
      racer.bot = item.bot;
      racer.away = item.away;
      racer.watching = item.watching;
      list.append(racer);
    }
    return list;
  }

  standings(): GhostlineStanding[] {
    const list: GhostlineStanding[] = [];
    for (const item of this.standing_items) {
      const standing = new GhostlineStanding();
      standing.racer_id = item.id;
      standing.name = this.names.get(standing.racer_id, '');
      standing.place = list.size() + 1;
      standing.gates_passed = item.passed;
      standing.outcome = _Roster.outcome_of(item.outcome);
      list.append(standing);
    }
    return list;
  }

  static results(items: _ServerMessages.Result[]): GhostlineResult[] {
    const list: GhostlineResult[] = [];
    for (const item of items) {
      const result = new GhostlineResult();
      result.racer_id = item.id;
      result.name = item.name;
      result.outcome = _Roster.outcome_of(item.outcome);
      result.place = item.place;
      result.time = item.time;
      result.strikes = item.strikes;
      result.stalled = item.stalled;
      result.rewarded = item.rewarded;
      result.reward_pending = item.reward_pending;
      result.reason = item.reason;
      list.append(result);
    }
    return list;
  }

  /** The public enum has the wire's values. */
  private static outcome_of(value: unknown): GhostlineResult.Outcome {
    return value as GhostlineResult.Outcome;
  }
}
