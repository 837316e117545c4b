class_name Runner
extends Node3D
## A game whose racer walks along +X through evenly spaced gates. It reports each signal of its client.
## A test extends it, and overrides `setup` and `step`.

const SPEED := 10.0

var args := Probe.args()
var client := GhostlineClient.new()
var course := GhostlineCourse.new()
var racer: Node3D
var speed := SPEED
var racing := false
## The game's own sum of its physics steps.
var run_time := 0.0
var started_at := 0.0
var _passed_marks := {}


func _ready() -> void:
	Engine.max_fps = 60
	add_child(_make_floor())
	course.start = Marker3D.new()
	course.start.position.y = 1.0
	course.add_child(course.start)
	course.tuning = GhostlineTuning.character()
	for x: float in args.get("gates", [10, 20, 30]):
		var gate := GhostlineCheckpoint3D.new()
		gate.size = Vector2(6, 6)
		gate.position = Vector3(x, 1, 0)
		gate.rotation.y = -PI / 2
		course.add_child(gate)
	add_child(course)
	spawn()
	client.server_url = args.url
	for key: String in args.get("client", {}):
		client.set(key, args.client[key])
	watch(client)
	client.race_started.connect(_on_race_started)
	client.countdown_started.connect(func(_seconds: float) -> void: racing = false)
	client.race_ended.connect(func(_results: Array[GhostlineResult]) -> void: racing = false)
	setup()
	add_child(client)


func _physics_process(delta: float) -> void:
	if racing:
		run_time += delta
	if is_instance_valid(racer) and racer is CharacterBody3D:
		racer.velocity = Vector3(speed if racing else 0.0, racer.velocity.y - 9.8 * delta, 0)
		racer.move_and_slide()
	if racing:
		step()


## Runs before the client enters the tree.
func setup() -> void:
	pass


## Runs at the end of each of the game's physics steps in a race.
func step() -> void:
	pass


## True once, when the racer first gets this far.
func reaches(x: float) -> bool:
	if _passed_marks.has(x) or not is_instance_valid(racer) or racer.global_position.x < x:
		return false
	_passed_marks[x] = true
	Probe.report("reached", {x = x, time = client.get_server_time() - started_at})
	return true


func spawn() -> void:
	racer = CharacterBody3D.new()
	racer.position = Vector3(0, 1, 0)
	racer.add_child(shape_of(Vector3(1, 2, 1)))
	add_child(racer)
	client.racer = racer


func shape_of(size: Vector3) -> CollisionShape3D:
	var shape := CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	shape.shape.size = size
	return shape


func watch(watched: GhostlineClient, prefix := "") -> void:
	for info: Dictionary in watched.get_script().get_script_signal_list():
		if not info.name.begins_with("_"):
			watched.connect(info.name, func(...values: Array) -> void: _report(prefix, info, values))


func _on_race_started() -> void:
	racing = true
	run_time = 0.0
	started_at = client.get_server_time() - client.get_sim_time()


func _report(prefix: String, info: Dictionary, values: Array) -> void:
	var data := {at = Time.get_ticks_msec() / 1000.0}
	for index in values.size():
		data[info.args[index].name] = _plain(values[index])
	if is_instance_valid(racer) and racer.is_inside_tree():
		data.position = racer.global_position
	Probe.report(prefix + info.name, data)


func _plain(value: Variant) -> Variant:
	if value is Array:
		return value.map(_plain)
	if value is Transform3D:
		return value.origin
	if not value is RefCounted:
		return value
	var fields := {}
	for property: Dictionary in value.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and not property.name.begins_with("_"):
			fields[property.name] = _plain(value.get(property.name))
	return fields


func _make_floor() -> StaticBody3D:
	var ground := StaticBody3D.new()
	ground.position.y = -0.5
	ground.add_child(shape_of(Vector3(4000, 1, 40)))
	return ground
