import { _Look } from './look';
import { _TapButton } from './tap_button';
import { _Words } from './words';

export namespace _Bar {
  export const WIDTH: float = 400.0;
  export const SIGNAL_BARS: int = 3;
  export const MAX_NOTICE_LINES: int = 6;
}

/** What is always on screen: the link's quality, the report button, and a notice when there is one. */
export class _Bar extends VBoxContainer {
  private row: BoxContainer = _Look.stack(this, false);
  status: _TapButton = new _TapButton(this.row, '');
  report: _TapButton = new _TapButton(this.row, 'Report');
  private notice_panel: PanelContainer = new PanelContainer();
  private notice: Label = _Look.label(this.notice_panel, '', _Look.TEXT);
  private quality: _Words.Quality = _Words.Quality.OFFLINE;

  constructor() {
    this.mouse_filter = Control.MOUSE_FILTER_IGNORE;
    this.status.theme_type_variation = 'Chip';
    this.report.theme_type_variation = 'Chip';
    // Wide enough for every usual text, so that the buttons stay under the finger.
    this.status.custom_minimum_size = Vector2(92.0, _Look.TOUCH_SIZE);
    this.report.custom_minimum_size = Vector2(80.0, _Look.TOUCH_SIZE);
    // An empty icon keeps the text clear of the signal bars.
    this.status.icon = ImageTexture.create_from_image(Image.create_empty(20, 1, false, Image.FORMAT_RGBA8));
    this.status.draw.connect(this.draw_signal_bars);
    this.notice.max_lines_visible = _Bar.MAX_NOTICE_LINES;
    this.notice_panel.mouse_filter = Control.MOUSE_FILTER_IGNORE;
    this.notice_panel.add_theme_stylebox_override('panel', _Look.outlined(Color(_Look.SURFACE, 0.9), _Look.FAIR));
    this.notice_panel.hide();
    this.add_child(this.notice_panel);
  }

  static color_of(shown: _Words.Quality): Color {
    if (shown === _Words.Quality.GOOD) return _Look.GOOD;
    if (shown === _Words.Quality.FAIR) return _Look.FAIR;
    return shown <= _Words.Quality.CONNECTING ? _Look.MUTED : _Look.POOR;
  }

  /** `column` is 0 for left, 1 for centre and 2 for right. */
  place(room: Vector2, column: int, is_low: boolean): void {
    const width: float = minf(room.x, _Bar.WIDTH);
    this.position = Vector2(((room.x - width) * column) / 2.0, 0.0);
    this.size = Vector2(width, room.y);
    this.alignment = is_low ? BoxContainer.ALIGNMENT_END : BoxContainer.ALIGNMENT_BEGIN;
    this.row.set('alignment', column);
    if (this.row.get_index() !== int(is_low)) this.move_child(this.row, int(is_low));
  }

  present(new_quality: _Words.Quality, notice_text: string): void {
    this.quality = new_quality;
    this.status.text = _Words.name_of(new_quality);
    this.notice.text = notice_text;
    this.notice_panel.visible = notice_text !== '';
  }

  private draw_signal_bars(): void {
    const color = _Bar.color_of(this.quality);
    for (const index of range(_Bar.SIGNAL_BARS)) {
      const height: float = 6.0 + 5.0 * index;
      const is_lit = index <= this.quality - _Words.Quality.POOR;
      const shape = Rect2(12.0 + 6.0 * index, this.status.size.y / 2.0 + 8.0 - height, 4.0, height);
      this.status.draw_rect(shape, Color(color, is_lit ? 1.0 : 0.35));
    }
  }
}
