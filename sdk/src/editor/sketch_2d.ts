import { _Sketch } from './sketch';

export namespace _Sketch2D {
  export const FONT_SIZE: int = 32;
  /** The label is as tall as this share of its distance from the node. */
  export const LABEL_SHARE: float = 0.22;
}

/** Shows a sketch in the 2D viewport. */
@tool
export class _Sketch2D extends Node2D {
  private _sketch: _Sketch | null = null;

  present(sketch: _Sketch): void {
    this._sketch = sketch;
    this.z_index = RenderingServer.CANVAS_ITEM_Z_MAX;
    this.queue_redraw();
  }

  _draw(): void {
    const sketch = this._sketch;
    if (sketch === null || sketch.lines.is_empty() || this.global_transform.determinant() === 0.0) return;
    const world = this.global_transform.affine_inverse();
    const points = PackedVector2Array();
    for (const point of sketch.lines) points.append(Vector2(point.x, -point.y));
    const anchor = Vector2(sketch.label_position.x, -sketch.label_position.y);
    const zoom: float = (anchor.distance_to(this.global_position) * _Sketch2D.LABEL_SHARE) / _Sketch2D.FONT_SIZE;
    this.draw_set_transform_matrix(world);
    this.draw_multiline(points, sketch.color, zoom * 3.0);
    this.draw_multiline(points, sketch.color);
    const font = ThemeDB.fallback_font as Font;
    const left: int = HorizontalAlignment.HORIZONTAL_ALIGNMENT_LEFT;
    const corner = Vector2(font.get_string_size(sketch.label, left, -1.0, _Sketch2D.FONT_SIZE).x * -0.5, -10.0);
    this.draw_set_transform_matrix(gd.ops.mul(world, Transform2D(0.0, Vector2(zoom, zoom), 0.0, anchor)));
    this.draw_string_outline(font, corner, sketch.label, left, -1.0, _Sketch2D.FONT_SIZE, 8, Color.BLACK);
    this.draw_string(font, corner, sketch.label, left, -1.0, _Sketch2D.FONT_SIZE, sketch.color);
  }
}
