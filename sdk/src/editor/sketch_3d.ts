import { _Sketch } from './sketch';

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
    const corners = PackedVector3Array();
    for (const corner of PackedInt32Array([0, 1, 2, 0, 2, 3])) {
      if (!sketch.pane.is_empty()) corners.append(sketch.pane.get(corner));
    }
    this.add_surface(drawn, Mesh.PRIMITIVE_TRIANGLES, corners, Color(sketch.color, 0.14));
    this.mesh = drawn;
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
