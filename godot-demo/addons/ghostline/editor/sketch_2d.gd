# Generated from sdk/src/editor/sketch_2d.ts. Edit that file, not this one.
## Shows a sketch in the 2D viewport.
@tool
extends Node2D

const _Sketch := preload("res://addons/ghostline/editor/sketch.gd")
const _Sketch2D := preload("res://addons/ghostline/editor/sketch_2d.gd")

const FONT_SIZE: int = 32

## The label is as tall as this share of its distance from the node.
const LABEL_SHARE: float = 0.22

var _sketch: _Sketch = null

func present(sketch: _Sketch) -> void:
	_sketch = sketch
	z_index = RenderingServer.CANVAS_ITEM_Z_MAX
	queue_redraw()

func _draw() -> void:
	var sketch: _Sketch = _sketch
	if sketch == null or sketch.lines.is_empty() or global_transform.determinant() == 0.0:
		return
	var world: Transform2D = global_transform.affine_inverse()
	var points: PackedVector2Array = PackedVector2Array()
	for point: Vector3 in sketch.lines:
		points.append(Vector2(point.x, -point.y))
	var anchor: Vector2 = Vector2(sketch.label_position.x, -sketch.label_position.y)
	var zoom: float = (anchor.distance_to(global_position) * _Sketch2D.LABEL_SHARE) / _Sketch2D.FONT_SIZE
	draw_set_transform_matrix(world)
	draw_multiline(points, sketch.color, zoom * 3.0)
	draw_multiline(points, sketch.color)
	var font: Font = ThemeDB.fallback_font
	var left: int = HorizontalAlignment.HORIZONTAL_ALIGNMENT_LEFT
	var corner: Vector2 = Vector2(font.get_string_size(sketch.label, left, -1.0, _Sketch2D.FONT_SIZE).x * -0.5, -10.0)
	draw_set_transform_matrix((world * Transform2D(0.0, Vector2(zoom, zoom), 0.0, anchor)))
	draw_string_outline(font, corner, sketch.label, left, -1.0, _Sketch2D.FONT_SIZE, 8, Color.BLACK)
	draw_string(font, corner, sketch.label, left, -1.0, _Sketch2D.FONT_SIZE, sketch.color)
