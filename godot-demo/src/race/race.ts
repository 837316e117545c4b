import { GhostlineResult } from '../../../sdk/src/data/ghostline_result';
import { GhostlineClient } from '../../../sdk/src/nodes/ghostline_client';
import { Autopilot } from '../input/autopilot';
import { Looks } from '../pogo/looks';
import { PogoGhost } from '../pogo/pogo_ghost';
import { GateGuide } from './gate_guide';
import { Level } from './level';
import { Options } from './options';
import { TimeTrial } from './time_trial';

/** Puts a level online. This is all the networking that the game needs; RaceView shows what happens. */
export class Race extends Node {
  client: GhostlineClient;
  level: Level;
  guide: GateGuide;
  options: Options;
  /** Null unless the player races one. */
  trial: TimeTrial | null = null;
  private _set_off_usec: int = 0;

  constructor(raced_level: Level, chosen: Options) {
    this.level = raced_level;
    this.client = raced_level.client;
    this.options = chosen;
    this.guide = new GateGuide(raced_level.course, raced_level.pogo);
    if (chosen.time_trial) this.trial = new TimeTrial(this.client);
  }

  _ready(): void {
    this.client.server_url = this.options.server;
    this.client.room = this.options.queue === '' ? this.options.room : '';
    // In a room that nobody else would name.
    if (this.trial !== null) this.client.room = `Time trial ${randi() % 1000000}`;
    this.client.queue = this.options.queue;
    this.client.min_players = this.options.players;
    this.client.loads_courses = this.options.cup;
    this.client.player_name = this.options.player_name;
    this.client.player_data = Looks.data_for(this.options.look);
    this.client.auto_ready = this.options.autopilot;
    // A script that waits for one race would rather hear that the server is gone.
    this.client.auto_rejoin = !this.options.quit_after_race;

    this.client.placement_requested.connect(this._on_placement_requested);
    this.client.ghost_added.connect(this._on_ghost_added);
    this.client.countdown_started.connect(this._on_countdown_started);
    this.client.race_started.connect(this._on_race_started);
    this.client.checkpoint_passed.connect((_index: int, _time: float) => this.guide.confirm());
    this.client.corrected.connect((_reason: string) => this.guide.rewind());
    this.client.disqualified.connect((_reason: string) => this.level.set_racing(false));
    this.client.race_ended.connect(this._on_race_ended);
    this.client.connection_changed.connect(this._on_connection_changed);
    this.client.failed.connect(this._on_failed);
    this.guide.completed.connect(this._on_completed);

    this.add_child(this.guide);
    if (this.trial !== null) this.add_child(this.trial);
    if (this.options.autopilot) this.add_child(new Autopilot(this.level.pogo, this.guide, this.options.autopilot_seed));
    this.client.join();
  }

  _physics_process(_delta: float): void {
    if (this.level.pogo.is_physics_processing() && this.level.has_fallen()) this.client.respawn();
  }

  quit_if_asked(): void {
    if (!this.options.quit_after_race) return;
    this.client.leave();
    this.get_tree().quit();
  }

  private _on_placement_requested(pose: unknown): void {
    this.level.pogo.place(pose as Transform3D);
  }

  private _on_ghost_added(racer_id: int, ghost: Node): void {
    if (ghost instanceof PogoGhost) ghost.paint(Looks.suit_of(ghost.racer_data, racer_id));
  }

  private _on_countdown_started(_seconds: float): void {
    this.guide.restart();
    this.level.camera.orbiting = false;
  }

  private _on_race_started(): void {
    this._set_off_usec = Time.get_ticks_usec();
    this.level.set_racing(true);
  }

  private _on_completed(): void {
    print(`true_time ${str((Time.get_ticks_usec() - this._set_off_usec) / 1000000.0).pad_decimals(3)}`);
  }

  private _on_race_ended(_results: GhostlineResult[]): void {
    this.level.set_racing(false);
    this.level.return_to_start();
    if (!this.options.cup) this.quit_if_asked();
  }

  /** The overlay can leave for another server in mid-race. */
  private _on_connection_changed(state: GhostlineClient.Connection): void {
    if (state === GhostlineClient.Connection.OFFLINE) this.level.set_racing(false);
  }

  private _on_failed(_code: GhostlineClient.Failure, message: string): void {
    this.level.set_racing(false);
    printerr(message);
    if (this.options.quit_after_race) this.get_tree().quit(1);
  }
}
