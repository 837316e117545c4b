# Generated from godot-demo/src/pogo/chase_camera.ts. Edit that file, not this one.
## Follows behind a target, and smooths its hops away.
extends Camera3D
class_name ChaseCamera

const OFFSET: Vector3 = Vector3(0.0, 4.3, 7.2)

const AIM: Vector3 = Vector3(0.0, 0.9, -4.0)

## A target that moves farther in one frame was placed there, and the camera cuts with it.
const CUT_METERS: float = 5.0

@export
var target: Node3D = null
## Circles the target, as a backdrop for menus.
var orbiting: bool = true
var _focus: Vector3 = Vector3.INF
var _yaw: float = 0.0

func _process(delta: float) -> void:
	if target == null:
		return
	var pose: Transform3D = target.get_global_transform_interpolated()
	var heading: float = pose.basis.get_euler().y
	var slip: Vector2 = Vector2(pose.origin.x - _focus.x, pose.origin.z - _focus.z)
	if not _focus.is_finite() or slip.length() > ChaseCamera.CUT_METERS or pose.origin.y - _focus.y > 7.0:
		_focus = pose.origin
		_yaw = heading
	_focus = Vector3(pose.origin.x, lerpf(_focus.y, pose.origin.y, 1.0 - exp(-2.0 * delta)), pose.origin.z)
	_yaw = _yaw + 0.1 * delta if orbiting else lerp_angle(_yaw, heading, 1.0 - exp(-6.0 * delta))
	look_at_from_position(_around_focus(ChaseCamera.OFFSET), _around_focus(ChaseCamera.AIM))

func _around_focus(offset: Vector3) -> Vector3:
	return (_focus + offset.rotated(Vector3.UP, _yaw))
