import { Palette } from './palette';
import { Widgets } from './widgets';

/** Big words in the middle of the screen, and a line of trouble at its foot. */
export class Announcer extends Control {
  private _headline_seconds: float = 0.0;
  private _notice_seconds: float = 0.0;
  private _notice_panel: PanelContainer = new PanelContainer();
  @onready private _headline: Label = Widgets.label(this, '', 'Headline');
  @onready private _notice: Label = Widgets.paragraph(this._notice_panel, '');

  _ready(): void {
    Widgets.cover(this);
    this._headline.set_anchors_and_offsets_preset(Control.PRESET_TOP_WIDE, Control.PRESET_MODE_MINSIZE);
    this._headline.offset_top = 130.0;
    this._headline.set('pivot_offset_ratio', Vector2(0.5, 0.5));
    this._headline.horizontal_alignment = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER;
    this._notice.horizontal_alignment = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER;
    this._notice_panel.theme_type_variation = 'Alert';
    this.add_child(this._notice_panel);
    this._notice_panel.set_anchors_preset(Control.PRESET_CENTER_BOTTOM);
    this._notice_panel.grow_vertical = Control.GROW_DIRECTION_BEGIN;
    this._notice_panel.offset_left = -250.0;
    this._notice_panel.offset_right = 250.0;
    this._notice_panel.offset_top = -20.0;
    this._notice_panel.offset_bottom = -20.0;
  }

  _process(delta: float): void {
    this._headline_seconds -= delta;
    this._notice_seconds -= delta;
    this._headline.visible = this._headline_seconds > 0.0;
    this._notice_panel.visible = this._notice_seconds > 0.0;
    if (!this._headline.visible) return;
    this._headline.modulate = Color(Palette.PAPER, minf(this._headline_seconds * 4.0, 1.0));
    this._headline.scale = this._headline.scale.lerp(Vector2.ONE, 1.0 - exp(-12.0 * delta));
  }

  announce(text: string, seconds: float): void {
    if (text !== this._headline.text) this._headline.scale = Vector2(1.5, 1.5);
    this._headline.text = text;
    this._headline_seconds = seconds;
  }

  warn(text: string, seconds: float): void {
    this._notice.text = text;
    this._notice_seconds = seconds;
  }
}
