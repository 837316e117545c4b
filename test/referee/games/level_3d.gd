extends Node3D
## What the 3D test levels are built with.

var course := GhostlineCourse.new()
var racer


func set_up_course(start: Vector3, tuning: GhostlineTuning):
	var marker := Marker3D.new()
	marker.position = start
	add_child(marker)
	course.start = marker
	course.tuning = tuning
	var out_of_reach := GhostlineCheckpoint3D.new()
	out_of_reach.position = Vector3(0, 300, 0)
	course.add_child(out_of_reach)
	add_child(course)
	racer.position = start
	racer.home = start
	add_child(racer)


func box(size: Vector3) -> BoxShape3D:
	var shape := BoxShape3D.new()
	shape.size = size
	return shape


func solid(title: String, shape: Shape3D, at: Vector3, body: PhysicsBody3D = null, parent: Node = self) -> PhysicsBody3D:
	if body == null:
		body = StaticBody3D.new()
	var collider := CollisionShape3D.new()
	collider.shape = shape
	body.add_child(collider)
	body.set_meta("title", title)
	body.position = at
	parent.add_child(body)
	return body


## A slope that starts at `foot` and climbs toward -Z.
func slope(title: String, foot: Vector3, degrees: float, length: float, width: float):
	var tilt := Basis(Vector3.RIGHT, deg_to_rad(degrees))
	solid(title, box(Vector3(width, 1, length)), foot + tilt * Vector3(0, -0.5, -length / 2)).basis = tilt


## Calls `pose` with the angle of a cycle that takes `seconds`.
func drive(part: Node3D, seconds: float, pose: Callable):
	var mover := GhostlineMover.new()
	mover.period_seconds = seconds
	mover.pose_requested.connect(func(sim): pose.call(TAU * sim / seconds))
	part.add_child(mover)


func zone(kind: GhostlineZone3D.Kind, at: Vector3, size: Vector3) -> GhostlineZone3D:
	var made := GhostlineZone3D.new()
	made.kind = kind
	made.position = at
	made.size = size
	add_child(made)
	return made
