import { _ScreenFit } from '../overlay/screen_fit';

export namespace _HudStyle {
  export const TITLE: string = 'GhostlineHudTitle';
  export const HEADLINE: string = 'GhostlineHudHeadline';
  export const SMALL: string = 'GhostlineHudSmall';
  export const CARD: string = 'GhostlineHudCard';
  export const PANEL: string = 'GhostlineHudPanel';
  export const NOTICE: string = 'GhostlineHudNotice';
  export const OWN_ROW: string = 'GhostlineHudOwnRow';
  export const QUIET_BUTTON: string = 'GhostlineHudQuietButton';
  /** Text is at least this large in the units of `_ScreenFit`, and the screen's shorter side holds this many ems. */
  export const LEAST_TEXT_UNITS: float = 16.0;
  export const LEAST_EMS: float = 21.0;
}

/**
 * The game's theme, fitted to the screen. It changes the sizes of fonts, since scaled text would blur, and adds what the
 * game has not said about the HUD's own type variations. Every other item comes from the game.
 */
export class _HudStyle extends RefCounted {
  theme: Theme = new Theme();
  /** The height of ordinary text in the canvas, which is the unit of the HUD's layout. */
  em: float;
  private game: Control;
  private growth: float;

  /** `themed` has the game's theme. */
  constructor(themed: Control, screen: _ScreenFit) {
    this.game = themed;
    const size: float = themed.get_theme_font_size('font_size', 'Label');
    const most: float = minf(screen.area.size.x, screen.area.size.y) / _HudStyle.LEAST_EMS;
    this.em = roundf(maxf(minf(maxf(size, _HudStyle.LEAST_TEXT_UNITS * screen.canvas_per_unit), most), 1.0));
    this.growth = this.em / size;
    this.theme.set_font_size('font_size', 'Label', int(this.em));
    this.theme.set_font_size(
      'font_size',
      'Button',
      roundi(themed.get_theme_font_size('font_size', 'Button') * this.growth),
    );
    this.theme.set_type_variation(_HudStyle.QUIET_BUTTON, 'Button');
    this.add_label(_HudStyle.TITLE, 1.6);
    this.add_label(_HudStyle.HEADLINE, 3.4);
    this.add_label(_HudStyle.SMALL, 0.85);
    this.add_panel(_HudStyle.CARD, 0.9);
    this.add_panel(_HudStyle.PANEL, 0.5);
    this.add_panel(_HudStyle.NOTICE, 0.6);
    this.add_own_row();
    this.outline_headline();
    this.theme.set_constant('separation', 'BoxContainer', roundi(0.4 * this.em));
    this.theme.set_constant('h_separation', 'HFlowContainer', roundi(0.4 * this.em));
  }

  /** Plain text: it reads no markup, and the HUD translates its own words itself. */
  static label(parent: Node, variation: string = ''): Label {
    const made = new Label();
    made.theme_type_variation = variation;
    parent.add_child(made);
    return made;
  }

  /** A line that is cut short where it does not fit. A name can pile accents up, so its height moves nothing. */
  static line(parent: Node, variation: string = ''): Label {
    const holder = new Control();
    holder.size_flags_horizontal = Control.SIZE_EXPAND_FILL;
    holder.mouse_filter = Control.MOUSE_FILTER_IGNORE;
    holder.clip_contents = true;
    parent.add_child(holder);
    const made = _HudStyle.label(holder, variation);
    made.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS;
    made.vertical_alignment = VerticalAlignment.VERTICAL_ALIGNMENT_CENTER;
    made.grow_vertical = Control.GROW_DIRECTION_BOTH;
    made.anchor_right = 1.0;
    made.anchor_bottom = 1.0;
    return made;
  }

  static paragraph(parent: Node, variation: string = ''): Label {
    const made = _HudStyle.label(parent, variation);
    made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART;
    return made;
  }

  /** A row or a column. Like a `panel`, it lets clicks and touches through to the game. */
  static stack(parent: Node, is_vertical: boolean): BoxContainer {
    const made = new BoxContainer();
    made.vertical = is_vertical;
    made.mouse_filter = Control.MOUSE_FILTER_IGNORE;
    parent.add_child(made);
    return made;
  }

  static panel(parent: Node, variation: string): PanelContainer {
    const made = new PanelContainer();
    made.theme_type_variation = variation;
    made.mouse_filter = Control.MOUSE_FILTER_IGNORE;
    parent.add_child(made);
    return made;
  }

  private add_label(variation: string, ems: float): void {
    const own: int = this.game.get_theme_font_size('font_size', variation);
    const is_own =
      own !== this.game.get_theme_font_size('font_size', 'Label') && own !== this.game.get_theme_default_font_size();
    this.theme.set_type_variation(variation, 'Label');
    this.theme.set_font_size('font_size', variation, maxi(1, roundi(is_own ? own * this.growth : ems * this.em)));
  }

  private add_panel(variation: string, padding_ems: float): void {
    const type: string = this.game.has_theme_stylebox('panel', variation) ? variation : 'PanelContainer';
    const box = (this.game.get_theme_stylebox('panel', type) as StyleBox).duplicate() as StyleBox;
    const padding: float = padding_ems * this.em;
    box.content_margin_left = maxf(box.get_margin(Side.SIDE_LEFT), padding);
    box.content_margin_right = maxf(box.get_margin(Side.SIDE_RIGHT), padding);
    box.content_margin_top = maxf(box.get_margin(Side.SIDE_TOP), 0.7 * padding);
    box.content_margin_bottom = maxf(box.get_margin(Side.SIDE_BOTTOM), 0.7 * padding);
    this.theme.set_type_variation(variation, 'PanelContainer');
    this.theme.set_stylebox('panel', variation, box);
  }

  /** A tint of the text's colour, which suits a light theme and a dark one. */
  private add_own_row(): void {
    this.theme.set_type_variation(_HudStyle.OWN_ROW, 'PanelContainer');
    if (this.game.has_theme_stylebox('panel', _HudStyle.OWN_ROW)) return;
    const tint = new StyleBoxFlat();
    tint.bg_color = Color(this.game.get_theme_color('font_color', 'Label'), 0.2);
    tint.set_corner_radius_all(roundi(0.25 * this.em));
    tint.expand_margin_left = 0.25 * this.em;
    tint.expand_margin_right = 0.25 * this.em;
    this.theme.set_stylebox('panel', _HudStyle.OWN_ROW, tint);
  }

  /** It has no panel, and must be read over any level. */
  private outline_headline(): void {
    const own: int = this.game.get_theme_constant('outline_size', _HudStyle.HEADLINE);
    this.theme.set_constant('outline_size', _HudStyle.HEADLINE, roundi(own > 0 ? own * this.growth : 0.6 * this.em));
    if (own > 0) return;
    const is_light: boolean = this.game.get_theme_color('font_color', 'Label').get_luminance() > 0.5;
    this.theme.set_color('font_outline_color', _HudStyle.HEADLINE, is_light ? Color.BLACK : Color.WHITE);
  }
}
