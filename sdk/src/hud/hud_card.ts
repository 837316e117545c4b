import { _HudButton } from './hud_button';
import { _HudModel } from './hud_model';
import { _HudPage } from './hud_page';
import { _HudRow } from './hud_row';
import { _HudStyle } from './hud_style';
import { _HudWords } from './hud_words';

export namespace _HudCard {
  export const WIDTH_EMS: float = 28.0;
  export const MOST_ROWS: int = 16;
  /** The key that presses a button is often the one that a racer still holds at the finish. */
  export const FOCUS_DELAY_SECONDS: float = 0.6;
}

/** The card that shows between races. A list that does not fit is paged, which suits a finger, a key and a stick alike. */
export class _HudCard extends CenterContainer {
  removal_asked = gd.signal<[racer_id: int]>();
  /** It wants to be presented again. */
  turned = gd.signal();
  action: _HudPage.Action = _HudPage.Action.NONE;
  main: _HudButton;
  start: _HudButton;
  leave: _HudButton;
  private more: _HudButton;
  private panel: PanelContainer;
  private top: BoxContainer;
  private title: Label;
  private caption: Label;
  private list: BoxContainer;
  private buttons: HFlowContainer = new HFlowContainer();
  private heading: _HudRow;
  private rows: _HudRow[] = [];
  private screen: _HudModel.Screen = _HudModel.Screen.NOTHING;
  private page_index: int = 0;
  private doubted_id: int = 0;
  private focus_at: float = 0.0;

  constructor() {
    this.mouse_filter = Control.MOUSE_FILTER_IGNORE;
    this.panel = _HudStyle.panel(this, _HudStyle.CARD);
    const column = _HudStyle.stack(this.panel, true);
    this.top = _HudStyle.stack(column, false);
    this.title = _HudStyle.line(this.top, _HudStyle.TITLE);
    this.more = new _HudButton(this.top, _HudStyle.QUIET_BUTTON);
    this.more.pressed.connect(this.turn_page);
    this.list = _HudStyle.stack(column, true);
    this.list.add_theme_constant_override('separation', 2);
    this.heading = new _HudRow(this.list, _HudStyle.SMALL);
    for (const index of range(_HudCard.MOST_ROWS)) {
      this.rows.append(new _HudRow(this.list, ''));
      this.rows[index].button.pressed.connect(this.on_remove.bind(index));
    }
    this.caption = _HudStyle.paragraph(column, _HudStyle.SMALL);
    column.add_child(this.buttons);
    this.main = new _HudButton(this.buttons);
    this.start = new _HudButton(this.buttons);
    this.leave = new _HudButton(this.buttons, _HudStyle.QUIET_BUTTON);
    for (const button of this.buttons.get_children()) button.set('size_flags_horizontal', Control.SIZE_EXPAND_FILL);
  }

  present(model: _HudModel, em: float, area: Vector2, now: float): void {
    if (model.screen() !== this.screen) this.open(model.screen(), now);
    const page = new _HudPage(model, this.doubted_id);
    this.action = page.action;
    this.title.text = page.title;
    this.caption.text = page.caption;
    this.caption.visible = page.caption !== '';
    this.main.offer(page.action_title(), 2.6 * em);
    this.start.offer(page.can_start ? _HudWords.say('Start') : '', 2.6 * em);
    this.leave.offer(model.can_leave ? _HudWords.say('Leave') : '', 2.6 * em);
    this.buttons.visible = this.main.visible || this.start.visible || this.leave.visible;
    this.list.visible = !page.lines.is_empty();
    this.panel.custom_minimum_size = Vector2(minf(area.x, _HudCard.WIDTH_EMS * em), 0.0);
    this.heading.visible = page.heading !== null;
    if (page.heading !== null) this.heading.present(page.heading, em, 0.0, 4.2);
    this.top.custom_minimum_size = Vector2(0.0, maxf(2.3 * em, this.more.get_minimum_size().y));
    this.show_rows(page, this.make_room(page, em, area.y), em);
  }

