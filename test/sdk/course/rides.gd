extends "res://kit.gd"
## A character stands on one kind of moving platform, through a phase reset and then a race.

var course: GhostlineCourse
var platform: Variant
var rider: Variant
var is_flat := false


func _ready() -> void:
	var kind: String = Probe.args().kind
	is_flat = kind.ends_with("2d")
	course = course_2d() if is_flat else course_3d()
	call(kind)
	await ticks(50)
	if is_flat:
		rider = rectangle(CharacterBody2D.new(), platform.global_position + Vector2(0, -76))
	else:
		rider = box(CharacterBody3D.new(), platform.global_position + Vector3(0, 0.76, 0))
	await race(-1, 20)
	var before := place(rider)
	var platform_before := place(platform)
	await race(0, 3)
	var result := {
		snap = place(platform).distance_to(platform_before),
		dragged = (place(rider) - before).slide(Vector3.UP).length(),
	}
	rider.global_position = platform.global_position + (Vector2(0, -76) if is_flat else Vector3(0, 0.76, 0))
	await race(0, 20)
	result.merge(await race(1, 200))
	Probe.finish(result)


## Runs sim at `pace`, or no race for -1, and measures how well rider and collider keep to the platform's node.
func race(pace: float, count: int) -> Dictionary:
	var first := course._model.pose_of(platform)
	var seat := first.inverse() * place(rider)
	var seen := {slip = 0.0, collider = 0.0, travel = 0.0, turn = 0.0}
	for tick in count:
		await ticks(1)
		if pace >= 0:
			course._model.movers.set_sim((tick + 1) * pace / 60, 0)
		rider.velocity = Vector2(0, 100) if is_flat else Vector3(0, -1, 0)
		rider.move_and_slide()
		var pose := course._model.pose_of(platform)
		seen.travel = maxf(seen.travel, pose.origin.distance_to(first.origin))
		seen.turn = maxf(seen.turn, pose.basis.x.angle_to(first.basis.x))
		if tick > 2:
			seen.slip = maxf(seen.slip, seat.distance_to(pose.inverse() * place(rider)))
			seen.collider = maxf(seen.collider, collider_error())
	return seen


func collider_error() -> float:
	if is_flat:
		var flat: Transform2D = PhysicsServer2D.body_get_direct_state(platform.get_rid()).transform
		return flat.origin.distance_to(platform.global_position) / 100
	var real: Transform3D = PhysicsServer3D.body_get_direct_state(platform.get_rid()).transform
	return (real * Vector3.ONE).distance_to(platform.global_transform * Vector3.ONE)


func place(node: Node) -> Vector3:
	return course._model.pose_of(node).origin


func deck(parent: Node = self) -> void:
	if is_flat:
		platform = rectangle(AnimatableBody2D.new(), Vector2.ZERO, Vector2(800, 50), parent)
	else:
		platform = box(AnimatableBody3D.new(), Vector3.ZERO, Vector3(8, 0.5, 8), parent)


func slides_and_spins() -> void:
	deck()
	animate(platform, {".:position": [Vector3.ZERO, Vector3(6, 0, 0)], ".:rotation": [Vector3.ZERO, Vector3(0, 2, 0)]})
	add(GhostlineMover.new(), platform)


func by_script() -> void:
	deck()
	add(GhostlineMover.new(), platform).pose_requested.connect(func(sim: float) -> void:
		platform.position = Vector3(3, 1, 0) * (1 - cos(sim * 1.5))
		platform.rotation.y = sim)


func on_a_path() -> void:
	var path: Path3D = add(Path3D.new())
	path.curve = Curve3D.new()
	path.curve.add_point(Vector3.ZERO)
	path.curve.add_point(Vector3(0, 0, -20))
	deck(add(PathFollow3D.new(), path))
	add(GhostlineMover.new(), platform).period_seconds = 12


func by_remote_transform() -> void:
	var arm: Node3D = add(Node3D.new())
	deck()
	add(RemoteTransform3D.new(), arm).remote_path = platform.get_path()
	animate(arm, {".:position": [Vector3.ZERO, Vector3(6, 0, 0)]})
	add(GhostlineMover.new(), arm)


func animated_2d() -> void:
	deck()
	animate(platform, {".:position": [Vector2.ZERO, Vector2(600, 0)]})
	add(GhostlineMover.new(), platform)


func on_a_path_2d() -> void:
	var path: Path2D = add(Path2D.new())
	path.curve = Curve2D.new()
	path.curve.add_point(Vector2.ZERO)
	path.curve.add_point(Vector2(2000, 0))
	deck(add(PathFollow2D.new(), path))
	add(GhostlineMover.new(), platform).period_seconds = 12
