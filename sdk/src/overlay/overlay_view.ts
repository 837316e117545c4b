import { _Bar } from './bar';
import { _Card } from './card';
import { _Look } from './look';
import { _ScreenFit } from './screen_fit';

/** The overlay's controls, scaled to the screen. It shows either the bar or the card. */
export class _OverlayView extends Control {
  report_asked = gd.signal<[note: string]>();
  rejoined = gd.signal();
  bar: _Bar = new _Bar();
  /** Only while it is open. */
  card: _Card | null = null;
  /** The instance of the game's control that had the focus when the card opened. */
  private focus_before: int = 0;

  constructor() {
    this.theme = _Look.theme();
    this.mouse_filter = Control.MOUSE_FILTER_IGNORE;
    this.texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR;
    this.layout_direction = Control.LAYOUT_DIRECTION_LTR;
    // A room or a name that happens to be one of the game's translation keys stays as it was typed.
    this.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED;
    this.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF;
    this.add_child(this.bar);
    this.bar.report.tapped.connect(() => this.report_asked.emit(''));
  }

  fit(screen: _ScreenFit, column: int, is_low: boolean): void {
    this.position = screen.area.position;
    this.scale = Vector2(screen.canvas_per_unit, screen.canvas_per_unit);
    const room = gd.ops.div(screen.area.size, screen.canvas_per_unit);
    // Godot draws glyphs for the viewport's scale alone, which would blur them.
    const font = (this.theme as Theme).default_font;
    if (font instanceof FontFile && !is_equal_approx(font.oversampling, screen.pixels_per_unit)) {
      font.oversampling = screen.pixels_per_unit;
    }
    this.bar.place(room, column, is_low);
    if (this.card !== null) this.card.place(room);
  }

  open_card(client: Node | null): void {
    if (this.card !== null) return;
    const focused = (this.get_viewport() as Viewport).gui_get_focus_owner();
    this.focus_before = focused === null ? 0 : focused.get_instance_id();
    const opened = new _Card();
    opened.form.edit(client);
    opened.form.applied.connect(this.on_applied);
    opened.close.tapped.connect(this.close_card);
    opened.report.tapped.connect(() => this.report_asked.emit(opened.note.text));
    this.add_child(opened);
    this.card = opened;
    this.bar.hide();
  }

  close_card(): void {
    if (this.card === null) return;
    this.card.hide();
    this.card.queue_free();
    this.card = null;
    this.bar.show();
    const before = instance_from_id(this.focus_before);
    if ((this.get_viewport() as Viewport).gui_get_focus_owner() !== null) return;
    if (before instanceof Control && before.is_visible_in_tree()) before.grab_focus();
  }

  private on_applied(): void {
    this.close_card();
    this.rejoined.emit();
  }
}
