# Generated from sdk/src/editor/sketch_3d.ts. Edit that file, not this one.
## Shows a sketch in the 3D viewport.
@tool
extends MeshInstance3D

const _Sketch := preload("res://addons/ghostline/editor/sketch.gd")
const _Sketch3D := preload("res://addons/ghostline/editor/sketch_3d.gd")

## A line's radius, as a share of half the height of what it outlines.
const ROD_SHARE: float = 0.025

var _label: Label3D = Label3D.new()

func _init() -> void:
	cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	gi_mode = GeometryInstance3D.GI_MODE_DISABLED
	_label.billboard = BaseMaterial3D.BILLBOARD_ENABLED
	_label.vertical_alignment = VerticalAlignment.VERTICAL_ALIGNMENT_BOTTOM
	_label.fixed_size = true
	_label.pixel_size = 0.0016
	_label.top_level = true
	add_child(_label)

func present(sketch: _Sketch) -> void:
	_label.text = sketch.label
	_label.modulate = sketch.color
	_label.position = sketch.label_position
	var drawn: ImmediateMesh = ImmediateMesh.new()
	add_surface(drawn, Mesh.PRIMITIVE_LINES, sketch.lines, sketch.color)
	var radius: float = sketch.label_position.distance_to(global_position) * _Sketch3D.ROD_SHARE
	add_surface(drawn, Mesh.PRIMITIVE_TRIANGLES, _Sketch3D.rods(sketch.lines, radius), sketch.color)
	var corners: PackedVector3Array = PackedVector3Array()
	for corner in PackedInt32Array([0, 1, 2, 0, 2, 3]):
		if not sketch.pane.is_empty():
			corners.append(sketch.pane.get(corner))
	add_surface(drawn, Mesh.PRIMITIVE_TRIANGLES, corners, Color(sketch.color, 0.14))
	mesh = drawn

## A line is one pixel wide, so each also gets two crossed strips.
static func rods(lines: PackedVector3Array, radius: float) -> PackedVector3Array:
	var corners: PackedVector3Array = PackedVector3Array()
	for first in range(0, lines.size(), 2):
		var from: Vector3 = lines.get(first)
		var to: Vector3 = lines.get(first + 1)
		var along: Vector3 = from.direction_to(to)
		var side: Vector3 = (along.cross(Vector3.UP if absf(along.y) < 0.9 else Vector3.RIGHT).normalized() * radius)
		for out: Vector3 in PackedVector3Array([side, side.cross(along)]):
			corners.append_array([(from - out), (from + out), (to + out)])
			corners.append_array([(from - out), (to + out), (to - out)])
	return corners

func add_surface(drawn: ImmediateMesh, primitive: int, points: PackedVector3Array, color: Color) -> void:
	if points.is_empty() or global_basis.determinant() == 0.0:
		return
	var paint: StandardMaterial3D = StandardMaterial3D.new()
	paint.albedo_color = color
	paint.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	paint.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	paint.cull_mode = BaseMaterial3D.CULL_DISABLED
	paint.disable_fog = true
	drawn.surface_begin(primitive, paint)
	for point: Vector3 in points:
		drawn.surface_add_vertex(to_local(point))
	drawn.surface_end()
