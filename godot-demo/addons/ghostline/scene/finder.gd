# Generated from sdk/src/scene/finder.ts. Edit that file, not this one.
## How the addon's nodes find each other when the game has not named them.
extends RefCounted

const _Finder := preload("res://addons/ghostline/scene/finder.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")

const CLIENTS: String = _Level.CLIENTS

const REPLAYS: String = "_ghostline_replays"

const OVERLAYS: String = "_ghostline_overlays"

static func course_for(client: Node) -> Node:
	return _Finder.nearest(client, _Level.COURSES)

## The group's member that is nearest in the tree, so that each half of a split screen finds its own.
static func nearest(seeker: Node, group: String) -> Node:
	var members: Array = seeker.get_tree().get_nodes_in_group(group)
	var ancestor: Node = seeker
	while ancestor != null:
		for member: Node in members:
			if _Level.holds(ancestor, member):
				return member
		ancestor = ancestor.get_parent()
	return null
