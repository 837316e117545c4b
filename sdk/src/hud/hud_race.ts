import { GhostlineStanding } from '../data/ghostline_standing';
import { _Session } from '../session/session';
import { _HudButton } from './hud_button';
import { _HudModel } from './hud_model';
import { _HudRow } from './hud_row';
import { _HudStyle } from './hud_style';
import { _HudWords } from './hud_words';

export namespace _HudRace {
  export const MOST_STANDINGS: int = 8;
  /** The standings take no more of the screen's height, so that they leave the thumbs alone. */
  export const STANDINGS_SHARE: float = 0.5;
  export const COUNTED_SECONDS: float = 9.0;
}

/** What is drawn over a countdown and a race: clock and splits, standings, and big words. */
export class _HudRace extends Control {
  respawn: _HudButton;
  private left: PanelContainer;
  private right: PanelContainer;
  private clock: Label;
  private progress: Label;
  private cut_off: Label;
  private headline: Label;
  private splits: _HudRow[] = [];
  private standings: _HudRow[] = [];
  private shown_gates: int = -1;

  constructor() {
    this.mouse_filter = Control.MOUSE_FILTER_IGNORE;
    const top = _HudStyle.stack(this, false);
    top.set_anchors_preset(Control.PRESET_TOP_WIDE);
    const side = _HudStyle.stack(top, true);
    side.size_flags_horizontal = Control.SIZE_EXPAND;
    this.left = _HudStyle.panel(side, _HudStyle.PANEL);
    const own = _HudRace.column_on(this.left);
    this.clock = _HudStyle.label(own, _HudStyle.TITLE);
    this.progress = _HudStyle.label(own, _HudStyle.SMALL);
    for (const _index of range(_HudModel.SPLITS_KEPT)) this.splits.append(new _HudRow(own, _HudStyle.SMALL));
    this.respawn = new _HudButton(side, _HudStyle.QUIET_BUTTON);
    // The keys and the stick are busy with the racer.
    this.respawn.focus_mode = Control.FOCUS_NONE;
    this.respawn.size_flags_horizontal = Control.SIZE_SHRINK_BEGIN;

    this.right = _HudStyle.panel(top, _HudStyle.PANEL);
    this.right.size_flags_vertical = Control.SIZE_SHRINK_BEGIN;
    const field = _HudRace.column_on(this.right);
    for (const _index of range(_HudRace.MOST_STANDINGS)) this.standings.append(new _HudRow(field, _HudStyle.SMALL));
    this.cut_off = _HudStyle.paragraph(field, _HudStyle.SMALL);

    this.headline = _HudStyle.paragraph(this, _HudStyle.HEADLINE);
    this.headline.horizontal_alignment = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER;
    this.headline.anchor_right = 1.0;
  }

  /** Due after each of the client's signals. */
  present(model: _HudModel, em: float, area: Vector2): void {
    this.left.custom_minimum_size = Vector2(8.5 * em, 0.0);
    this.right.custom_minimum_size = Vector2(clampf(area.x - 11.0 * em, 8.0 * em, 12.0 * em), 0.0);
    this.headline.offset_top = area.y * (area.y > area.x ? 0.33 : 0.2);
    this.headline.offset_bottom = this.headline.offset_top;
    this.respawn.offer(model.can_respawn && model.is_racing() ? _HudWords.say('Respawn') : '', 2.4 * em);
    const lines: _HudRow.Line[] = [];
    for (const index of range(model.split_gates.size())) {
      const gate: string = _HudWords.say('Gate {gate}', { gate: model.split_gates[index] + 1 });
      lines.append(new _HudRow.Line(gate, _HudWords.clock(model.split_seconds[index])));
    }
    _HudRow.fill(this.splits, lines, em, 0.0, 0.0);
    const fitting: int = floori((_HudRace.STANDINGS_SHARE * area.y) / (1.25 * em));
    const rivals = this.lines_of(model.rivals(), model.own_id(), clampi(fitting, 3, _HudRace.MOST_STANDINGS));
    _HudRow.fill(this.standings, rivals, em, 1.0, 0.0);
    this.right.visible = !rivals.is_empty();
    this.shown_gates = -1;
  }

  /** Due in every frame, so it changes only what runs with the clock. */
  tick(model: _HudModel, now: float): void {
    const seconds: float = model.race_seconds(now);
    this.clock.text = _HudWords.clock(seconds);
    const is_counting: boolean = seconds < 0.0 && seconds > -_HudRace.COUNTED_SECONDS && !model.is_racing();
    this.headline.visible = is_counting || now < model.headline_until;
    if (this.headline.visible) this.headline.text = is_counting ? str(ceili(-seconds)) : model.headline;
    this.cut_off.visible = now < model.cut_off_at && model.cut_off_at !== INF;
    if (this.cut_off.visible)
      this.cut_off.text = _HudWords.say('The race ends in {seconds} s', { seconds: ceili(model.cut_off_at - now) });
    const gates = (model.session as _Session).race.gates;
    if (gates.passed === this.shown_gates) return;
    this.shown_gates = gates.passed;
    this.progress.text = this.progress_of(model, gates.passed, gates.gates_per_lap());
  }

  private progress_of(model: _HudModel, passed: int, gates: int): string {
    if (model.is_watching()) return _HudWords.say('Watching');
    const next: int = mini(passed, gates * model.laps - 1);
    const gate: string = _HudWords.say('Gate {gate}/{gates}', { gate: (next % gates) + 1, gates: gates });
    if (model.laps === 1) return gate;
    return `${_HudWords.say('Lap {lap}/{laps}', { lap: floori(float(next) / gates) + 1, laps: model.laps })}   ${gate}`;
  }

  /** The leaders. A racer who is further back than fits sees itself and the one ahead of it last. */
  private lines_of(rivals: GhostlineStanding[], own_id: int, count: int): _HudRow.Line[] {
    let own_index: int = 0;
    for (const at of range(rivals.size())) {
      if (rivals[at].racer_id === own_id) own_index = at;
    }
    const lines: _HudRow.Line[] = [];
    for (const row of range(mini(count, rivals.size()))) {
      const skipped: int = row < count - 2 ? 0 : maxi(0, own_index - count + 1);
      const standing = rivals[row + skipped];
      const line = new _HudRow.Line(_HudWords.plain(standing.name), _HudWords.gap_of(standing));
      line.place = str(standing.place);
      line.is_own = standing.racer_id === own_id;
      lines.append(line);
    }
    return lines;
  }

  private static column_on(panel: Control): BoxContainer {
    const column = _HudStyle.stack(panel, true);
    column.add_theme_constant_override('separation', 0);
    return column;
  }
}
