# Generated from godot-demo/src/pogo/flight.ts. Edit that file, not this one.
## Looks ahead of a pogo, for the landing marker and the autopilot. A point that is not finite means "nowhere".
extends RefCounted
class_name Flight

const STEP_SECONDS: float = 0.06

const MAX_STEPS: int = 60

const DEEPEST_DROP: float = 9.0

var _pogo: Pogo
var _query: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.new()

func _init(pogo: Pogo) -> void:
	_pogo = pogo
	_query.collision_mask = pogo.collision_mask

## Where this hop ends if the throttle is held.
func landing(throttle: float) -> Vector3:
	var point: Vector3 = _pogo.global_position
	var velocity: Vector3 = _pogo.velocity
	for _step in range(Flight.MAX_STEPS):
		var next_velocity: Vector3 = _pogo.fly(point, velocity, throttle, Flight.STEP_SECONDS)
		var next: Vector3 = (point + (velocity.lerp(next_velocity, 0.5) * Flight.STEP_SECONDS))
		var hit: Vector3 = _first_hit(point, next)
		if hit.is_finite() or next.y < _pogo.global_position.y - Flight.DEEPEST_DROP:
			return hit
		point = next
		velocity = next_velocity
	return Vector3.INF

## The highest surface from `above` metres over a point down to the deepest drop.
func floor_at(point: Vector3, above: float) -> Vector3:
	return _first_hit(Vector3(point.x, point.y + above, point.z), Vector3(point.x, point.y - Flight.DEEPEST_DROP, point.z))

func _first_hit(from: Vector3, to: Vector3) -> Vector3:
	_query.from = from
	_query.to = to
	var space: PhysicsDirectSpaceState3D = (_pogo.get_world_3d()).direct_space_state
	return space.intersect_ray(_query).get("position", Vector3.INF)
