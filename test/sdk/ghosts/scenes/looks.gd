extends RefCounted


class Plain extends "res://rehearsal.gd":
	func _init() -> void:
		racer_name = "[b]=Ада\n<i>"

	func make_racer() -> Node:
		var counting := GDScript.new()
		counting.source_code = "extends Node3D\nfunc _init() -> void: Engine.set_meta('runs', Engine.get_meta('runs', 0) + 1)"
		counting.reload()
		var scripted := box("Mesh")
		scripted.set_script(counting)
		scripted.rotation.x = 0.3
		var shape := CollisionShape3D.new()
		shape.shape = BoxShape3D.new()
		var extras := [part(Camera3D.new(), "Camera", [box("Hands")]), OmniLight3D.new(), AudioStreamPlayer3D.new()]
		return part(CharacterBody3D.new(), "Racer", [scripted, shape] + extras)

	func drive(_delta: float) -> void:
		sender.position.x = 4.0 * sim
		sender.rotation.y = 1.0

	func observe() -> void:
		if at(2.0):
			var nodes := [ghost] + ghost.find_children("*", "", true, false)
			seen.classes = nodes.map(func(node): return node.get_class())
			seen.script_runs = Engine.get_meta("runs")
			seen.label = ghost.get_node("GhostName").text
			seen.alpha = alpha_of(ghost.get_node("Mesh"))
			seen.own_alpha = alpha_of(viewer.get_node("Mesh"))
			seen.color = ghost.get_node("Mesh").get_active_material(0).albedo_color.to_html(false)
			seen.yaw = ghost.global_rotation.y
			seen.tilt = ghost.get_node("Mesh").rotation.x


class Fading extends "res://rehearsal.gd":
	func _init() -> void:
		seconds = 7.0

	func drive(_delta: float) -> void:
		sender.position.x = 4.0 * sim
		connected = sim < 1.5 or sim > 4.0

	func observe() -> void:
		for moment: Array in [[1.4, "before"], [3.5, "starved"], [5.0, "back"], [6.9, "away"]]:
			if at(moment[0]):
				seen[moment[1]] = alpha_of(ghost.get_node("Mesh"))
		if at(5.5):
			stage.set_racer_info(ID, racer_name, true)
		seen.label = ghost.get_node("GhostName").text


class OwnScene extends "res://rehearsal.gd":
	func _init() -> void:
		var script := GDScript.new()
		script.source_code = "extends RigidBody3D\nvar racer_name := ''\nvar racer_state := 0\nvar fuel := 0.0"
		script.reload()
		var shape := CollisionShape3D.new()
		shape.shape = BoxShape3D.new()
		var root := part(RigidBody3D.new(), "Mine", [box("Hull"), shape])
		root.set_script(script)
		for child in root.get_children():
			child.owner = root
		ghost_scene = PackedScene.new()
		ghost_scene.pack(root)
		root.free()
		synced_properties = [":fuel"]
		racer_state = 3

	func make_racer() -> Node:
		var script := GDScript.new()
		script.source_code = "extends Node3D\nvar fuel := 1.0"
		script.reload()
		return script.new()

	func drive(_delta: float) -> void:
		racer_state = 7 if sim > 1.0 else 3
		sender.fuel = 0.37 if sim > 1.0 else 1.0

	func observe() -> void:
		if not seen.has("first"):
			seen.first = [ghost.racer_state, ghost.fuel]
		if at(2.9):
			var query := PhysicsPointQueryParameters3D.new()
			seen.bodies = ghost.get_world_3d().direct_space_state.intersect_point(query).size()
			seen.told = [ghost.racer_name, ghost.racer_state, ghost.get_meta("racer_state"), stage.racer_state_of(ID)]
			seen.fuel = ghost.fuel
			seen.alpha = alpha_of(ghost.get_node("Hull"))
			seen.position = ghost.global_position


class LateRacer extends "res://rehearsal.gd":
	func make_viewer() -> Node:
		return null

	func observe() -> void:
		if at(1.0):
			seen.before = ghost.has_node("Mesh")
			viewer = make_racer()
			add_child(viewer)
			stage.ghost_removed.connect(func(id: int) -> void: seen.removed = id)
			stage.configure(viewer, course._model, null, [])
		if at(1.5):
			seen.after = ghost.has_node("Mesh")
			viewer.free()
		if at(2.0):
			var kept := ghost
			viewer = make_racer()
			add_child(viewer)
			stage.configure(viewer, course._model, null, [])
			seen.survives_reload = not kept.is_queued_for_deletion()


class SplitScreen extends "res://rehearsal.gd":
	func make_viewer() -> Node:
		var screen := SubViewport.new()
		screen.own_world_3d = true
		return part(screen, "Screen", [make_racer()])

	func _ready() -> void:
		super()
		stage.configure(viewer.get_node("Racer"), course._model, null, [])

	func observe() -> void:
		seen.in_racers_world = ghost.get_world_3d() == viewer.get_node("Racer").get_world_3d()


class Respawn extends "res://rehearsal.gd":
	func _ready() -> void:
		get_tree().physics_interpolation = true
		super()
		seen.drawn = []

	func _exit_tree() -> void:
		get_tree().physics_interpolation = false

	func make_racer() -> Node:
		var racer := super()
		racer.position.x = 50.0
		return racer

	func drive(_delta: float) -> void:
		if sim > 1.0 and sender.position.x > 0.0:
			sender.position.x = -0.5
			sampler.cut()

	func observe() -> void:
		var x: float = ghost.get_node("Mesh").get_global_transform_interpolated().origin.x
		if not seen.drawn.has(x):
			seen.drawn.append(x)


class Towing extends "res://rehearsal.gd":
	func make_racer() -> Node:
		var car := part(RigidBody3D.new(), "Car", [box("Cab")])
		var trailer := part(RigidBody3D.new(), "Trailer", [box("Load")])
		trailer.position.x = -3.0
		var hitch := PinJoint3D.new()
		hitch.node_a = ^"../Car"
		hitch.node_b = ^"../Trailer"
		car.freeze = true
		trailer.freeze = true
		add_child(part(Node3D.new(), "Truck", [car, trailer, hitch]), true)
		hitch.position.x = -1.0
		return car

	func drive(_delta: float) -> void:
		sender.position.z = 64.0 * sim
		var trailer: Node3D = sender.get_node("../Trailer")
		trailer.rotation.y = 0.5
		trailer.position = sender.position + Vector3(-1, 0, 0) + trailer.basis * Vector3(-2, 0, 0)

	func observe() -> void:
		var cargo: Node3D = ghost.find_child("Load", true, false)
		seen.offset = cargo.global_position - ghost.global_position
		seen.yaw = cargo.global_rotation.y
		seen.wanted_offset = sender.get_node("../Trailer").position - sender.position
