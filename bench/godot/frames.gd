extends Node
## Puts a game through one of the moments that cost the addon most, and reports its longest frame. The level is built
## beforehand and stands beside the scene, so that the engine's own time for loading it is not counted.

const Scene = preload("res://bench/scene.gd")
const Meter = preload("res://bench/frame_meter.gd")
const Rig = preload("res://bench/rig.gd")
const TERRAIN_CELLS := 316
const BODIES := 5000

var args := Probe.args()
var meter: Meter
var scene: Scene


func _ready() -> void:
	meter = Meter.new(get_tree())
	if not args.threads:
		preload("res://addons/ghostline/work/job_queue.gd").of(get_tree()).has_threads = false
	await call(args.moment)
	Probe.finish({ms = meter.longest_usec / 1000.0})


func terrain() -> void:
	add_terrain()
	await race_from_the_join()


func bodies() -> void:
	add_bodies()
	await race_from_the_join()


func reload() -> void:
	add_bodies()
	load_scene(12.0)
	await scene.client.race_started
	await wait(0.5)
	meter.restart()
	remove_child(scene)
	scene.queue_free()
	load_scene(12.0)
	await scene.client.race_started
	await wait(5.0)


func ghosts() -> void:
	load_scene(60.0, Rig.build())
	await scene.client.countdown_started
	meter.restart()
	while scene.ghosts < args.rivals:
		await get_tree().process_frame
	await wait(3.0)


## The benchmark breaks the link.
func outage() -> void:
	await race_a_while()
	Probe.report("racing")
	while await scene.client.connection_changed != GhostlineClient.Connection.CONNECTED:
		meter.restart()
	await wait(5.0)


## As a phone does to a game in the background.
func freeze() -> void:
	await race_a_while()
	OS.delay_msec(int(args.away_seconds * 1000))
	meter.restart()
	await wait(8.0)
	if scene.client.get_stats().backlog_seconds > 2.0:
		push_error("The client did not resume.")


func race_from_the_join() -> void:
	await wait(0.5)
	meter.restart()
	load_scene(3.0)
	await scene.client.race_ended
	await wait(1.5)


func race_a_while() -> void:
	load_scene(args.away_seconds + 60.0, null, 36)
	await scene.client.race_started
	await wait(2.0)


func load_scene(race_seconds: float, rig: Node = null, gates := 3) -> void:
	scene = Scene.new()
	scene.race_seconds = race_seconds
	scene.gate_count = gates
	if rig != null:
		scene.racer.add_child(rig)
	add_child(scene)


func wait(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout


func add_terrain() -> void:
	var faces := PackedVector3Array()
	for x in TERRAIN_CELLS:
		for z in TERRAIN_CELLS:
			for corner: Vector2 in [Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(1, 0), Vector2(1, 1), Vector2(0, 1)]:
				var at := corner + Vector2(x, z)
				faces.append(Vector3(at.x, 2 * sin(at.x * 0.13) * cos(at.y * 0.17), at.y))
	var shape := ConcavePolygonShape3D.new()
	shape.set_faces(faces)
	add_body(self, shape, Vector3(0, -5, -150))


func add_bodies() -> void:
	var level := Node3D.new()
	var mesh := BoxMesh.new()
	for index in BODIES:
		var shape := BoxShape3D.new()
		shape.size = Vector3(1 + index * 0.0003, 1, 2)
		var look := MeshInstance3D.new()
		look.mesh = mesh
		var body := add_body(level, shape, Vector3(index % 100 * 3.1, 0, 30 + floori(index / 100.0) * 3.1))
		body.rotation.y = index
		body.add_child(look)
	add_child(level)


func add_body(parent: Node, shape: Shape3D, at: Vector3) -> StaticBody3D:
	var body := StaticBody3D.new()
	var collider := CollisionShape3D.new()
	collider.shape = shape
	body.add_child(collider)
	body.position = at
	parent.add_child(body)
	return body
