import { GhostlineRacer } from '../data/ghostline_racer';
import { GhostlineResult } from '../data/ghostline_result';
import { GhostlineStanding } from '../data/ghostline_standing';
import { _GameData } from '../wire/game_data';
import { _ServerMessages } from '../wire/server_messages';

export namespace _Roster {
  /** The largest room. More ghosts than this from a bad server would freeze the game. */
  export const MAX_CAST: int = 128;
}

/** The server's latest lists of who is in the room. Each call makes new objects, which the game may keep or change. */
export class _Roster extends RefCounted {
  /** The racers to show as ghosts. */
  cast: int[] = [];
  /** Each racer's place on the grid of this race. It is empty with no grid. */
  slots: Dictionary<int, int> = {};
  private next_slots: Dictionary<int, int> = {};
  private spectator_ids: int[] = [];
  private loading_ids: int[] = [];
  private lobby_items: _ServerMessages.LobbyRacer[] = [];
  private standing_items: _ServerMessages.Standing[] = [];
  private names: Dictionary<int, string> = {};
  private listed: Dictionary<int, boolean> = {};
  private data: Dictionary<int, Dictionary> = {};
  private classes: Dictionary<int, string> = {};
  /** As of the latest standings, since a racer may pick another class once the race is over. */
  private raced_classes: Dictionary<int, string> = {};
  private splits: Dictionary = {};

  set_lobby(items: _ServerMessages.LobbyRacer[]): void {
    for (const id of this.listed.keys()) this.listed.set(id, false);
    for (const item of items) this.listed.set(item.id, true);
    for (const id of this.listed.keys()) {
      if (this.listed.get(id)) continue;
      this.listed.erase(id);
      this.data.erase(id);
    }
    this.lobby_items = items;
    // One who has left stays in the standings.
    if (this.standing_items.is_empty()) this.names.clear();
    for (const item of items) this.names.set(item.id, item.name);
  }

  /** Returns whether the racer is in the lobby's list already. A newcomer's profile comes first. */
  set_profile(profile: _ServerMessages.Profile): boolean {
    const sent: unknown = _GameData.read(profile.player_data);
    this.data.set(profile.id, gd.typeof(sent) === Variant.Type.TYPE_DICTIONARY ? (sent as Dictionary) : {});
    this.classes.set(profile.id, profile.racer_class);
    return this.listed.has(profile.id);
  }

  set_next_slots(items: _ServerMessages.Slot[]): void {
    for (const item of items) this.next_slots.set(item.id, item.slot);
  }

  /** For a countdown, which has the grid that came just before it, or none. */
  line_up(): void {
    this.slots = this.next_slots;
    this.next_slots = {};
    this.splits.clear();
  }

  set_splits(items: _ServerMessages.RacerSplits[]): void {
    for (const item of items) this.splits.set(item.id, item);
  }

  /** Returns whether that changes the list of racers. */
  set_marks(spectators: int[], loading: int[]): boolean {
    const is_same_as_before: boolean =
      spectators.hash() === this.spectator_ids.hash() && loading.hash() === this.loading_ids.hash();
    this.spectator_ids = spectators;
    this.loading_ids = loading;
    return !is_same_as_before && !this.lobby_items.is_empty();
  }

  set_cast(ids: int[]): void {
    this.cast = ids.slice(0, _Roster.MAX_CAST);
  }

  set_standings(items: _ServerMessages.Standing[]): void {
    this.standing_items = items;
    this.raced_classes = this.classes.duplicate();
  }

  /** Whether it is a bot that finds its own way, and so knows nothing of how the game's racer looks. */
  is_lookless(id: int): boolean {
    for (const item of this.lobby_items) {
      if (item.id === id) return item.bot && !item.plays_run;
    }
    return false;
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
      racer.spectator = this.spectator_ids.has(item.id);
      racer.loading = this.loading_ids.has(item.id);
      if (this.data.has(item.id)) racer.data = this.data.get(item.id).duplicate(true);
      racer.racer_class = this.classes.get(item.id, '');
      list.append(racer);
    }
    return list;
  }

  standings(): GhostlineStanding[] {
    const list: GhostlineStanding[] = [];
    const places: Dictionary<string, int> = {};
    for (const item of this.standing_items) {
      const standing = new GhostlineStanding();
      standing.racer_id = item.id;
      standing.name = this.names.get(standing.racer_id, '');
      standing.racer_class = this.raced_classes.get(item.id, '');
      standing.place = places.get(standing.racer_class, 0) + 1;
      places.set(standing.racer_class, standing.place);
      standing.gap_seconds = item.gap;
      standing.gates_passed = item.passed;
      standing.outcome = _Roster.outcome_of(item.outcome);
      list.append(standing);
    }
    return list;
  }

  results(items: _ServerMessages.Result[]): GhostlineResult[] {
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
      this.add_splits(result);
      list.append(result);
    }
    return list;
  }

  private add_splits(result: GhostlineResult): void {
    result.racer_class = this.raced_classes.get(result.racer_id, '');
    if (!this.splits.has(result.racer_id)) return;
    const item = this.splits.get(result.racer_id) as _ServerMessages.RacerSplits;
    result.racer_class = item.racer_class;
    result.splits = item.splits.duplicate();
    result.best_lap = item.best_lap;
  }

  /** The public enum has the wire's values. */
  private static outcome_of(value: unknown): GhostlineResult.Outcome {
    return value as GhostlineResult.Outcome;
  }
}
