# Generated from sdk/src/scene/monitors.ts. Edit that file, not this one.
## One client's figures in the debugger's Monitors tab, under "Ghostline", "Ghostline 2" and so on.
extends RefCounted

var client: Node
var ids: Array[String] = []

func _init(watched: Node) -> void:
	client = watched
	watched.tree_entered.connect(add_all)
	watched.tree_exiting.connect(remove_all)

func add_all() -> void:
	if Engine.is_editor_hint():
		return
	var category: String = "Ghostline"
	var count: int = 1
	while Performance.has_custom_monitor("" + str(category) + "/Strikes"):
		count += 1
		category = "Ghostline " + str(count)
	add("" + str(category) + "/Round trip (ms)", "round_trip_seconds", 1000.0)
	add("" + str(category) + "/Clock error (ms)", "clock_error_seconds", 1000.0)
	add("" + str(category) + "/Ghost delay (ms)", "ghost_delay_seconds", 1000.0)
	add("" + str(category) + "/Backlog (ms)", "backlog_seconds", 1000.0)
	add("" + str(category) + "/Sent (kB)", "bytes_sent", 0.001)
	add("" + str(category) + "/Received (kB)", "bytes_received", 0.001)
	add("" + str(category) + "/Strikes", "strikes", 1.0)

func add(id: String, field: String, factor: float) -> void:
	Performance.add_custom_monitor(id, read, [field, factor])
	ids.append(id)

func remove_all() -> void:
	for id: String in ids:
		Performance.remove_custom_monitor(id)
	ids.clear()

func read(field: String, factor: float) -> float:
	var value: float = (client.call("get_stats")).get(field)
	return value * factor if is_finite(value) else 0.0
