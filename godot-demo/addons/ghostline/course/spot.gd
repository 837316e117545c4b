# Generated from sdk/src/course/spot.ts. Edit that file, not this one.
## A place at which a racer is put: the start, a gate's respawn point, or a respawn point of its own.
@tool
extends RefCounted

## In the scene, in metres.
var pose: Transform3D = Transform3D.IDENTITY
var is_start: bool = false
## A node of the game's gives the pose, which may be turned as a racer is, or not turned at all.
var is_marked: bool = false
## Which way the course goes on from here, or zero if that is not plain.
var onward: Vector3 = Vector3.ZERO
