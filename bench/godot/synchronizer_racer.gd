extends "res://bench/scene.gd"
## The same scene, with Godot's MultiplayerSynchronizer in place of a Ghostline client.

const Link = preload("res://bench/synchronizer_link.gd")

var interval_seconds: float = Probe.args().interval_seconds
## With an interval, each look glides from where it was to the pose that came last.
var poses: Array[Node3D] = []
var looks: Array[Node3D] = []
var origins: Array[Transform3D] = []
var seconds_since_news := 0.0


func add_client(_course: GhostlineCourse) -> void:
	set_process(interval_seconds > 0.0)
	var peer := WebSocketMultiplayerPeer.new()
	peer.create_client(Probe.args().url)
	multiplayer.multiplayer_peer = peer
	multiplayer.connected_to_server.connect(join)
	multiplayer.server_disconnected.connect(push_error.bind("The host has gone."))


func join() -> void:
	racer.name = "Racer"
	racer.reparent(get_tree().root)
	Link.synchronize(racer, multiplayer.get_unique_id())
	for index in Link.RIVALS:
		var pose := Link.add_body(get_tree(), "Rival%d" % index)
		var look := MeshInstance3D.new()
		look.mesh = CapsuleMesh.new()
		var label := Label3D.new()
		label.text = pose.name
		look.add_child(label)
		var synchronizer := Link.synchronize(pose, Link.HOST_ID)
		synchronizer.synchronized.connect(count_ghost, CONNECT_ONE_SHOT)
		if interval_seconds == 0.0:
			pose.add_child(look)
			continue
		add_child(look)
		poses.append(pose)
		looks.append(look)
		origins.append(look.transform)
		synchronizer.synchronized.connect(begin_glide.bind(index))


func count_ghost() -> void:
	ghosts += 1
	Probe.report("ghosts", ghosts)


func begin_glide(index: int) -> void:
	origins[index] = looks[index].transform
	seconds_since_news = 0.0


func _process(delta: float) -> void:
	seconds_since_news += delta
	var share := minf(seconds_since_news / interval_seconds, 1.0)
	for index in looks.size():
		looks[index].transform = origins[index].interpolate_with(poses[index].transform, share)
