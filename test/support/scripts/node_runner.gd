extends SceneTree
## Runs a Node script as the current scene.


func _initialize() -> void:
	var scene: Node = load(OS.get_environment("PROBE_SCRIPT")).new()
	root.add_child(scene)
	current_scene = scene
