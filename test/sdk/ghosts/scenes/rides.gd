extends RefCounted


## A character that stands on a lift which rises, slides and spins, then jumps, and lands on it again.
class Lift extends "res://rehearsal.gd":
	var lift := AnimatableBody3D.new()
	var before := Vector3.INF

	func _init() -> void:
		seconds = 12.0
		seen = {standing_miss = 0.0, largest_step = 0.0, highest = 0.0}

	func _ready() -> void:
		var shape := CollisionShape3D.new()
		shape.shape = BoxShape3D.new()
		shape.shape.size = Vector3(20, 1, 20)
		var mover := GhostlineMover.new()
		mover.pose_requested.connect(func(time: float) -> void:
			lift.transform = Transform3D(Basis(Vector3.UP, 0.3 * time), Vector3(2.0 - 2.0 * cos(time), 1.5 - 2.0 * cos(time), 0)))
		add_child(part(lift, "Lift", [shape, mover]))
		super()

	func make_viewer() -> Node:
		return super.make_racer()

	func make_racer() -> Node:
		var shape := CollisionShape3D.new()
		shape.shape = CapsuleShape3D.new()
		shape.position.y = 1.0
		var body := part(CharacterBody3D.new(), "Racer", [shape])
		body.position = Vector3(1.0, 0.01, 0.0)
		return body

	func drive(delta: float) -> void:
		if sender.is_on_floor():
			sender.velocity = Vector3(0, 7.0 if absf(sim - 7.0) < delta / 2.0 else 0.0, 0)
		sender.velocity.y -= 20.0 * delta
		sender.move_and_slide()

	func observe() -> void:
		var place: Vector3 = lift.to_local(ghost.global_position)
		if race_time > 1.0 and (race_time < 7.2 or race_time > 8.6):
			seen.standing_miss = maxf(seen.standing_miss, place.distance_to(lift.to_local(sender.global_position)) if race_time < 7.0 else absf(place.y - 0.5))
		seen.highest = maxf(seen.highest, place.y - 0.5)
		if before.is_finite():
			seen.largest_step = maxf(seen.largest_step, ghost.global_position.distance_to(before))
		before = ghost.global_position


## The sender's hitches put its sim 2 s behind the viewer's.
class LiftAfterHitches extends Lift:
	func _init() -> void:
		seconds = 6.0
		seen = {standing_miss = 0.0, largest_step = 0.0, highest = 0.0}

	func send(states: Array) -> void:
		for state: RefCounted in states:
			state.lag = 2.0
		var count := in_flight.size()
		super(states)
		for index in range(count, in_flight.size()):
			in_flight[index][0] += 2.0
