# Generated from sdk/src/ghosts/playback/ghost_values.ts. Edit that file, not this one.
## Shows the values of a racer's states on its ghost.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Channel := preload("res://addons/ghostline/channels/channel.gd")
const _GhostValues := preload("res://addons/ghostline/ghosts/playback/ghost_values.gd")
const _OwnResources := preload("res://addons/ghostline/ghosts/look/own_resources.gd")

const SHORTEST_BLEND_SECONDS: float = 0.1

const LONGEST_BLEND_SECONDS: float = 0.2

var is_blending: bool = false
## Channels on their way to a new value.
var _blending: Array[_Channel] = []
var _channels: Dictionary = {}
## The latest bytes by id, for a ghost node that is built later.
var _latest: Dictionary = {}
var _seconds_left: float = 0.0
var _written_time: float = -INF

## Binds the local racer's channels to the nodes at the same paths in `ghost`.
func bind(ghost: Node, racer_channels: Array[_Channel]) -> void:
	_channels.clear()
	_blending.clear()
	for original: _Channel in racer_channels:
		var channel: _Channel = original.twin()
		# A copy cannot keep the "@" of a name that Godot made up.
		channel.node = ghost.get_node_or_null(NodePath(original.node_path.replace("@", "_")))
		if channel.node == null or (channel.node != ghost and not ghost.is_ancestor_of(channel.node)):
			continue
		_OwnResources.claim(channel.node, original.property)
		channel.node_path = original.node_path
		channel.property = original.property
		channel.rationed = original.rationed
		channel.bytes = channel.read()
		_channels.set(original.id, channel)
		var bytes: PackedByteArray = _latest.get(original.id, original.usual_bytes)
		if not bytes.is_empty():
			_write(channel, bytes)
	blend(INF)

func apply(values: PackedByteArray, race_time: float) -> void:
	var offset: int = 0
	while offset + 2 <= values.size():
		var id: int = values[offset]
		var end: int = offset + 2 + values[offset + 1]
		if end > values.size():
			break
		var bytes: PackedByteArray = values.slice(offset + 2, end)
		_latest.set(id, bytes)
		if _channels.has(id):
			_write(_channels.get(id), bytes)
		offset = end
	# A blend that lasts until the next values are due is one steady movement.
	var interval: float = race_time - _written_time
	_seconds_left = clampf(interval, _GhostValues.SHORTEST_BLEND_SECONDS, _GhostValues.LONGEST_BLEND_SECONDS)
	_written_time = race_time
	is_blending = not _blending.is_empty()

func blend(seconds: float) -> void:
	var share: float = 1.0 if seconds >= _seconds_left else seconds / _seconds_left
	_seconds_left = maxf(_seconds_left - seconds, 0.0)
	for channel: _Channel in _blending:
		if is_instance_valid(channel.node):
			channel.blend(share)
	is_blending = share < 1.0
	if not is_blending:
		_blending.clear()

func _write(channel: _Channel, bytes: PackedByteArray) -> void:
	if (bytes == channel.bytes) or not is_instance_valid(channel.node):
		return
	channel.bytes = bytes
	if channel.write(bytes) and not _blending.has(channel):
		_blending.append(channel)
