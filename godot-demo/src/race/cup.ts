import { GhostlineRacer } from '../../../sdk/src/data/ghostline_racer';
import { GhostlineResult } from '../../../sdk/src/data/ghostline_result';
import { GhostlineClient } from '../../../sdk/src/nodes/ghostline_client';
import { Options } from './options';

export namespace Cup {
  /** By place. Every later finisher gets 1. */
  export const POINTS: int[] = [10, 7, 5, 3, 2];
}

/** Every course in turn, for points. Each game adds them up itself, by racer id, from the results that all get. */
export class Cup extends RefCounted {
  points_changed = gd.signal();
  completed = gd.signal();

  points: Dictionary<int, int> = {};
  names: Dictionary<int, string> = {};
  /** How many of its courses have been raced. */
  races_run: int = 0;
  private _is_between_races: boolean = false;
  private _client: GhostlineClient | null = null;

  /** A cup outlasts its levels, and each has a client of its own. */
  follow(client: GhostlineClient): void {
    this._client = client;
    client.race_ended.connect(this._on_race_ended);
    client.race_started.connect(this._on_race_started);
    client.lobby_changed.connect(this._on_lobby_changed);
  }

  is_complete(): boolean {
    return this.races_run === Options.COURSES.size();
  }

  /** The leader first. */
  ranked_ids(): int[] {
    const ids: int[] = [];
    ids.assign(this.points.keys());
    ids.sort_custom(this._is_ahead);
    return ids;
  }

  private _is_ahead(a: int, b: int): boolean {
    return this.points.get(a) === this.points.get(b) ? a < b : this.points.get(a) > this.points.get(b);
  }

  private _on_race_started(): void {
    this._is_between_races = false;
  }

  private _on_race_ended(results: GhostlineResult[]): void {
    const client = this._client;
    if (results.is_empty() || client === null || client.course === null) return;
    this.races_run = Options.COURSES.find(client.course.course_name) + 1;
    this._is_between_races = true;
    if (this.races_run === 1) this.points.clear();
    for (const result of results) {
      let earned: int = mini(1, result.place);
      if (result.place > 0 && result.place <= Cup.POINTS.size()) earned = Cup.POINTS[result.place - 1];
      this.points.set(result.racer_id, this.points.get(result.racer_id, 0) + earned);
      this.names.set(result.racer_id, result.name);
    }
    this.points_changed.emit();
    if (this.is_complete()) this.completed.emit();
  }

  /** Any player may have become the host since the results, so each is ready to carry the cup on. */
  private _on_lobby_changed(racers: GhostlineRacer[]): void {
    const client = this._client;
    if (client === null || !this._is_between_races || client.get_room().is_racing) return;
    let is_host: boolean = false;
    let are_all_ready: boolean = true;
    for (const racer of racers) {
      if (racer.is_local) is_host = racer.id === client.get_room().host_id;
      if (!(racer.ready || racer.away || racer.bot || racer.spectator)) are_all_ready = false;
    }
    if (!is_host) return;
    if (client.get_room().course_name !== this._next_course()) client.set_next_course(this._next_course());
    // A cup that has begun goes on with those who are left, however many it took to begin.
    else if (are_all_ready && !this.is_complete()) client.start_race();
  }

  private _next_course(): string {
    return Options.COURSES[this.races_run % Options.COURSES.size()];
  }
}
