extends Node
## Builds the parts of small levels.


func course_3d(parent: Node = self) -> GhostlineCourse:
	var course := GhostlineCourse.new()
	course.tuning = GhostlineTuning.new()
	course.start = add(Marker3D.new(), course)
	add(GhostlineCheckpoint3D.new(), course).position = Vector3(0, 2, -20)
	return add(course, parent)


func course_2d() -> GhostlineCourse:
	var course := GhostlineCourse.new()
	course.tuning = GhostlineTuning.character(100)
	course.start = add(Marker2D.new(), course)
	add(GhostlineCheckpoint2D.new(), course).position = Vector2(2000, -200)
	return add(course)


func add(node: Node, parent: Node = self) -> Variant:
	parent.add_child(node)
	return node


func shaped(body: Node, shape: Resource, at: Variant, parent: Node = self) -> Variant:
	var holder: Variant = ClassDB.instantiate("CollisionShape3D" if shape is Shape3D else "CollisionShape2D")
	holder.name = "Shape"
	holder.shape = shape
	body.add_child(holder)
	body.set("position", at)
	return add(body, parent)


func box(body: Node, at: Vector3, size := Vector3.ONE, parent: Node = self) -> Variant:
	var shape := BoxShape3D.new()
	shape.size = size
	return shaped(body, shape, at, parent)


func rectangle(body: Node, at: Vector2, size := Vector2(100, 100), parent: Node = self) -> Variant:
	var shape := RectangleShape2D.new()
	shape.size = size
	return shaped(body, shape, at, parent)


## Adds an autoplaying player whose tracks are given as path: [first value, last value].
func animate(parent: Node, tracks: Dictionary, seconds := 2.0, loop := Animation.LOOP_PINGPONG) -> AnimationPlayer:
	var animation := Animation.new()
	animation.length = seconds
	animation.loop_mode = loop
	for path: String in tracks:
		var track := animation.add_track(Animation.TYPE_VALUE)
		animation.track_set_path(track, path)
		animation.track_insert_key(track, 0, tracks[path][0])
		animation.track_insert_key(track, seconds, tracks[path][1])
	var library := AnimationLibrary.new()
	library.add_animation("move", animation)
	var player := AnimationPlayer.new()
	player.add_animation_library("", library)
	player.autoplay = "move"
	return add(player, parent)


func scripted(node: Node, body := "") -> Variant:
	var script := GDScript.new()
	script.source_code = "extends %s\n%s" % [node.get_class(), body]
	script.reload()
	node.set_script(script)
	return node


func ticks(count: int) -> void:
	for _tick in count:
		await get_tree().physics_frame


func file_of(course: GhostlineCourse, racer: Node = null) -> Dictionary:
	var file: Dictionary = course._model.outline(racer)
	if file.geometrySummary != null:
		file.geometry = course._model.geometry(racer)
	return file
