# Generated from sdk/src/course/respawn_points.ts. Edit that file, not this one.
## A course's GhostlineRespawnPoint nodes, 3D or 2D.
@tool
extends RefCounted

const _Level := preload("res://addons/ghostline/course/level.gd")
const _RespawnPoints := preload("res://addons/ghostline/course/respawn_points.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")
const _Spot := preload("res://addons/ghostline/course/spot.gd")

static func of(course: Node) -> Array[Node]:
	return _Level.members(course, _Level.RESPAWN_POINTS)

static func radius_meters(point: Node, pixels_per_meter: float) -> float:
	return (point.get("radius")) / (pixels_per_meter if point is Node2D else 1.0)

static func to_json(point: Node, pixels_per_meter: float) -> Dictionary:
	return {
		"position": _Space.vector_json(_Space.pose_of(point, pixels_per_meter).origin),
		"radius": _Space.extent(_RespawnPoints.radius_meters(point, pixels_per_meter)),
	}

## One that is not turned sends the racer toward `next_gate`.
static func spot_of(point: Node, next_gate: Node, pixels_per_meter: float) -> _Spot:
	var spot: _Spot = _Spot.new()
	spot.pose = _Space.pose_of(point, pixels_per_meter)
	spot.is_marked = true
	if not spot.pose.basis.is_equal_approx(Basis.IDENTITY):
		return spot
	var toward: Vector3 = (_Space.pose_of(next_gate, pixels_per_meter).origin - spot.pose.origin)
	spot.onward = (toward if point is Node2D else toward.slide(Vector3.UP)).normalized()
	return spot
