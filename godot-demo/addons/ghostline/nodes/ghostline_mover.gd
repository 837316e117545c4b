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

const _Editing := preload("res://addons/ghostline/scene/editing.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Mover := preload("res://addons/ghostline/course/movers/mover.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")

@warning_ignore_start("unused_signal")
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
## Whether a racer that rides the part or is hit by it can keep that speed afterwards. Turn it off if your controller
## never does: the referee then allows the part's speed only during the touch.
@export
var throws_racers: bool = true
var _model: _Mover = _Mover.new(self)
# Runs it while it belongs to no course.
var _alone: _MoverGroup = null

func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_ENTER_TREE:
		add_to_group(_Level.MOVERS)
		_MoverGroup.note_change()
	elif what == Node.NOTIFICATION_EXIT_TREE:
		_model.release()
		_alone = null
		_MoverGroup.note_change()
	elif what == Node.NOTIFICATION_READY and Engine.is_editor_hint():
		_Editing.attach(self)
	elif what == Node.NOTIFICATION_READY:
		# After the course, which has the first claim, and before the game.
		process_physics_priority = -999
		set_physics_process(true)
	elif what == Node.NOTIFICATION_PHYSICS_PROCESS and not _model.has_course():
		if Engine.is_editor_hint():
			return
		if _alone == null:
			_alone = _MoverGroup.new([_model])
		var delta: float = get_physics_process_delta_time()
		_alone.step(_alone.sim + delta, delta)

func _get_configuration_warnings() -> PackedStringArray:
	return _Editing.warnings(self)
