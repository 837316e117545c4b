import { _ScreenFit } from '../overlay/screen_fit';
import { _Session } from '../session/session';
import { _HudCard } from './hud_card';
import { _HudModel } from './hud_model';
import { _HudRace } from './hud_race';
import { _HudStyle } from './hud_style';
import { _HudWords } from './hud_words';

export namespace _HudView {
  export const NOTICE_EMS: float = 26.0;
  /** The height of the playtester's overlay, in its own units. */
  export const OVERLAY_UNITS: float = 56.0;
}

/** The HUD's controls. This one has the game's theme, and the frame in it has that theme fitted to the screen. */
export class _HudView extends Control {
  /** None of the game's controls, such as a chat box, has taken it. */
  input_left_over = gd.signal<[event: InputEvent]>();
  card: _HudCard = new _HudCard();
  race: _HudRace = new _HudRace();
  /** The card starts below the overlay. So do the panels on an upright screen, where it has no room between them. */
  is_under_overlay: boolean = false;
  private frame: Control = new Control();
  private notice_panel: PanelContainer;
  private notice: Label;
  private screen: _HudModel.Screen = _HudModel.Screen.NOTHING;
  private area: Rect2 = Rect2();
  private card_size: Vector2 = Vector2.ZERO;
  private em: float = 16.0;
  private is_fitted: boolean = false;
  private is_presented: boolean = false;
  /** Text that wraps knows its height only once it has been laid out, so a card is presented again a frame later. */
  private is_card_settled: boolean = true;

  constructor() {
    this.mouse_filter = Control.MOUSE_FILTER_IGNORE;
    this.set_anchors_preset(Control.PRESET_FULL_RECT);
    // A name that happens to be one of the game's translation keys stays as it was typed.
    this.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED;
    this.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF;
    this.process_mode = Node.PROCESS_MODE_ALWAYS;
    _HudView.cover(this, this.frame);
    _HudView.cover(this.frame, this.race);
    _HudView.cover(this.frame, this.card);
    this.race.hide();
    this.card.hide();
    const foot = _HudStyle.stack(this.frame, true);
    foot.set_anchors_preset(Control.PRESET_FULL_RECT);
    foot.alignment = BoxContainer.ALIGNMENT_END;
    this.notice_panel = _HudStyle.panel(foot, _HudStyle.NOTICE);
    this.notice_panel.size_flags_horizontal = Control.SIZE_SHRINK_CENTER;
    this.notice_panel.hide();
    this.notice = _HudStyle.paragraph(this.notice_panel);
    this.notice.horizontal_alignment = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER;
    this.card.turned.connect(this.outdate);
  }

  _notification(what: int): void {
    const is_restyled: boolean = what === Control.NOTIFICATION_THEME_CHANGED || what === Control.NOTIFICATION_RESIZED;
    if (is_restyled || what === Node.NOTIFICATION_TRANSLATION_CHANGED) this.is_fitted = false;
  }

  _unhandled_input(event: InputEvent): void {
    this.input_left_over.emit(event);
  }

  /** The model has changed. */
  outdate(): void {
    this.is_presented = false;
  }

  is_outdated(): boolean {
    return !this.is_presented || !this.is_fitted;
  }

  /** Once a frame. */
  update(model: _HudModel, now: float): void {
    const screen = model.screen();
    // One who watches is told of no countdown.
    if (screen === _HudModel.Screen.RACE && !model.results.is_empty()) model.clear();
    if (this.is_outdated() || screen !== this.screen) this.present(model, screen, now);
    else if (!this.is_card_settled) {
      this.is_card_settled = true;
      this.card.present(model, this.em, this.card_size, now);
    }
    if (this.race.visible) this.race.tick(model, now);
    else if (this.card.is_visible_in_tree()) this.card.keep_focus(now);
    const is_down: boolean = model.session !== null && model.session.connection() === _Session.Connection.RECONNECTING;
    this.notice_panel.visible = is_down || now < model.notice_until;
    if (!this.notice_panel.visible) return;
    if (now < model.notice_until) this.notice.text = model.notice;
    else if (model.is_racing()) this.notice.text = _HudWords.say('Reconnecting… Keep going: your gates still count.');
    else this.notice.text = _HudWords.say('Reconnecting…');
  }

  private present(model: _HudModel, screen: _HudModel.Screen, now: float): void {
    if (!this.is_fitted) this.fit();
    this.is_presented = true;
    this.screen = screen;
    this.race.visible = screen === _HudModel.Screen.RACE;
    this.card.visible = !this.race.visible && screen !== _HudModel.Screen.NOTHING;
    this.is_card_settled = !this.card.visible;
    if (this.race.visible) this.race.present(model, this.em, this.area.size);
    if (this.card.visible) this.card.present(model, this.em, this.card_size, now);
    else this.card.close();
  }

  private fit(): void {
    const screen = _ScreenFit.of(this.get_viewport() as Viewport);
    const style = new _HudStyle(this, screen);
    this.is_fitted = true;
    this.frame.theme = style.theme;
    this.em = style.em;
    this.area = screen.area;
    const covered: float = this.is_under_overlay ? _HudView.OVERLAY_UNITS * screen.canvas_per_unit : 0.0;
    this.race.offset_top = this.area.size.x < this.area.size.y ? covered : 0.0;
    this.card.offset_top = covered;
    this.card_size = Vector2(this.area.size.x, this.area.size.y - covered);
    const canvas: Vector2 = this.get_viewport_rect().size;
    const margins = Vector2(this.area.position.x, canvas.x - this.area.end.x);
    // In a language that is written from the right, Godot mirrors the offsets, and a phone's notch stays where it is.
    this.frame.offset_left = this.is_layout_rtl() ? margins.y : margins.x;
    this.frame.offset_right = this.is_layout_rtl() ? -margins.x : -margins.y;
    this.frame.offset_top = this.area.position.y;
    this.frame.offset_bottom = this.area.end.y - canvas.y;
    this.notice_panel.custom_minimum_size = Vector2(minf(this.area.size.x, _HudView.NOTICE_EMS * this.em), 0.0);
  }

  private static cover(parent: Control, child: Control): void {
    child.mouse_filter = Control.MOUSE_FILTER_IGNORE;
    child.set_anchors_preset(Control.PRESET_FULL_RECT);
    parent.add_child(child);
  }
}
