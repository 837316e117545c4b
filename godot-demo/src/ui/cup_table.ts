import { Cup } from '../race/cup';
import { Options } from '../race/options';
import { Widgets } from './widgets';

export namespace CupTable {
  export const ROWS_SHOWN: int = 8;
  export const MARGIN: float = 12.0;
}

/** A cup's points, in the corner between its races. */
export class CupTable extends PanelContainer {
  private _cup: Cup;
  @onready private _rows: Control = Widgets.column(this);

  constructor(shown: Cup) {
    this._cup = shown;
  }

  _ready(): void {
    this.theme_type_variation = 'GhostlineHudPanel';
    this.mouse_filter = Control.MOUSE_FILTER_IGNORE;
    this.position = Vector2(CupTable.MARGIN, CupTable.MARGIN);
    this.custom_minimum_size = Vector2(190.0, 0.0);
    this._cup.points_changed.connect(this._fill);
  }

  private _fill(): void {
    const cup = this._cup;
    Widgets.clear(this._rows);
    const title = cup.is_complete()
      ? 'Cup: final points'
      : `Cup: after race ${cup.races_run} of ${Options.COURSES.size()}`;
    Widgets.label(this._rows, title, 'Caption');
    const ids: int[] = cup.ranked_ids().slice(0, CupTable.ROWS_SHOWN);
    for (const id of ids) {
      const row = Widgets.row(this._rows);
      const racer = Widgets.label(row, cup.names.get(id).strip_escapes(), 'GhostlineHudSmall');
      racer.size_flags_horizontal = Control.SIZE_EXPAND_FILL;
      racer.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS;
      Widgets.label(row, str(cup.points.get(id)), 'GhostlineHudSmall');
    }
  }
}
