# Generated from sdk/src/channels/tree_channel.ts. Edit that file, not this one.
## What an AnimationTree shows in one parameter and takes orders for in another: the state of a state machine, the
## input of a transition, or a one-shot.
extends "res://addons/ghostline/channels/channel.gd"

const _TreeChannel := preload("res://addons/ghostline/channels/tree_channel.gd")

static func handles(parameter: String) -> bool:
	return parameter.begins_with("parameters/") and ["playback", "current_state", "active"].has(parameter.get_file())

func twin() -> _Channel:
	return _TreeChannel.new()

func read() -> PackedByteArray:
	if node == null:
		return PackedByteArray()
	var value: Variant = node.get(property)
	if value is AnimationNodeStateMachinePlayback:
		return str(value.get_current_node()).to_utf8_buffer()
	if value is bool:
		return PackedByteArray([int(value)])
	return value.to_utf8_buffer() if (value is String) else PackedByteArray()

func write(written: PackedByteArray) -> bool:
	var tree: Node = node
	if not (tree is AnimationTree) or written.is_empty():
		return false
	var owner: AnimationNode = _owner_in(tree)
	var folder: String = property.get_base_dir()
	var text: String = written.get_string_from_utf8()
	if owner is AnimationNodeOneShot:
		if written[0] == 1:
			tree.set("" + str(folder) + "/request", AnimationNodeOneShot.ONE_SHOT_REQUEST_FIRE)
		elif tree.get(property) == true:
			tree.set("" + str(folder) + "/request", AnimationNodeOneShot.ONE_SHOT_REQUEST_FADE_OUT)
	elif owner is AnimationNodeTransition:
		if owner.find_input(text) >= 0:
			tree.set("" + str(folder) + "/transition_request", text)
	elif owner is AnimationNodeStateMachine and owner.has_node(text) and text != "Start":
		var playback: AnimationNodeStateMachinePlayback = tree.get(property) as AnimationNodeStateMachinePlayback
		if playback != null and playback.is_playing():
			playback.travel(text)
		elif playback != null:
			playback.start(text)
	return false

## The node of the tree that the parameter belongs to.
func _owner_in(tree: AnimationTree) -> AnimationNode:
	var owner: AnimationNode = tree.get("tree_root") as AnimationNode
	for step: String in property.get_base_dir().split("/").slice(1):
		if owner == null or not owner.has_method("has_node") or owner.call("has_node", step) != true:
			return null
		owner = owner.call("get_node", step) as AnimationNode
	return owner
