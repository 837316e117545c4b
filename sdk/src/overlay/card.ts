import { GhostlineStats } from '../data/ghostline_stats';
import { _Bar } from './bar';
import { _Look } from './look';
import { _Report } from './report';
import { _SettingsForm } from './settings_form';
import { _TapButton } from './tap_button';
import { _Words } from './words';

export namespace _Card {
  export const ONE_COLUMN_WIDTH: float = 440.0;
  export const TWO_COLUMN_WIDTH: float = 740.0;
  /** The panel's padding and the heading. */
  export const FRAME_HEIGHT: float = 80.0;
}

/** What a tap on the link's quality opens: the figures, a report with a note, and the settings. */
export class _Card extends PanelContainer {
  close: _TapButton;
  report: _TapButton;
  note: LineEdit = new LineEdit();
  form: _SettingsForm = new _SettingsForm();
  private heading: Label;
  private figures: Label[] = [];
  private trouble: Label;
  private receipt: Label;
  private columns: BoxContainer;

  constructor() {
    const page = _Look.stack(this, true);
    const top = _Look.stack(page, false);
    this.heading = _Look.label(top, '', _Look.TEXT);
    this.heading.add_theme_font_size_override('font_size', 20);
    this.close = new _TapButton(top, 'Close');
    const scroll = new ScrollContainer();
    scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED;
    scroll.size_flags_vertical = Control.SIZE_EXPAND_FILL;
    scroll.follow_focus = true;
    page.add_child(scroll);
    this.columns = _Look.stack(scroll, true);
    this.columns.add_theme_constant_override('separation', 3 * _Look.GAP);

    const link = _Look.stack(this.columns, true);
    const figure_row = _Look.stack(link, false);
    for (const title of ['Round trip', 'Clock error', 'Ghost delay', 'Backlog']) this.add_figure(figure_row, title);
    this.trouble = _Look.label(link, '', _Look.FAIR);
    const report_row = _Look.stack(link, false);
    this.note.set('placeholder_text', 'What happened?');
    this.note.max_length = _Report.MAX_NOTE_LENGTH;
    _SettingsForm.add_field(report_row, this.note);
    this.report = new _TapButton(report_row, 'Send report');
    this.receipt = _Look.label(link, '', _Look.MUTED);
    this.columns.add_child(this.form);
  }

  place(room: Vector2): void {
    this.columns.vertical = room.x < room.y || room.x < 1.5 * _Card.ONE_COLUMN_WIDTH;
    const width: float = minf(room.x, this.columns.vertical ? _Card.ONE_COLUMN_WIDTH : _Card.TWO_COLUMN_WIDTH);
    this.size = Vector2(width, minf(room.y, this.columns.get_combined_minimum_size().y + _Card.FRAME_HEIGHT));
    this.position = Vector2((room.x - width) / 2.0, 0.0);
  }

  present(quality: _Words.Quality, stats: GhostlineStats, trouble_text: string, receipt_text: string): void {
    this.heading.text = `Link: ${_Words.name_of(quality)}`;
    this.heading.add_theme_color_override('font_color', _Bar.color_of(quality));
    const seconds: float[] = [
      stats.round_trip_seconds,
      stats.clock_error_seconds,
      stats.ghost_delay_seconds,
      stats.backlog_seconds,
    ];
    for (const index of range(seconds.size())) {
      this.figures[index].text = _Words.milliseconds(quality > _Words.Quality.CONNECTING ? seconds[index] : INF);
    }
    this.trouble.text = trouble_text;
    this.trouble.visible = trouble_text !== '';
    this.receipt.text = receipt_text;
  }

  private add_figure(parent: Node, title: string): void {
    const cell = _Look.stack(parent, true);
    cell.add_theme_constant_override('separation', 0);
    _Look.label(cell, title, _Look.MUTED).add_theme_font_size_override('font_size', 13);
    this.figures.append(_Look.label(cell, '', _Look.TEXT));
  }
}
