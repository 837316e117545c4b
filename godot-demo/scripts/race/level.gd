# Generated from godot-demo/src/race/level.ts. Edit that file, not this one.
## The root of a course's scene.
extends Node3D
class_name Level

## A pogo below this height has fallen off.
@export
var fall_height: float = -9.0
@onready
var client: GhostlineClient = get_node("Client")
@onready
var course: GhostlineCourse = get_node("Course")
@onready
var pogo: Pogo = get_node("Pogo")
@onready
var camera: ChaseCamera = get_node("Camera")

func _ready() -> void:
	set_racing(false)

func set_racing(is_racing: bool) -> void:
	pogo.set_physics_process(is_racing)
	camera.orbiting = not is_racing

func return_to_start() -> void:
	pogo.place((course.start).global_transform)

func has_fallen() -> bool:
	return pogo.global_position.y < fall_height
