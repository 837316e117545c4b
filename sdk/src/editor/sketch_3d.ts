import { _Sketch } from './sketch';

export namespace _Sketch3D {
  /** A line's radius, as a share of half the height of what it outlines. */
  export const ROD_SHARE: float = 0.025;
}

/** Shows a sketch in the 3D viewport. */
@tool
export class _Sketch3D extends MeshInstance3D {
  private _label = new Label3D();

  constructor() {
    this.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF;
    this.gi_mode = GeometryInstance3D.GI_MODE_DISABLED;
    this._label.billboard = BaseMaterial3D.BILLBOARD_ENABLED;
    this._label.vertical_alignment = VerticalAlignment.VERTICAL_ALIGNMENT_BOTTOM;
    this._label.fixed_size = true;
    this._label.pixel_size = 0.0016;
    this._label.top_level = true;
    this.add_child(this._label);
  }

  present(sketch: _Sketch): void {
    this._label.text = sketch.label;
    this._label.modulate = sketch.color;
    this._label.position = sketch.label_position;
    const drawn = new ImmediateMesh();
    this.add_surface(drawn, Mesh.PRIMITIVE_LINES, sketch.lines, sketch.color);
    const radius: float = sketch.label_position.distance_to(this.global_position) * _Sketch3D.ROD_SHARE;
    this.add_surface(drawn, Mesh.PRIMITIVE_TRIANGLES, _Sketch3D.rods(sketch.lines, radius), sketch.color);
    const corners = PackedVector3Array();
    for (const corner of PackedInt32Array([0, 1, 2, 0, 2, 3])) {
      if (!sketch.pane.is_empty()) corners.append(sketch.pane.get(corner));
    }
    this.add_surface(drawn, Mesh.PRIMITIVE_TRIANGLES, corners, Color(sketch.color, 0.14));
    this.mesh = drawn;
  }

  /** A line is one pixel wide, so each also gets two crossed strips. */
  private static rods(lines: PackedVector3Array, radius: float): PackedVector3Array {
    const corners = PackedVector3Array();
    for (const first of range(0, lines.size(), 2)) {
      const from = lines.get(first);
      const to = lines.get(first + 1);
      const along = from.direction_to(to);
      const side = gd.ops.mul(along.cross(absf(along.y) < 0.9 ? Vector3.UP : Vector3.RIGHT).normalized(), radius);
      for (const out of PackedVector3Array([side, side.cross(along)])) {
        corners.append_array([gd.ops.sub(from, out), gd.ops.add(from, out), gd.ops.add(to, out)]);
        corners.append_array([gd.ops.sub(from, out), gd.ops.add(to, out), gd.ops.sub(to, out)]);
      }
    }
    return corners;
  }

  private add_surface(drawn: ImmediateMesh, primitive: int, points: PackedVector3Array, color: Color): void {
    if (points.is_empty() || this.global_basis.determinant() === 0.0) return;
    const paint = new StandardMaterial3D();
    paint.albedo_color = color;
    paint.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED;
    paint.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA;
    paint.cull_mode = BaseMaterial3D.CULL_DISABLED;
    paint.disable_fog = true;
    drawn.surface_begin(primitive, paint);
    for (const point of points) drawn.surface_add_vertex(this.to_local(point));
    drawn.surface_end();
  }
}
