# Generated from sdk/src/racer/placement/placement_joints.ts. Edit that file, not this one.
## Finds what is jointed to a racer. A trailer that is left behind would tear the racer back.
extends RefCounted

const _Level := preload("res://addons/ghostline/course/level.gd")

## The rigid bodies that joints tie to `racer`, directly or through each other.
static func bodies_tied_to(racer: Node) -> Array[Node]:
	var tied: Array[Node] = []
	if not (racer is PhysicsBody3D or racer is PhysicsBody2D):
		return tied
	tied.append(racer)
	var visited: int = 0
	while visited < tied.size():
		for joint: Node in _Level.joints_on(tied[visited]):
			var other: Node = _Level.other_end(joint, tied[visited])
			if (other is RigidBody3D or other is RigidBody2D) and not tied.has(other):
				tied.append(other)
		visited += 1
	return tied.slice(1)
