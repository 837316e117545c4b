# Generated from sdk/src/course/solids/solid.ts. Edit that file, not this one.
## One collision shape of the level.
@tool
extends RefCounted

const _Solid := preload("res://addons/ghostline/course/solids/solid.gd")

enum Kind { FIXED, PASSABLE, LOOSE }

## A Shape3D, a Shape2D, or the root of a CSG tree.
var source: Variant
var source_id: int = 0
## In metres, in the world or in its mover's frame.
var transform: Transform3D
var kind: _Solid.Kind
## The index of its moving body, or -1.
var mover: int = -1
var body_id: int = 0
## For a door: the indexes of the zones that open it.
var opened_by: Array[int] = []
## Disabled or one-way, for any racer.
var is_open: bool = false
## Part of a rigid or character body.
var is_dynamic: bool = false
## Counts in the course's summary.
var is_summed: bool = true
## The diagonal of a static solid.
var meters: float = 0.0
## Of a static solid's shape: its bounds, and what else tells it from others in the layout.
var size: Vector3 = Vector3.ZERO
var sample: Vector3 = Vector3.ZERO
## A clause for the developer.
var why_loose: String = "solids were added, moved or freed after the level was loaded"

func _init(shape: Variant, placed: Transform3D, blocks: bool) -> void:
	source = shape
	if shape != null:
		source_id = shape.get_instance_id()
	transform = placed
	kind = _Solid.Kind.FIXED if blocks else _Solid.Kind.PASSABLE
