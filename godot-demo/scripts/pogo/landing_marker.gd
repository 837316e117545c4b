# Generated from godot-demo/src/pogo/landing_marker.ts. Edit that file, not this one.
## A shadow straight under the pogo, and a ring where it will land. No ring means that it will fall.
extends Node3D
class_name LandingMarker

@onready
var _pogo: Pogo = get_parent()
@onready
var _flight: Flight = Flight.new(_pogo)
@onready
var _shadow: Node3D = get_node("Shadow")
@onready
var _ring: Node3D = get_node("Ring")

func _ready() -> void:
	set_physics_process(DisplayServer.get_name() != "headless")

func _physics_process(_delta: float) -> void:
	_lay(_shadow, _flight.floor_at(_pogo.global_position, 0.5))
	var is_hopping: bool = _pogo.is_physics_processing() and not _pogo.is_on_floor()
	_lay(_ring, _flight.landing(Input.get_axis("brake", "accelerate")) if is_hopping else Vector3.INF)

func _lay(mark: Node3D, point: Vector3) -> void:
	var appears: bool = not mark.visible
	mark.visible = point.is_finite()
	if not mark.visible:
		return
	mark.global_position = Vector3(point.x, point.y + 0.06, point.z)
	if appears:
		mark.reset_physics_interpolation()
