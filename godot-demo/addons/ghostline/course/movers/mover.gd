# Generated from sdk/src/course/movers/mover.ts. Edit that file, not this one.
## What stands behind a GhostlineMover: it takes a moving part over, and poses it for a time.
@tool
extends RefCounted

const _Driver := preload("res://addons/ghostline/course/movers/driver.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Mover := preload("res://addons/ghostline/course/movers/mover.gd")
const _MoverSetup := preload("res://addons/ghostline/course/movers/mover_setup.gd")

## The GhostlineMover. The game may free it while a group still holds this object.
var node: Variant
## The course that runs it outside a race.
var course_id: int = 0
## The course on which it is being raced.
var raced_by: int = 0
var bound: _Driver = null
var moved: Array[Node] = []
var remotes: Array[Node] = []
var synced_ids: Array[int] = []
var played_frame: int = -1

func _init(mover_node: Variant) -> void:
	node = mover_node

static func behind(mover_node: Node) -> _Mover:
	return mover_node.get("_model")

func is_present() -> bool:
	return is_instance_valid(node) and node.is_inside_tree()

func join_course(id: int) -> void:
	course_id = id

func has_course() -> bool:
	return is_instance_id_valid(course_id)

## 0 lets it go.
func claim_for_race(racing_course_id: int) -> void:
	raced_by = racing_course_id

## Whether a race has it, or it has already moved in this physics step.
func is_taken() -> bool:
	return is_instance_id_valid(raced_by) or played_frame == Engine.get_physics_frames()

## Takes the part over on first use, by when the scripts around it have set it up.
func driver() -> _Driver:
	if bound != null:
		return bound
	var made: _Driver = _MoverSetup.make_driver(node)
	bound = made
	for part: Node in _MoverSetup.moved_nodes(made):
		if _Level.is_body(part):
			moved.append(part)
		else:
			remotes.append(part)
		# With it on, a body ignores its parents' moves, and all but the last of its own in a step.
		if _Level.is_animatable(part) and part.get("sync_to_physics"):
			part.set("sync_to_physics", false)
			synced_ids.append(part.get_instance_id())
	made.take()
	return made

func bodies() -> Array[Node]:
	driver()
	var present: Array[Node] = []
	for index in range(moved.size()):
		if is_instance_valid(moved[index]):
			present.append(moved[index])
	return present

## It does nothing once the node has left the tree.
func pose(sim: float) -> void:
	if bound == null or not is_instance_valid(node):
		return
	bound.pose(sim + node.get("offset_seconds"))
	update_remotes()

func play(from: float, to: float, has_jumped: bool) -> void:
	if not is_present():
		return
	var playing: _Driver = driver()
	var offset: float = node.get("offset_seconds")
	played_frame = Engine.get_physics_frames()
	playing.play(from + offset, to + offset)
	update_remotes()
	if not has_jumped:
		return
	for part: Node in playing.targets():
		part.reset_physics_interpolation()

## Gives the part back to whatever moved it before.
func release() -> void:
	if bound != null:
		bound.release()
	for id in synced_ids:
		var body: Node = instance_from_id(id)
		if body != null:
			body.set("sync_to_physics", true)
	bound = null
	course_id = 0
	moved.clear()
	remotes.clear()
	synced_ids.clear()

func update_remotes() -> void:
	for index in range(remotes.size()):
		if is_instance_valid(remotes[index]):
			remotes[index].call("force_update_transform")
