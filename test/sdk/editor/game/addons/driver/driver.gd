@tool
extends EditorPlugin
## Opens both scenes, copies a gate, saves, and exports from the menu. SHOTS names a folder for screenshots.


func _ready() -> void:
	await frames(5)
	while EditorInterface.get_resource_filesystem().is_scanning():
		await frames(5)
	var seen := {}
	var cave: Node = await open("cave", "2D", "Course/Portal")
	seen.cave = labels(cave)
	var hills: Node = await open("hills", "3D", "Course/Wind")
	seen.hills = labels(hills)
	seen.inspected = hills.get_node("Course/Wind").get_property_list().filter(is_own_and_shown).map(func(each: Dictionary) -> String: return each.name)
	var copy: Node = hills.get_node("Course/First").duplicate()
	hills.get_node("Course").add_child(copy, true)
	copy.owner = hills
	EditorInterface.mark_scene_as_unsaved()
	await frames(15)
	seen.copied = labels(hills)
	var base: Node = get_tree().root
	for menu: PopupMenu in base.find_children("*", "PopupMenu", true, false):
		for item: int in menu.item_count:
			if menu.get_item_text(item) == "Export Ghostline Course...":
				menu.index_pressed.emit(item)
	await frames(5)
	await shoot("dialog")
	for dialog: EditorFileDialog in base.find_children("*", "EditorFileDialog", true, false):
		if dialog.visible:
			dialog.get_ok_button().pressed.emit()
	await frames(15)
	await shoot("exported")
	print("SEEN ", JSON.stringify(seen))
	get_tree().quit()


func open(title: String, screen: String, selected: String) -> Node:
	EditorInterface.open_scene_from_path("res://%s.tscn" % title)
	await frames(5)
	var scene: Node = EditorInterface.get_edited_scene_root()
	EditorInterface.edit_node(scene.get_node(selected))
	EditorInterface.set_main_screen_editor(screen)
	await frames(15)
	await shoot(title)
	return scene


func is_own_and_shown(property: Dictionary) -> bool:
	return property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and property.usage & PROPERTY_USAGE_EDITOR


func labels(scene: Node) -> Array:
	var texts := []
	for node: Node in scene.find_children("*", "", true, false):
		if node is Label3D:
			texts.append(node.text)
		elif node.get("_sketch") != null:
			texts.append(node.get("_sketch").label)
	return texts


func shoot(title: String) -> void:
	if OS.has_environment("SHOTS"):
		RenderingServer.force_draw()
		get_viewport().get_texture().get_image().save_png(OS.get_environment("SHOTS").path_join(title + ".png"))


func frames(count: int) -> void:
	for _frame: int in count:
		await get_tree().process_frame
