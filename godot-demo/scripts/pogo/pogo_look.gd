# Generated from godot-demo/src/pogo/pogo_look.ts. Edit that file, not this one.
## Squash, stretch and lean, worked out from movement alone, so that ghosts need no extra data for them.
extends Node3D
class_name PogoLook

const SPRING_STIFFNESS: float = 260.0

const SPRING_DAMPING: float = 13.0

const LEAN_RADIANS_PER_SPEED: float = 0.03

var _last_position: Vector3 = Vector3.ZERO
var _last_rise: float = 0.0
var _stretch: float = 0.0
var _stretch_rate: float = 0.0
@onready
var _rig: Node3D = get_node("Rig")

func _ready() -> void:
	set_physics_process(DisplayServer.get_name() != "headless")

func _physics_process(delta: float) -> void:
	var moved: Vector3 = (global_position - _last_position)
	_last_position = global_position
	var was_placed: bool = moved.length() > 2.0
	var velocity: Vector3 = Vector3.ZERO if was_placed else (moved / delta)
	if _last_rise < 0.0 and velocity.y > 0.0:
		_stretch = -0.32
		_stretch_rate = 0.0
	if velocity.y != 0.0:
		_last_rise = velocity.y
	var rest: float = minf(absf(velocity.y) * 0.014, 0.2)
	var pull: float = (rest - _stretch) * PogoLook.SPRING_STIFFNESS
	_stretch_rate += (pull - _stretch_rate * PogoLook.SPRING_DAMPING) * delta
	_stretch += _stretch_rate * delta
	var girth: float = 1.0 / sqrt(1.0 + _stretch)
	_rig.scale = Vector3(girth, 1.0 + _stretch, girth)
	var local: Vector3 = (global_basis.transposed() * velocity).limit_length(12.0)
	var lean: Vector3 = (Vector3(local.z, 0.0, -local.x) * PogoLook.LEAN_RADIANS_PER_SPEED)
	_rig.rotation = _rig.rotation.lerp(lean, 8.0 * delta)
