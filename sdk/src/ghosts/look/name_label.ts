import { _Job } from '../../work/job';

export namespace _NameLabel {
  export const NODE_NAME: string = 'GhostName';
  export const MAX_CHARACTERS: int = 24;
  export const RANGE_METERS: float = 80.0;
  export const WIDTH_PIXELS: float = 400.0;
  /** Label3D's own. */
  export const FONT_SIZE_3D: int = 32;
  export const OUTLINE_3D: int = 8;
  export const OUTLINE_2D: int = 4;
}

/** The racer's name above a default ghost. Neither kind of label reads markup. */
export class _NameLabel extends RefCounted {
  /** The first text in a size, and the first with an outline, each take milliseconds. This meets them one by one. */
  load_font(flat: boolean, job: _Job): void {
    const size: int = flat ? ThemeDB.fallback_font_size : _NameLabel.FONT_SIZE_3D;
    const outline: int = flat ? _NameLabel.OUTLINE_2D : _NameLabel.OUTLINE_3D;
    job.each([Vector2i(size, 0), Vector2i(size, outline)], this.load_size);
    job.add(this.shape_text.bind(size));
  }

  private load_size(size: Vector2i): void {
    const text_server = TextServerManager.get_primary_interface() as TextServer;
    for (const face of (ThemeDB.fallback_font as Font).get_rids()) text_server.font_get_glyph_size(face, size, 1);
  }

  private shape_text(size: int): void {
    (ThemeDB.fallback_font as Font).get_string_size('Ghost', HorizontalAlignment.HORIZONTAL_ALIGNMENT_LEFT, -1.0, size);
  }

  static above_3d(bounds: AABB, ghost: Node3D, near_meters: float): Label3D {
    const label = new Label3D();
    label.name = _NameLabel.NODE_NAME;
    label.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED;
    label.billboard = BaseMaterial3D.BILLBOARD_ENABLED;
    label.fixed_size = true;
    label.pixel_size = 0.0011;
    label.outline_size = _NameLabel.OUTLINE_3D;
    label.vertical_alignment = VerticalAlignment.VERTICAL_ALIGNMENT_BOTTOM;
    label.visibility_range_begin = near_meters;
    label.visibility_range_end = _NameLabel.RANGE_METERS;
    const top: Transform3D = Transform3D(Basis.IDENTITY, Vector3(0.0, bounds.end.y + 0.2, 0.0));
    label.transform = gd.ops.mul(ghost.transform.affine_inverse(), top);
    return label;
  }

  /** It is placed in the world, so that a mirrored ghost does not mirror it. See `offset_2d`. */
  static above_2d(): Label {
    const label = new Label();
    label.name = _NameLabel.NODE_NAME;
    label.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED;
    label.top_level = true;
    label.size = Vector2(_NameLabel.WIDTH_PIXELS, 24.0);
    label.horizontal_alignment = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER;
    label.add_theme_constant_override('outline_size', _NameLabel.OUTLINE_2D);
    label.add_theme_color_override('font_outline_color', Color.BLACK);
    return label;
  }

  /** Scales a 2D label to suit the racer, and gives its place relative to the ghost. */
  static offset_2d(label: Label, bounds: AABB): Vector2 {
    const scale: float = clampf(bounds.size.y / 64.0, 0.4, 2.0);
    label.scale = Vector2(scale, scale);
    return Vector2((-scale * _NameLabel.WIDTH_PIXELS) / 2.0, bounds.position.y - 26.0 * scale);
  }

  /** One short line, whatever the name holds. */
  static text_for(racer_name: string, away: boolean): string {
    let text: string = racer_name.strip_escapes();
    for (const line_break of PackedInt32Array([0x85, 0x2028, 0x2029])) text = text.replace(char(line_break), ' ');
    // A mark that reverses the direction of text would also reverse what follows the name.
    for (const mark of PackedInt32Array([0x202d, 0x202e])) text = text.replace(char(mark), '');
    if (text.length() > _NameLabel.MAX_CHARACTERS) text = `${text.left(_NameLabel.MAX_CHARACTERS - 1)}…`;
    return away ? `${text} (away)` : text;
  }
}
