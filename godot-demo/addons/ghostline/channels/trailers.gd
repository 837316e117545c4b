# Generated from sdk/src/channels/trailers.ts. Edit that file, not this one.
## Finds the bodies that a racer tows on joints. They look like a part of it, but are not under it in the tree.
extends RefCounted

const _Level := preload("res://addons/ghostline/course/level.gd")
const _Trailers := preload("res://addons/ghostline/channels/trailers.gd")

const MAX_TRAILERS: int = 4

static func of(racer: Node) -> Array[RigidBody3D]:
	var parent: Node = racer.get_parent()
	if not (racer is RigidBody3D) or parent == null or not racer.is_inside_tree():
		return []
	var train: Array[RigidBody3D] = [racer]
	var index: int = 0
	while index < train.size():
		for joint: Node in _Level.joints_on(train[index]):
			var other: RigidBody3D = (_Level.other_end(joint, train[index]) as RigidBody3D) if parent.is_ancestor_of(joint) else null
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
