extends "tester.gd"
## Crosses the islands of both 3D platformers: falls off once, jumps the gap, waits for the ferry, turns right.

var has_fallen := false
var lane := rng.randf_range(-0.8, 0.8)
var hop_at := rng.randf_range(0.5, 3.0)


func play(_client: GhostlineClient, body: Node) -> void:
	var at: Vector3 = body.global_position
	has_fallen = has_fallen or at.y < -3.0
	var goal := Vector3(lane, 0, at.z - 3.0)
	if not has_fallen and at.z < -5.0:
		goal = Vector3(20, 0, -6)
	elif at.z < -28.5:
		goal = Vector3(12.5, 0, -30 + lane)
	var stick := Vector2(goal.x - at.x, goal.z - at.z).limit_length()
	var is_at_edge := not (_has_floor(body, 0.7) and _has_floor(body, 1.4))
	if at.z < -15.0 and at.z > -26.0 and is_at_edge:
		stick = Vector2.ZERO
	hold("left", -stick.x)
	hold("right", stick.x)
	hold("forward", -stick.y)
	hold("back", stick.y)
	hold("jump", float(wants_jump(at)))


func wants_jump(at: Vector3) -> bool:
	return (at.z < -8.4 and at.z > -11.0) or (at.z < -28.5 and at.x > hop_at and at.x < hop_at + 1.0)


func _has_floor(body: Node3D, meters_ahead: float) -> bool:
	var from := body.global_position + Vector3(0, 0.5, -meters_ahead)
	var ray := PhysicsRayQueryParameters3D.create(from, from + Vector3.DOWN * 3.0)
	return not body.get_world_3d().direct_space_state.intersect_ray(ray).is_empty()
