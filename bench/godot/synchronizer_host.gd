extends Node
## Godot's own multiplayer server. It takes one racer's pose, and sends it those of seven that move as rivals.ts has them.

const Link = preload("res://bench/synchronizer_link.gd")

var rivals: Array[Node3D] = []
var sim := 0.0


func _ready() -> void:
	var peer := WebSocketMultiplayerPeer.new()
	peer.create_server(int(Probe.args().port), "127.0.0.1")
	multiplayer.multiplayer_peer = peer
	multiplayer.peer_connected.connect(seat)
	Probe.report("ready")


func seat(id: int) -> void:
	var synchronizer := Link.synchronize(Link.add_body(get_tree(), "Racer"), id)
	synchronizer.synchronized.connect(Probe.report.bind("heard"), CONNECT_ONE_SHOT)
	for index in Link.RIVALS:
		rivals.append(Link.add_body(get_tree(), "Rival%d" % index))
		Link.synchronize(rivals[index], Link.HOST_ID)


func _physics_process(delta: float) -> void:
	sim += delta
	for index in rivals.size():
		var hop_seconds := 0.7 + 0.043 * index
		var phase := fmod(sim, hop_seconds)
		rivals[index].position = Vector3(9 * sim, 10 * phase * (hop_seconds - phase), 3 * sin(sim / hop_seconds))
		rivals[index].rotation.y = cos(sim / hop_seconds) / 3
