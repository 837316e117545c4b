import { Palette } from './palette';
import { Widgets } from './widgets';

/** A list of racers: place, colour, name and a note. */
export class RacerTable extends VBoxContainer {
  private _style: string;

  constructor(style: string) {
    this._style = style;
    this.add_theme_constant_override('separation', 1);
  }

  /** A place of 0 is left blank. */
  add_racer(place: int, racer_id: int, racer_name: string, note: string, is_me: boolean): void {
    const row = Widgets.row(this);
    const rank = Widgets.label(row, place > 0 ? str(place) : '', this._style);
    rank.custom_minimum_size = Vector2(16.0, 0.0);
    const swatch = new Panel();
    swatch.theme_type_variation = 'Swatch';
    swatch.self_modulate = is_me ? Palette.CORAL : Palette.of_ghost(racer_id);
    swatch.custom_minimum_size = Vector2(12.0, 12.0);
    swatch.size_flags_vertical = Control.SIZE_SHRINK_CENTER;
    row.add_child(swatch);
    const title = Widgets.label(row, racer_name, this._style);
    title.size_flags_horizontal = Control.SIZE_EXPAND_FILL;
    title.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS;
    title.max_lines_visible = 1;
    const remark = Widgets.label(row, note, this._style);
    if (!is_me) return;
    for (const label of [rank, title, remark]) label.add_theme_color_override('font_color', Palette.GOLD);
  }
}
