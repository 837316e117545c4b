extends SceneTree
## Does to level.tscn what the tutorial's tables ask a reader to do in the editor.


func _init() -> void:
	var level := Node3D.new()
	level.name = "Level"
	for row in JSON.parse_string(OS.get_environment("ROWS")):
		var node := level.get_node_or_null(row.path)
		if node == null:
			node = _create(row.type)
			node.name = row.path.get_file()
			level.get_node("./" + row.path.get_base_dir()).add_child(node)
			node.owner = level
		for property in row.properties:
			if property not in node:
				push_error("%s has no property %s" % [row.type, property])
			node.set(property, _value(row.properties[property], level))
	var scene := PackedScene.new()
	scene.pack(level)
	ResourceSaver.save(scene, "res://level.tscn")
	level.free()
	quit()


func _create(type: String) -> Node:
	for entry in ProjectSettings.get_global_class_list():
		if entry.class == type:
			return load(entry.path).new()
	return ClassDB.instantiate(type)


func _value(text: String, level: Node) -> Variant:
	if text.begins_with("("):
		return str_to_var("Vector%d%s" % [text.count(",") + 1, text])
	if text.begins_with("new "):
		return ClassDB.instantiate(text.trim_prefix("new "))
	if text.get_extension() in ["gd", "tres"]:
		return load("res://" + text)
	return level.get_node(text) if level.has_node(text) else str_to_var(text)
