import { _HudButton } from './hud_button';
import { _HudStyle } from './hud_style';

export namespace _HudRow {
  /** What one row says. */
  export class Line extends RefCounted {
    place: string = '';
    title: string;
    detail: string = '';
    note: string;
    /** The title of the row's button, or "" for none. */
    action: string = '';
    racer_id: int = 0;
    is_own: boolean = false;
    is_heading: boolean = false;

    constructor(left: string, right: string) {
      this.title = left;
      this.note = right;
    }
  }
}

/** One row of a list of racers. Rows are filled anew and not made anew, so that a button keeps the focus. */
export class _HudRow extends PanelContainer {
  racer_id: int = 0;
  button: _HudButton;
  private place: Label;
  private title: Label;
  private detail: Label;
  private note: Label;

  constructor(parent: Node, variation: string) {
    this.theme_type_variation = _HudStyle.OWN_ROW;
    this.mouse_filter = Control.MOUSE_FILTER_IGNORE;
    const cells = _HudStyle.stack(this, false);
    this.place = _HudStyle.label(cells, variation);
    this.title = _HudStyle.line(cells, variation);
    this.detail = _HudStyle.label(cells, _HudStyle.SMALL);
    this.detail.modulate = Color(Color.WHITE, 0.7);
    this.note = _HudStyle.label(cells, variation);
    this.button = new _HudButton(cells, _HudStyle.QUIET_BUTTON);
    this.note.horizontal_alignment = HorizontalAlignment.HORIZONTAL_ALIGNMENT_RIGHT;
    parent.add_child(this);
  }

  /** Shows `lines` in `rows`, and hides the other rows. */
  static fill(rows: _HudRow[], lines: _HudRow.Line[], em: float, place_ems: float, note_ems: float): void {
    for (const index of range(rows.size())) {
      rows[index].visible = index < lines.size();
      if (index < lines.size()) rows[index].present(lines[index], em, place_ems, note_ems);
    }
  }

  present(line: _HudRow.Line, em: float, place_ems: float, note_ems: float): void {
    this.racer_id = line.racer_id;
    this.self_modulate = line.is_own ? Color.WHITE : Color.TRANSPARENT;
    this.modulate = Color(Color.WHITE, line.is_heading ? 0.7 : 1.0);
    // An empty label is taller than one with text.
    this.place.text = line.place.rpad(1);
    this.place.visible = place_ems > 0.0;
    this.place.custom_minimum_size = Vector2(place_ems * em, 0.0);
    this.title.text = line.title;
    this.detail.text = line.detail;
    this.detail.visible = line.detail !== '';
    this.note.text = line.note.rpad(1);
    this.note.custom_minimum_size = Vector2(note_ems * em, 0.0);
    this.button.offer(line.action, 2.2 * em);
  }
}
