# Generated from sdk/src/channels/trailers.ts. Edit that file, not this one.
## Finds the bodies that a racer tows on joints. They look like a part of it, but are not under it in the tree.
extends RefCounted

const _Trailers := preload("res://addons/ghostline/channels/trailers.gd")

const MAX_TRAILERS: int = 4

static func of(racer: Node) -> Array[RigidBody3D]:
	var parent: Node = racer.get_parent()
	if not (racer is RigidBody3D) or parent == null or not racer.is_inside_tree():
		return []
	var joints: Array[Node] = parent.find_children("*", "Joint3D", true, false)
	var train: Array[RigidBody3D] = [racer]
	var index: int = 0
	while index < train.size():
		for joint: Node in joints:
			var other: RigidBody3D = _Trailers._other_end(joint, train[index])
			if other == null or train.has(other) or train.size() > _Trailers.MAX_TRAILERS:
				continue
			if other.top_level or not racer.is_ancestor_of(other):
				train.append(other)
		index += 1
	train.remove_at(0)
	return train

## The name of a trailer's copy under the ghost.
static func name_of(index: int) -> String:
	return "Trailer" + str(index + 1)

static func _other_end(joint: Node, body: Node) -> RigidBody3D:
	if not (joint is Joint3D):
		return null
	var first: Node = joint.get_node_or_null(joint.node_a)
	var second: Node = joint.get_node_or_null(joint.node_b)
	if first == body:
		return second as RigidBody3D
	return (first as RigidBody3D) if second == body else null
