# Generated from sdk/src/scene/editing.ts. Edit that file, not this one.
## The nodes' way to their editor parts, which are loaded on demand so that a game never pays for them.
@tool
extends RefCounted

const _Editing := preload("res://addons/ghostline/scene/editing.gd")

## Keeps the node's warnings and its drawing in the viewport up to date.
static func attach(node: Node) -> void:
	node.add_child(_Editing.part("watcher").call("new"), false, Node.INTERNAL_MODE_BACK)

static func warnings(node: Node) -> PackedStringArray:
	if not node.is_inside_tree():
		return PackedStringArray()
	return _Editing.part("warnings").call("of", node)

static func part(file: String) -> Resource:
	return ResourceLoader.load("res://addons/ghostline/editor/" + str(file) + ".gd")
