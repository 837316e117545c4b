export namespace GapLabel {
  export const AHEAD: Color = Color('#7dffb0');
  export const BEHIND: Color = Color('#ff9d9d');
  export const SHOWN_SECONDS: float = 2.0;
}

/** Says for a moment how a split compares with the player's best. */
export class GapLabel extends Label {
  private _seconds_left: float = 0.0;

  constructor() {
    this.horizontal_alignment = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER;
    this.theme_type_variation = 'GhostlineHudTitle';
    this.add_theme_constant_override('outline_size', 8);
    this.add_theme_color_override('font_outline_color', Color.BLACK);
    this.anchor_right = 1.0;
    this.anchor_top = 0.14;
  }

  show_gap(_index: int, seconds: float): void {
    const gap: string = str(snappedf(absf(seconds), 0.01)).pad_decimals(2);
    this.text = seconds > 0.0 ? `${gap} s behind your best` : `${gap} s ahead of your best`;
    this.modulate = seconds > 0.0 ? GapLabel.BEHIND : GapLabel.AHEAD;
    this._seconds_left = GapLabel.SHOWN_SECONDS;
    this.visible = true;
  }

  _process(delta: float): void {
    this._seconds_left -= delta;
    this.visible = this._seconds_left > 0.0;
  }
}
