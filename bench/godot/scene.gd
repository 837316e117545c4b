extends Node3D
## A racer that hops and turns along a slalom of gates, with a client or without one.

const SPEED := 9.0
const GRAVITY := 20.0
const HOP_SECONDS := 0.87

var gate_count := 6
var race_seconds := 60.0
var racer := CharacterBody3D.new()
var client: GhostlineClient
var ghosts := 0
var sim := 0.0
var is_moving := true


func _ready() -> void:
	var look := MeshInstance3D.new()
	look.mesh = CapsuleMesh.new()
	racer.add_child(look)
	racer.add_child(collider(CapsuleShape3D.new(), 1.0))
	add_child(racer)
	var slab := BoxShape3D.new()
	slab.size = Vector3(2000, 1, 40)
	var ground := StaticBody3D.new()
	ground.add_child(collider(slab, -0.5))
	var course := GhostlineCourse.new()
	course.start = Marker3D.new()
	course.add_child(course.start)
	course.add_child(ground)
	for index in gate_count:
		var gate := GhostlineCheckpoint3D.new()
		gate.size = Vector2(30, 30)
		gate.position.x = SPEED * race_seconds * (index + 1) / gate_count
		gate.rotation.y = -PI / 2
		course.add_child(gate)
	add_child(course)
	if Probe.args().has("url"):
		add_client(course)
	Probe.report("ready")


func collider(shape: Shape3D, height: float) -> CollisionShape3D:
	var node := CollisionShape3D.new()
	node.shape = shape
	node.position.y = height
	return node


func add_client(course: GhostlineCourse) -> void:
	is_moving = false
	client = GhostlineClient.new()
	client.server_url = Probe.args().url
	client.racer = racer
	client.course = course
	client.race_started.connect(func(): sim = 0.0; is_moving = true)
	client.race_ended.connect(func(_results): is_moving = false)
	client.ghost_added.connect(func(_id, _ghost): ghosts += 1; Probe.report("ghosts", ghosts))
	client.ghost_removed.connect(func(_id): ghosts -= 1)
	client.failed.connect(func(_code, message): push_error(message))
	client.corrected.connect(func(reason): push_error(reason))
	add_child(client)


## It is placed, not simulated, so that the scene's own cost hides as little of the client's as it can.
func _physics_process(delta: float) -> void:
	if not is_moving:
		return
	sim += delta
	var phase := fmod(sim, HOP_SECONDS)
	racer.position = Vector3(SPEED * sim, GRAVITY / 2 * phase * (HOP_SECONDS - phase), 3 * sin(sim))
	racer.rotation.y = cos(sim) / 3
