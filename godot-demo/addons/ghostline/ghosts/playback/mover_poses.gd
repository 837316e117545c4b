# Generated from sdk/src/ghosts/playback/mover_poses.ts. Edit that file, not this one.
## Where the movers are drawn in this frame. Under physics interpolation that is up to a step behind their nodes.
extends RefCounted

const _Course := preload("res://addons/ghostline/course/course.gd")
const _MoverPoses := preload("res://addons/ghostline/ghosts/playback/mover_poses.gd")

const MAX_STEPS_BETWEEN: int = 16

class __Sighting extends RefCounted:
	var pose: Transform3D = Transform3D.IDENTITY
	var step: int = -1000
	var pose_before: Transform3D = Transform3D.IDENTITY
	var step_before: int = -1000

var course: _Course = null
var _sightings: Dictionary = {}

func pose_of(index: int) -> Transform3D:
	if course == null:
		return Transform3D.IDENTITY
	var pose: Transform3D = course.mover_pose(index)
	if not course.node.is_physics_interpolated_and_enabled():
		return pose
	if not _sightings.has(index):
		_sightings.set(index, _MoverPoses.__Sighting.new())
	var sighting: __Sighting = _sightings.get(index)
	var step: int = Engine.get_physics_frames()
	if step != sighting.step:
		sighting.pose_before = sighting.pose
		sighting.step_before = sighting.step
		sighting.step = step
	sighting.pose = pose
	var steps: int = step - sighting.step_before
	if steps > _MoverPoses.MAX_STEPS_BETWEEN:
		return pose
	return pose.interpolate_with(sighting.pose_before, (1.0 - Engine.get_physics_interpolation_fraction()) / steps)
