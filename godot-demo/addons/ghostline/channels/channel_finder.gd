# Generated from sdk/src/channels/channel_finder.ts. Edit that file, not this one.
## Lists a racer's channels: the game's synced properties, and whatever else turns or animates it.
extends RefCounted

const _Channel := preload("res://addons/ghostline/channels/channel.gd")
const _ChannelFinder := preload("res://addons/ghostline/channels/channel_finder.gd")
const _ClipChannel := preload("res://addons/ghostline/channels/clip_channel.gd")
const _FlipChannel := preload("res://addons/ghostline/channels/flip_channel.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _PropertyChannel := preload("res://addons/ghostline/channels/property_channel.gd")
const _RacerParts := preload("res://addons/ghostline/channels/racer_parts.gd")
const _TrailerChannel := preload("res://addons/ghostline/channels/trailer_channel.gd")
const _Trailers := preload("res://addons/ghostline/channels/trailers.gd")
const _TreeChannel := preload("res://addons/ghostline/channels/tree_channel.gd")
const _TurnChannel := preload("res://addons/ghostline/channels/turn_channel.gd")
const _Visuals := preload("res://addons/ghostline/channels/visuals.gd")

const MAX_SYNCED_PROPERTIES: int = 32

const MAX_PARTS: int = 12

const MAX_PART_DEPTH: int = 3

const MAX_PLAYERS: int = 8

const FIRST_TURN_ID: int = 32

const FIRST_FLIP_ID: int = 48

const FIRST_FRAME_ID: int = 64

const FIRST_CLIP_ID: int = 80

const FIRST_SPEED_ID: int = 96

const FIRST_TRAILER_ID: int = 112

const FIRST_PARAMETER_ID: int = 128

const USUAL_BYTES_KEY: String = "_ghostline_usual_bytes"

var channels: Array[_Channel] = []
var _racer: Node = null
var _parts: _RacerParts = null
## Instance id and property of all that the racer's animations set. A ghost plays those for itself.
var _animated: Dictionary = {}

## Without a racer, there are only the synced properties. `parts` counts if `racer` is its model.
func _init(racer: Node, synced_properties: Array, parts: _RacerParts = null) -> void:
	_racer = racer
	if parts != null and parts.has_model() and racer == parts.model:
		_parts = parts
	for index in range(mini(synced_properties.size(), _ChannelFinder.MAX_SYNCED_PROPERTIES)):
		_add_synced(index, str(synced_properties[index]))
	if racer == null:
		return
	var nodes: Array[Node] = _Visuals.nodes_of(racer)
	for node: Node in nodes:
		if node is AnimationMixer:
			_note_animated(node)
	_add_parts(racer, nodes)
	_add_players(nodes)
	_add_trailers(racer)

func _add_synced(id: int, path: String) -> void:
	var node_path: String = path.get_slice(":", 0) if path.contains(":") else ""
	var property: String = path.substr(path.find(":") + 1)
	var channel: _Channel = _PropertyChannel.new()
	if _TreeChannel.handles(property):
		channel = _TreeChannel.new()
	channel.id = id
	channel.property = property
	channel.node_path = "." if node_path == "" else node_path
	var racer: Node = _racer
	if racer != null and _parts != null:
		# A ghost is a copy of the model, so its paths lead from there.
		channel.node = _parts.node_at(NodePath(channel.node_path), property)
		if channel.node != null and _Level.holds(racer, channel.node):
			channel.node_path = str(racer.get_path_to(channel.node))
	elif racer != null:
		channel.node = racer.get_node_or_null(NodePath(channel.node_path))
	channels.append(channel)

func _add_parts(racer: Node, nodes: Array[Node]) -> void:
	var count: int = 0
	for node: Node in nodes:
		if count >= _ChannelFinder.MAX_PARTS or not _is_part(racer, node):
			continue
		_Visuals.remember_rest(node)
		if node != racer and not _is_animated(node, ["rotation", "rotation_degrees", "quaternion", "transform"]):
			_add(_TurnChannel.new(), _ChannelFinder.FIRST_TURN_ID + count, node, "rotation", true)
		if not _is_animated(node, ["visible", "flip_h", "flip_v"]):
			_add(_FlipChannel.new(), _ChannelFinder.FIRST_FLIP_ID + count, node, "flip_h", false)
		if (node is Sprite2D or node is Sprite3D) and not _is_animated(node, ["frame", "frame_coords"]):
			_add(_PropertyChannel.new(), _ChannelFinder.FIRST_FRAME_ID + count, node, "frame", true)
		count += 1

func _is_part(racer: Node, node: Node) -> bool:
	if node == racer:
		return true
	var path: NodePath = racer.get_path_to(node)
	if path.get_name_count() > _ChannelFinder.MAX_PART_DEPTH or not _Visuals.shows_something(node):
		return false
	# Wheels spin too fast to follow, and bones follow their animation.
	if node is VehicleWheel3D or node is BoneAttachment3D or node is Bone2D:
		return false
	return node is Node3D or node is Node2D

func _add_players(nodes: Array[Node]) -> void:
	var count: int = 0
	for node: Node in nodes:
		if node is AnimationTree:
			_add_tree(node)
		var is_sprite: bool = node is AnimatedSprite2D or node is AnimatedSprite3D
		var plays: bool = node is AnimationPlayer or is_sprite
		if not plays or count >= _ChannelFinder.MAX_PLAYERS or _is_animated(node, ["animation", "frame"]):
			continue
		_add(_ClipChannel.new(), _ChannelFinder.FIRST_CLIP_ID + count, node, "current_animation", false)
		_add(_PropertyChannel.new(), _ChannelFinder.FIRST_SPEED_ID + count, node, "speed_scale", true)
		count += 1

func _add_trailers(racer: Node) -> void:
	var trailers: Array[RigidBody3D] = _Trailers.of(racer)
	for index in range(trailers.size()):
		var channel: _TrailerChannel = _TrailerChannel.new()
		channel.racer = racer as Node3D
		_add(channel, _ChannelFinder.FIRST_TRAILER_ID + index, trailers[index], "transform", true)
		channel.node_path = _Trailers.name_of(index)

func _add_tree(tree: AnimationTree) -> void:
	for entry: Dictionary in tree.get_property_list():
		var parameter: String = str(entry.get("name"))
		if not parameter.begins_with("parameters/"):
			continue
		var id: int = _free_id(parameter.hash())
		var leaf: String = parameter.get_file()
		if id < 0:
			return
		if _TreeChannel.handles(parameter):
			_add(_TreeChannel.new(), id, tree, parameter, false)
		elif leaf.ends_with("_amount") or leaf == "blend_position" or leaf == "scale":
			_add(_PropertyChannel.new(), id, tree, parameter, true)

## -1 when all are taken.
func _free_id(name_hash: int) -> int:
	var taken: Array[int] = []
	for channel: _Channel in channels:
		taken.append(channel.id)
	for step in range(128):
		var id: int = _ChannelFinder.FIRST_PARAMETER_ID + ((name_hash + step) & 127)
		if not taken.has(id):
			return id
	return -1

func _add(channel: _Channel, id: int, node: Node, property: String, rationed: bool) -> void:
	if _racer == null:
		return
	for other: _Channel in channels:
		if other.node == node and other.property.get_slice(":", 0) == property:
			return
	channel.id = id
	channel.node = node
	channel.node_path = str(_racer.get_path_to(node))
	channel.property = property
	channel.rationed = rationed
	# What a part showed when it was first seen is the same for every player, and need not be sent.
	var usual: Dictionary = node.get_meta(_ChannelFinder.USUAL_BYTES_KEY, {})
	if not usual.has(property):
		usual.set(property, channel.read())
	node.set_meta(_ChannelFinder.USUAL_BYTES_KEY, usual)
	channel.usual_bytes = usual.get(property)
	channels.append(channel)

func _note_animated(mixer: AnimationMixer) -> void:
	var root: Node = mixer.get_node_or_null(mixer.root_node)
	if root == null:
		return
	for clip: String in mixer.get_animation_list():
		var animation: Animation = mixer.get_animation(clip)
		if animation == null or clip == "RESET":
			continue
		for track in range(animation.get_track_count()):
			var path: NodePath = animation.track_get_path(track)
			var target: Node = root.get_node_or_null(path)
			if target == null:
				continue
			var turns: bool = animation.track_get_type(track) == Animation.TYPE_ROTATION_3D
			if path.get_subname_count() > 0:
				_animated.set("" + str(target.get_instance_id()) + ":" + str(path.get_subname(0)), true)
			elif turns:
				_animated.set("" + str(target.get_instance_id()) + ":rotation", true)

func _is_animated(node: Node, properties: Array[String]) -> bool:
	for property: String in properties:
		if _animated.has("" + str(node.get_instance_id()) + ":" + str(property)):
			return true
	return false
