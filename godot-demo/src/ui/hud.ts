import { GhostlineResult } from '../../../sdk/src/data/ghostline_result';
import { GhostlineStanding } from '../../../sdk/src/data/ghostline_standing';
import { Palette } from './palette';
import { RacerTable } from './racer_table';
import { Widgets } from './widgets';

export namespace Hud {
  export const MARGIN: float = 16.0;
  export const SPLITS_SHOWN: int = 3;
}

/** What is drawn over a running race: clock, splits and standings. */
export class Hud extends Control {
  respawn_pressed = gd.signal();
  private _table: RacerTable = new RacerTable('Small');
  @onready private _left: Control = Widgets.card(this, 170.0, 'Glass');
  @onready private _right: Control = Widgets.card(this, 190.0, 'Glass');
  @onready private _clock: Label = Widgets.label(this._left, '', 'Title');
  @onready private _progress: Label = Widgets.label(this._left, '', 'Small');
  @onready private _splits: Control = Widgets.column(this._left);

  _ready(): void {
    Widgets.cover(this);
    this._left.add_theme_constant_override('separation', 0);
    this._splits.add_theme_constant_override('separation', 0);
    this._right.add_child(this._table);
    const keep_size: int = Control.PRESET_MODE_MINSIZE;
    const left = this._left.get_parent() as Control;
    left.set_anchors_and_offsets_preset(Control.PRESET_TOP_LEFT, keep_size, int(Hud.MARGIN));
    const right = this._right.get_parent() as Control;
    right.set_anchors_and_offsets_preset(Control.PRESET_TOP_RIGHT, keep_size, int(Hud.MARGIN));
    right.grow_horizontal = Control.GROW_DIRECTION_BEGIN;

    const title = DisplayServer.is_touchscreen_available() ? 'Respawn' : 'R  Respawn';
    const respawn = Widgets.button(this, title, () => this.respawn_pressed.emit(), 'Chip');
    respawn.focus_mode = Control.FOCUS_NONE;
    respawn.position = Vector2(2.0 * Hud.MARGIN + 170.0, Hud.MARGIN);
  }

  show_progress(seconds: float, progress: string): void {
    this._clock.text = Widgets.clock(seconds);
    this._progress.text = progress;
  }

  add_split(title: string, seconds: float): void {
    const row = Widgets.row(this._splits);
    Widgets.label(row, title, 'Caption').size_flags_horizontal = Control.SIZE_EXPAND_FILL;
    Widgets.label(row, Widgets.clock(seconds), 'Small').add_theme_color_override('font_color', Palette.MINT);
    if (this._splits.get_child_count() > Hud.SPLITS_SHOWN) (this._splits.get_child(0) as Node).free();
  }

  clear_splits(): void {
    Widgets.clear(this._splits);
    (this._left.get_parent() as Control).reset_size();
  }

  show_standings(standings: GhostlineStanding[], my_id: int): void {
    Widgets.clear(this._table);
    for (const i of range(standings.size())) {
      const racer = standings[i];
      const is_me = racer.racer_id === my_id;
      if (i < 8 || is_me) this._table.add_racer(i + 1, racer.racer_id, racer.name, this._note(racer), is_me);
    }
    (this._right.get_parent() as Control).size = Vector2(190.0, 0.0);
  }

  private _note(racer: GhostlineStanding): string {
    if (racer.outcome === GhostlineResult.Outcome.RACING) return '';
    return racer.outcome === GhostlineResult.Outcome.FINISHED ? 'done' : 'out';
  }
}
