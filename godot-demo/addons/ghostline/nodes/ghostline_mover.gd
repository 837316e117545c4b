# Generated from sdk/src/nodes/ghostline_mover.ts. Edit that file, not this one.
## Puts a moving part on the race clock, so that every racer meets it in the same place.
##
## Add it as a child of the part. It takes over the part's [AnimationPlayer] or its [PathFollow3D] or [PathFollow2D];
## a part that a script moves connects [signal pose_requested]. Outside a race the part runs freely. Use an
## [AnimatableBody3D] or [AnimatableBody2D] for a part that carries or pushes the racer.
@tool
@icon("../icons/mover.svg")
extends Node
class_name GhostlineMover

const _Driver := preload("res://addons/ghostline/course/movers/driver.gd")
const _Editing := preload("res://addons/ghostline/scene/editing.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _MoverSetup := preload("res://addons/ghostline/course/movers/mover_setup.gd")

## Asks a script to pose the mover's parent for [param sim], in seconds from the start plus
## [member offset_seconds]. Work out the pose from [param sim] alone and do nothing else: the signal also asks
## about other times than the present, in any order.
signal pose_requested(sim: float)
## The [AnimationPlayer], [PathFollow3D] or [PathFollow2D] that moves the part. If it is unset and nothing is
## connected to [signal pose_requested], the mover looks at its parent and the nodes beside and above it.
@export
var driver: Node = null
## The animation to play. If empty: the one that autoplays or is playing, or else the only one.
@export
var animation: String = ""
## The seconds after which a path's or a script's movement repeats. A closed path takes this long for a round, and
## an open one for there and back; at 0 they take 10 s. For a script, 0 means that it never repeats, and the referee
## then does not know where the part is. An animation has its own length.
@export_range(0.0, 120.0, 0.01, "or_greater", "suffix:s")
var period_seconds: float = 0.0
## How many seconds into its movement the part is when the race starts. It puts equal parts out of step.
@export_range(0.0, 120.0, 0.01, "or_greater", "suffix:s")
var offset_seconds: float = 0.0
var _course_id: int = 0
var _raced_by: int = 0
var _bound: _Driver = null
var _moved: Array[Node] = []
var _remotes: Array[Node] = []
var _synced_ids: Array[int] = []
var _played_frame: int = -1
var _alone: _MoverGroup = null

func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_ENTER_TREE:
		add_to_group(_Level.MOVERS)
		_MoverGroup.changes += 1
	elif what == Node.NOTIFICATION_EXIT_TREE:
		_unbind()
		_MoverGroup.changes += 1
	elif what == Node.NOTIFICATION_READY and Engine.is_editor_hint():
		_Editing.attach(self)
	elif what == Node.NOTIFICATION_READY:
		# After the course, which has the first claim, and before the game.
		process_physics_priority = -999
		set_physics_process(true)
	elif what == Node.NOTIFICATION_PHYSICS_PROCESS and not is_instance_id_valid(_course_id):
		if Engine.is_editor_hint():
			return
		if _alone == null:
			_alone = _MoverGroup.new([self])
		var delta: float = get_physics_process_delta_time()
		_alone.step(_alone.sim + delta, delta)

func _get_configuration_warnings() -> PackedStringArray:
	return _Editing.warnings(self)

# Takes the part over on first use, by when the scripts around it have set it up.
func _driver() -> _Driver:
	if _bound != null:
		return _bound
	var bound: _Driver = _MoverSetup.make_driver(self)
	_bound = bound
	for node: Node in _MoverSetup.moved_nodes(bound):
		if _Level.is_body(node):
			_moved.append(node)
		else:
			_remotes.append(node)
		# With it on, a body ignores its parents' moves, and all but the last of its own in a step.
		if _Level.is_animatable(node) and node.get("sync_to_physics"):
			node.set("sync_to_physics", false)
			_synced_ids.append(node.get_instance_id())
	bound.take()
	return bound

func _bodies() -> Array[Node]:
	_driver()
	var present: Array[Node] = []
	for index in range(_moved.size()):
		if is_instance_valid(_moved[index]):
			present.append(_moved[index])
	return present

func _request_pose(at: float) -> void:
	pose_requested.emit(at)

func _pose(sim: float) -> void:
	if _bound == null:
		return
	_bound.pose(sim + offset_seconds)
	_update_remotes()

func _play(from: float, to: float, has_jumped: bool) -> void:
	if not is_inside_tree():
		return
	var bound: _Driver = _driver()
	_played_frame = Engine.get_physics_frames()
	bound.play(from + offset_seconds, to + offset_seconds)
	_update_remotes()
	if not has_jumped:
		return
	for node: Node in bound.targets():
		node.reset_physics_interpolation()

# Whether a race has it, or it has already moved in this physics step.
func _is_taken() -> bool:
	return is_instance_id_valid(_raced_by) or _played_frame == Engine.get_physics_frames()

func _update_remotes() -> void:
	for index in range(_remotes.size()):
		if is_instance_valid(_remotes[index]):
			_remotes[index].call("force_update_transform")

func _unbind() -> void:
	if _bound != null:
		_bound.release()
	for id in _synced_ids:
		var body: Node = instance_from_id(id)
		if body != null:
			body.set("sync_to_physics", true)
	_bound = null
	_alone = null
	_course_id = 0
	_moved.clear()
	_remotes.clear()
	_synced_ids.clear()
