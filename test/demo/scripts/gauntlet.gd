extends Node
## Sends the pogo at each mover and each zone of a course from many sides, one trial after another, and records it.

const Recorder = preload("res://recorder.gd")

var args := Probe.args()
var random := RandomNumberGenerator.new()
var course: GhostlineCourse
var racer: Pogo
## "target from side", for each trial in which the pogo met its target.
var met := {}

var recorder: Recorder
var trials := []
var target: Node3D
var title := ""
var swerve := 0.0


func _ready() -> void:
	random.seed = int(args.seed)
	var level: Level = load("res://courses/%s.tscn" % args.course).instantiate()
	add_child(level)
	level.set_racing(true)
	course = level.course
	racer = level.pogo
	for each in get_tree().get_nodes_in_group("hazards") + get_tree().get_nodes_in_group("zones"):
		for side in int(args.sides):
			trials.append([each, side])
	recorder = Recorder.new(self, trials.size() * args.trialTicks / 60.0)
	add_child(recorder)


func _physics_process(delta: float) -> void:
	if recorder.ticks < 1:
		return
	if recorder.ticks % int(args.trialTicks) == 1:
		begin(trials[floori(recorder.ticks / args.trialTicks)])
	if has_met_target():
		met[title] = true
	if met.has(title):
		racer.rotate_y(swerve * delta)
	else:
		var way := aim() - racer.global_position
		racer.rotation.y = atan2(-way.x, -way.z)


func begin(trial: Array) -> void:
	target = trial[0]
	title = "%s from %d" % [course.get_path_to(target), trial[1]]
	var way := Vector3.FORWARD.rotated(Vector3.UP, TAU * (trial[1] + random.randf()) / args.sides)
	var spot := Vector3.INF
	for meters in range(9 if target is GhostlineZone3D else 6, -1, -1):
		if not spot.is_finite():
			spot = free_floor_at(aim() + way * meters)
	racer.place(Transform3D(Basis.IDENTITY, spot if spot.is_finite() else course.start.global_position))
	recorder.sampler.cut()
	swerve = random.randf_range(-1.0, 1.0) * Pogo.TURN_RADIANS_PER_SECOND * (random.randi() % 2)
	Input.action_press("accelerate", 1.0 if random.randf() < 0.75 else 0.3)
	Input.action_release("big_hop")
	if random.randf() < 0.3:
		Input.action_press("big_hop")


func aim() -> Vector3:
	return (target if target is GhostlineZone3D else target.get_node("Shape")).global_position


## The floor under a point, unless there is none or something stands on it.
func free_floor_at(point: Vector3) -> Vector3:
	var ray := PhysicsRayQueryParameters3D.create(point + Vector3.UP * 4.0, point + Vector3.DOWN * 9.0, 1)
	var hit := racer.get_world_3d().direct_space_state.intersect_ray(ray)
	if hit.is_empty() or hit.collider.is_in_group("hazards"):
		return Vector3.INF
	var spot: Vector3 = hit.position + Vector3.UP * 0.05
	var is_taken := racer.test_move(Transform3D(Basis.IDENTITY, spot), Vector3.UP * 0.01, null, 0.001, true)
	return Vector3.INF if is_taken else spot


func has_met_target() -> bool:
	if target is GhostlineZone3D:
		return target.contains(racer.global_position + racer.velocity / 60.0)
	return range(racer.get_slide_collision_count()).any(func(at): return racer.get_slide_collision(at).get_collider() == target)
