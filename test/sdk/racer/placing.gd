extends Node3D
## Places racers of several makes with no server, and reports where their parts end up.

var course := GhostlineCourse.new()
var gate := GhostlineCheckpoint3D.new()
var seen := {}


func _ready() -> void:
	course.start = Marker3D.new()
	course.start.position.y = 1.0
	gate.position.x = 30.0
	gate.rotation.y = -PI / 2
	gate.respawn_point = Marker3D.new()
	course.add_child(course.start)
	course.add_child(gate)
	course.add_child(gate.respawn_point)
	add_child(course)
	course.start.rotation.y = -PI / 2
	for make: String in ["sibling", "top_level", "following_root", "named"]:
		seen[make] = place_kart(make)
	seen.noses = [-PI / 2, PI / 2].map(car_noses)
	seen.cameras = [true, false].map(outside_camera)
	Probe.finish(seen)


func client_for(racer: Node) -> GhostlineClient:
	var client := GhostlineClient.new()
	client.auto_join = false
	client.racer = racer
	add_child(racer)
	add_child(client)
	return client


func place_kart(make: String) -> Dictionary:
	var kart := Node3D.new()
	var ball := RigidBody3D.new()
	var mesh := MeshInstance3D.new()
	var camera := Camera3D.new()
	kart.position = Vector3(50, 5, 0)
	kart.add_child(ball)
	kart.add_child(camera)
	(ball if make == "top_level" else kart).add_child(mesh)
	if make == "named":
		ball.add_child(MeshInstance3D.new())
	var client := client_for(kart)
	mesh.top_level = make == "top_level"
	ball.top_level = make == "following_root"
	camera.top_level = true
	camera.global_position = Vector3(46, 7, 0)
	var model: Node3D = kart if make == "following_root" else mesh
	model.global_position.y -= 0.5
	if make == "named":
		client.model = mesh
	var signals := []
	client.placed.connect(func() -> void: signals.append(model.global_position))
	client.respawn()
	var facts := {ball = ball.global_position, signals = signals, nose = -model.global_basis.z, camera = camera.global_position}
	client.free()
	kart.free()
	return facts


## The car's nose is +Z. Both markers are turned alike, as the car is or with -Z forward.
func car_noses(marker_yaw: float) -> Array:
	course.start.rotation.y = marker_yaw
	gate.respawn_point.rotation.y = marker_yaw
	var car := VehicleBody3D.new()
	var wheel := VehicleWheel3D.new()
	wheel.position.z = 1.0
	wheel.use_as_steering = true
	car.add_child(wheel)
	var client := client_for(car)
	client.respawn()
	var noses := [car.global_basis.z.x]
	client._scene.send_to(1)
	noses.append(car.global_basis.z.x)
	client.free()
	car.free()
	return noses


func outside_camera(follows: bool) -> float:
	var racer := Node3D.new()
	var camera := Camera3D.new()
	camera.position.x = -4.0
	add_child(camera)
	camera.make_current()
	var client := client_for(racer)
	client.respawn()
	client._scene.placement.observe(client._scene.parts, course._model, Vector3.ZERO)
	racer.position.x = 20.0
	camera.position.x += 20.0 if follows else 0.0
	client.respawn()
	var x := camera.position.x
	for node: Node in [client, racer, camera]:
		node.free()
	return x
