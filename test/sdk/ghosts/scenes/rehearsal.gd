extends Node
## One racer that is sampled, and another player's stage that shows its ghost, with no server between them.
## A case overrides `make_racer`, `drive` and `observe`, and fills `seen`.

const Sampler = preload("res://addons/ghostline/racer/sampling/state_sampler.gd")
const Stage = preload("res://addons/ghostline/ghosts/ghost_stage.gd")
const StateCodec = preload("res://addons/ghostline/wire/state_codec.gd")
const Reader = preload("res://addons/ghostline/wire/reader.gd")
const Writer = preload("res://addons/ghostline/wire/writer.gd")
const PATH_SECONDS := 0.1
const ID := 2

signal over

var seconds := 3.0
var racer_name := "Ada"
var racer_state := 0
var synced_properties := []
var ghost_scene: PackedScene
var connected := true
var seen := {}

var course := GhostlineCourse.new()
var stage := Stage.new()
var sampler := Sampler.new()
var sender: Node
var viewer: Node
var ghost: Node
var sim := 0.0
var race_time := 0.0
var value_bytes := 0
var largest_values := 0
var in_flight := []


func make_racer() -> Node:
	return part(Node3D.new(), "Racer", [box("Mesh")])


func make_viewer() -> Node:
	return make_racer()


## Moves the sender, once a physics step.
func drive(_delta: float) -> void:
	pass


## Looks at the ghost, once a frame.
func observe() -> void:
	pass


func part(node: Node, node_name: String, children := []) -> Node:
	node.name = node_name
	for child: Node in children:
		node.add_child(child)
	return node


func box(node_name: String, color := Color.ORANGE) -> MeshInstance3D:
	var mesh := MeshInstance3D.new()
	mesh.mesh = BoxMesh.new()
	mesh.mesh.material = StandardMaterial3D.new()
	mesh.mesh.material.albedo_color = color
	return part(mesh, node_name)


func alpha_of(mesh: MeshInstance3D) -> float:
	return mesh.get_active_material(0).albedo_color.a


## True in the one frame that reaches `time`.
func at(time: float) -> bool:
	return race_time >= time and race_time - get_process_delta_time() < time


func _ready() -> void:
	sender = make_racer()
	viewer = make_viewer()
	course.start = Marker2D.new() if sender is Node2D else Marker3D.new()
	course.add_child(course.start)
	for node: Node in [course, sender, viewer, stage]:
		if node != null and not node.is_inside_tree():
			add_child(node)
	stage.ghost_added.connect(func(_id: int, node: Node) -> void: ghost = node)
	stage.configure(viewer, course._model, ghost_scene, synced_properties)
	var senders_stage := Stage.new()
	add_child(senders_stage)
	senders_stage.configure(sender, course._model, null, synced_properties)
	stage.set_racer_info(ID, racer_name, false)
	stage.set_cast([ID])
	course._model.movers.set_sim(0.0, 0)
	send([sampler.begin(sender, course._model, racer_state, synced_properties)])


func _physics_process(delta: float) -> void:
	sim += delta
	course._model.movers.set_sim(sim, 0)
	drive(delta)
	send(sampler.step(sender, course._model, sim, delta, 0.0, racer_state, synced_properties))


func send(states: Array) -> void:
	for state: RefCounted in states:
		var writer := Writer.new(0, 3)
		StateCodec.write(writer, state)
		value_bytes += state.game_values.size()
		largest_values = maxi(largest_values, state.game_values.size())
		in_flight.append([sim + PATH_SECONDS, writer.bytes])


func _process(delta: float) -> void:
	race_time += delta
	while connected and not in_flight.is_empty() and in_flight[0][0] <= race_time:
		var reader := Reader.new()
		reader.open(in_flight.pop_front()[1], 1, 3)
		stage.add_state(ID, StateCodec.read(reader), race_time)
	stage.draw(race_time)
	if is_instance_valid(ghost):
		observe()
	if at(seconds):
		seen.value_bytes_per_second = value_bytes / seconds
		seen.largest_values = largest_values
		over.emit()
