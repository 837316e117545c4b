extends "tester.gd"
## Turns back once, falls down the pit once, double-jumps to the ledge and waits for the raft.

var turned := {}
var fallen := {}
var take_off := rng.randf_range(575.0, 595.0)


func play(_client: GhostlineClient, body: Node) -> void:
	if has_ended and body.get_collision_exceptions().is_empty():
		Probe.report("collisions_restored")
	var at: Vector2 = body.global_position
	if at.y > 600.0:
		fallen[body] = true
	if at.x > 200.0 and not turned.has(body):
		turned[body] = Engine.get_physics_frames() + rng.randi_range(25, 40)
	var direction := -1.0 if Engine.get_physics_frames() < turned.get(body, 0) else 1.0
	var is_at_edge := not (_has_floor(body, 30.0) and _has_floor(body, 55.0))
	if (at.x > 1050.0 and is_at_edge) or at.x > 1780.0 + 60.0 * body.keys.length():
		direction = 0.0
	hold("left" + body.keys, -direction)
	hold("right" + body.keys, direction)
	var first: bool = body.is_on_floor() and at.x > take_off and at.x < 700.0
	var second: bool = not body.is_on_floor() and body.has_second_jump and absf(body.velocity.y) < 80.0 and at.x > 600.0
	hold("jump" + body.keys, float(fallen.has(body) and (first or second)))


func look_of(figure: Node) -> Dictionary:
	var sprite: Sprite2D = figure.get_node("Sprite")
	return {facing = signf(sprite.global_transform.x.x), leaping = float(sprite.frame == 3)}


func _has_floor(body: Node2D, pixels_ahead: float) -> bool:
	var from := body.global_position + Vector2(pixels_ahead, 2.0)
	var ray := PhysicsRayQueryParameters2D.create(from, from + Vector2.DOWN * 60.0)
	ray.hit_from_inside = true
	return not body.get_world_2d().direct_space_state.intersect_ray(ray).is_empty()
