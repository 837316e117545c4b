import { GhostlineResult } from '../../../sdk/src/data/ghostline_result';
import { GhostlineClient } from '../../../sdk/src/nodes/ghostline_client';
import { GhostlineReplay } from '../../../sdk/src/nodes/ghostline_replay';
import { Looks } from '../pogo/looks';
import { PogoGhost } from '../pogo/pogo_ghost';

export namespace TimeTrial {
  export const ROWS_SHOWN: int = 5;
}

/** A race against two ghosts: the record, and the player's own best. */
export class TimeTrial extends Node {
  client: GhostlineClient;
  record: GhostlineReplay = new GhostlineReplay();
  best: GhostlineReplay = new GhostlineReplay();

  constructor(racing_client: GhostlineClient) {
    this.client = racing_client;
  }

  _ready(): void {
    this.record.source = GhostlineReplay.Source.RECORD;
    this.record.run_changed.connect(this._name_record);
    this._add_replay(this.record);
    this.best.source = GhostlineReplay.Source.PERSONAL_BEST;
    this.best.ghost_name = 'Your best';
    this._add_replay(this.best);
    this.client.joined.connect((_racer_id: int) => this._ask_for_times());
    this.client.race_ended.connect((_results: GhostlineResult[]) => this._ask_for_times());
  }

  private _add_replay(replay: GhostlineReplay): void {
    replay.client = this.client;
    replay.ghost_added.connect(this._paint);
    this.add_child(replay);
  }

  private _name_record(): void {
    if (this.record.run !== null) this.record.ghost_name = `Record: ${this.record.run.racer_name}`;
  }

  private _paint(ghost: Node): void {
    if (ghost instanceof PogoGhost) ghost.paint(Looks.suit_of(ghost.racer_data, 0));
  }

  private _ask_for_times(): void {
    this.client.request_leaderboard(1, TimeTrial.ROWS_SHOWN);
  }
}
