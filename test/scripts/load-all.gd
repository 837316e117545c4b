extends SceneTree


func _initialize() -> void:
	var loaded := []
	for path: String in Probe.args().paths:
		var script: GDScript = load("res://" + path)
		if script != null and (script.can_instantiate() or script.is_abstract()):
			loaded.append(path)
	Probe.finish(loaded)
