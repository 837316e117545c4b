# Generated from sdk/src/racer/placement/placement_joints.ts. Edit that file, not this one.
## Finds what is jointed to a racer. A trailer that is left behind would tear the racer back.
extends RefCounted

const _PlacementJoints := preload("res://addons/ghostline/racer/placement/placement_joints.gd")

## The rigid bodies that joints tie to `racer`, directly or through each other.
static func bodies_tied_to(racer: Node) -> Array[Node]:
	var tied: Array[Node] = []
	if not (racer is PhysicsBody3D or racer is PhysicsBody2D):
		return tied
	var joint_class: String = "Joint3D" if racer is Node3D else "Joint2D"
	var joints: Array = racer.get_viewport().find_children("*", joint_class, true, false)
	tied.append(racer)
	var visited: int = 0
	while visited < tied.size():
		for joint: Node in joints:
			var other: Node = _PlacementJoints.other_end(joint, tied[visited])
			if (other is RigidBody3D or other is RigidBody2D) and not tied.has(other):
				tied.append(other)
		visited += 1
	return tied.slice(1)

static func other_end(joint: Node, body: Node) -> Node:
	var a: Node = joint.get_node_or_null(joint.get("node_a"))
	var b: Node = joint.get_node_or_null(joint.get("node_b"))
	if a == body:
		return b
	return a if b == body else null
