import { GhostlineHud } from '../../../sdk/src/nodes/ghostline_hud';
import { GhostlineOverlay } from '../../../sdk/src/nodes/ghostline_overlay';
import { TouchControls } from '../input/touch_controls';
import { Cup } from '../race/cup';
import { Race } from '../race/race';
import { TimeTrial } from '../race/time_trial';
import { CornerTable } from './corner_table';
import { CupTable } from './cup_table';
import { GapLabel } from './gap_label';
import { TimesTable } from './times_table';
import { Widgets } from './widgets';

/** What is drawn over a race: the addon's HUD and overlay, and the game's own touch controls. */
export class RaceView extends Control {
  leave_pressed = gd.signal();
  /** A view can outlast its race, and show the next level's. */
  race: Race;
  private _hud: GhostlineHud = new GhostlineHud();
  private _overlay: GhostlineOverlay = new GhostlineOverlay();
  private _touch: TouchControls = new TouchControls();
  private _cup: Cup | null;
  private _table: CornerTable | null = null;

  constructor(shown: Race, cup: Cup | null) {
    this.race = shown;
    this._cup = cup;
  }

  _ready(): void {
    Widgets.cover(this);
    this._hud.respawn_action = 'respawn';
    this._hud.leave_pressed.connect(() => this.leave_pressed.emit());
    // The HUD tells of trouble.
    this._overlay.show_notices = false;
    for (const part of [this._touch, this._hud, this._overlay]) this.add_child(part);
    if (this._cup !== null) this._show_cup(this._cup);
    else if (this.race.trial !== null) this._show_trial(this.race.trial);
  }

  _process(_delta: float): void {
    const is_racing: boolean = is_instance_valid(this.race) && this.race.level.pogo.is_physics_processing();
    if (this._table !== null && is_instance_valid(this.race))
      this._table.visible = !this._table.is_empty() && !this.race.client.get_room().is_racing;
    this._touch.visible = is_racing && DisplayServer.is_touchscreen_available();
    if (!is_racing || !this.race.guide.has_overshot()) return;
    // The server tells only of a gate that was missed narrowly.
    const gate: int = (this.race.guide.passed % this.race.guide.gates.size()) + 1;
    this._hud.show_notice(`You missed gate ${gate}. Go back through it, or respawn.`, 1.0);
  }

  _unhandled_input(event: InputEvent): void {
    if (event.is_action_pressed('leave')) this.leave_pressed.emit();
  }

  private _show_cup(cup: Cup): void {
    const table = new CupTable();
    table.cup = cup;
    cup.points_changed.connect(table.show_points);
    this._table = table;
    this.add_child(table);
  }

  private _show_trial(trial: TimeTrial): void {
    const table = new TimesTable();
    trial.client.leaderboard_received.connect(table.show_times);
    const gap = new GapLabel();
    trial.best.split_compared.connect(gap.show_gap);
    this.add_child(gap);
    this._table = table;
    this.add_child(table);
  }
}
