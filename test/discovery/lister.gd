extends Node
## Reports each list that a GhostlineDiscovery gives.

var discovery := GhostlineDiscovery.new()


func _ready() -> void:
	Engine.max_fps = 30
	discovery.address = Probe.args().address
	discovery.port = int(Probe.args().port)
	discovery.servers_changed.connect(_report)
	add_child(discovery)


func _report(servers: Array[GhostlineServer]) -> void:
	assert(servers == discovery.get_servers())
	Probe.report("servers", servers.map(_plain))


func _plain(server: GhostlineServer) -> Dictionary:
	return {name = server.name, url = server.url, enet_url = server.enet_url, compatible = server.compatible}
