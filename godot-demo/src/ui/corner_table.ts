import { Widgets } from './widgets';

export namespace CornerTable {
  export const MARGIN: float = 12.0;
}

/** Names and figures in the corner of the screen, between races. */
export class CornerTable extends PanelContainer {
  private _rows: Control = Widgets.column(this);

  constructor() {
    this.theme_type_variation = 'GhostlineHudPanel';
    this.mouse_filter = Control.MOUSE_FILTER_IGNORE;
    this.position = Vector2(CornerTable.MARGIN, CornerTable.MARGIN);
    this.custom_minimum_size = Vector2(190.0, 0.0);
  }

  is_empty(): boolean {
    return this._rows.get_child_count() === 0;
  }

  begin(title: string): void {
    Widgets.clear(this._rows);
    Widgets.paragraph(this._rows, title, 'Caption');
  }

  add_row(who: string, figure: string): Control {
    const row = Widgets.row(this._rows);
    const racer = Widgets.label(row, who.strip_escapes(), 'GhostlineHudSmall');
    racer.size_flags_horizontal = Control.SIZE_EXPAND_FILL;
    racer.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS;
    Widgets.label(row, figure, 'GhostlineHudSmall');
    return row;
  }
}