  close(): void {
    this.screen = _HudModel.Screen.NOTHING;
  }

  /** Due in every frame. It takes the focus from none of the game's controls, and never offers to leave unasked. */
  keep_focus(now: float): void {
    if (now < this.focus_at || (this.get_viewport() as Viewport).gui_get_focus_owner() !== null) return;
    if (this.main.visible) this.main.grab_focus();
    else if (this.start.visible) this.start.grab_focus();
  }

  /** With no main button, a player may be running about with the arrow keys. Tab and the D-pad still reach the others. */
  _unhandled_input(event: InputEvent): void {
    if (!this.is_visible_in_tree() || (this.get_viewport() as Viewport).gui_get_focus_owner() !== null) return;
    const is_pad: boolean =
      event instanceof InputEventJoypadButton && (event.is_action('ui_down') || event.is_action('ui_up'));
    if (!event.is_pressed() || !(is_pad || event.is_action('ui_focus_next'))) return;
    for (const button of this.find_children('*', 'Button', true, false)) {
      if (!(button as Button).is_visible_in_tree()) continue;
      (button as Button).grab_focus();
      return;
    }
  }

  private open(screen: _HudModel.Screen, now: float): void {
    this.focus_at = this.screen === _HudModel.Screen.NOTHING ? now + _HudCard.FOCUS_DELAY_SECONDS : now;
    this.screen = screen;
    this.page_index = 0;
    this.doubted_id = 0;
  }

  /** Returns how many rows fit. It goes by sizes and hides nothing, since a hidden button loses the focus. */
  private make_room(page: _HudPage, em: float, height: float): int {
    if (page.lines.is_empty()) return 1;
    const others: float = this.panel.get_combined_minimum_size().y - this.list.get_combined_minimum_size().y;
    const text_height: float = (this.list.get_theme_font('font', 'Label') as Font).get_height(int(em)) + 0.25 * em;
    const button_height: float = maxf(2.2 * em, this.more.get_minimum_size().y);
    const heading_height: float = page.heading === null ? 0.0 : text_height;
    const room: float = height - others - heading_height;
    let tall_rows: int = 0;
    for (const line of page.lines) tall_rows += int(line.action !== '');
    let used: float = 0.0;
    let count: int = 0;
    while (count < mini(page.lines.size(), _HudCard.MOST_ROWS)) {
      const next: float = count < tall_rows ? button_height + 2.0 : text_height;
      if (count > 0 && used + next > room) break;
      used += next;
      count += 1;
    }
    // Every page is as tall, so that the button which turns them stays under the finger.
    this.list.custom_minimum_size = Vector2(0.0, count < page.lines.size() ? used + heading_height : 0.0);
    return maxi(count, 1);
  }

  private show_rows(page: _HudPage, count: int, em: float): void {
    const pages: int = maxi(1, ceili(float(page.lines.size()) / count));
    const shown: int = this.page_index % pages;
    const lines: _HudRow.Line[] = [];
    lines.assign(page.lines.slice(shown * count, (shown + 1) * count));
    _HudRow.fill(this.rows, lines, em, page.has_places ? 1.3 : 0.0, page.has_places ? 4.2 : 0.0);
    this.more.offer(pages > 1 ? _HudWords.say('Page {page}/{pages}', { page: shown + 1, pages: pages }) : '', 2.2 * em);
  }

  private turn_page(): void {
    this.page_index += 1;
    this.turned.emit();
  }

  /** It takes two presses on the same racer, since the rows shift as people come and go. */
  private on_remove(row: int): void {
    const id: int = this.rows[row].racer_id;
    if (id === this.doubted_id) this.removal_asked.emit(id);
    this.doubted_id = id === this.doubted_id ? 0 : id;
    this.turned.emit();
  }
}
