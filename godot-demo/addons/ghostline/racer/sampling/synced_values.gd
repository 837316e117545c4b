# Generated from sdk/src/racer/sampling/synced_values.ts. Edit that file, not this one.
## Fills a state's values with the channels that changed: an id, a length and the bytes, for each.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Channel := preload("res://addons/ghostline/channels/channel.gd")
const _ChannelFinder := preload("res://addons/ghostline/channels/channel_finder.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _RacerParts := preload("res://addons/ghostline/channels/racer_parts.gd")
const _SyncedValues := preload("res://addons/ghostline/racer/sampling/synced_values.gd")

const ENTRY_HEADER_BYTES: int = 2

const STATE_OVERHEAD_BYTES: int = 2

const RATIONED_BYTES_PER_SECOND: float = 45.0

const RATIONED_BURST_BYTES: float = 90.0

const POLL_SECONDS: float = 0.099

const REFRESH_SECONDS: float = 1.9

var parts: _RacerParts = null
var _channels: Array[_Channel] = []
## Those that have ever been sent.
var _told: Array[_Channel] = []
## Those to send whether they change or not, longest waiting first.
var _owed: Array[_Channel] = []
var _racer_id: int = 0
var _properties_hash: int = 0
var _polled_sim: float = -INF
var _refreshed_sim: float = 0.0
var _rationed_sim: float = 0.0
var _ration_bytes: float = _SyncedValues.RATIONED_BURST_BYTES

## For a racer at rest, which sends too few states to carry a change in time.
func have_changed(racer: Node, synced_properties: Array, sim: float) -> bool:
	if sim - _polled_sim < _SyncedValues.POLL_SECONDS:
		return false
	_polled_sim = sim
	_find_channels(racer, synced_properties)
	for channel: _Channel in _channels:
		if _is_news(channel, _read(channel)):
			return true
	return false

func collect(racer: Node, synced_properties: Array, sim: float) -> PackedByteArray:
	_find_channels(racer, synced_properties)
	var earned: float = (sim - _rationed_sim) * _SyncedValues.RATIONED_BYTES_PER_SECOND
	_ration_bytes = minf(_ration_bytes + earned, _SyncedValues.RATIONED_BURST_BYTES)
	_rationed_sim = sim
	if sim - _refreshed_sim >= _SyncedValues.REFRESH_SECONDS:
		_refreshed_sim = sim
		for told: _Channel in _told:
			_owe(told)
	var values: PackedByteArray = PackedByteArray()
	var owed: Array[_Channel] = _owed
	_owed = []
	for waiting: _Channel in owed:
		_append(values, waiting, _read(waiting))
	for channel: _Channel in _channels:
		if (channel.rationed and _ration_bytes <= 0.0) or owed.has(channel):
			continue
		var bytes: PackedByteArray = _read(channel)
		if _is_news(channel, bytes):
			_append(values, channel, bytes)
	if not values.is_empty():
		_spend(values)
	return values

func _is_news(channel: _Channel, bytes: PackedByteArray) -> bool:
	return (bytes != channel.bytes) and not bytes.is_empty()

func _append(values: PackedByteArray, channel: _Channel, bytes: PackedByteArray) -> void:
	if bytes.is_empty():
		return
	if values.size() + _SyncedValues.ENTRY_HEADER_BYTES + bytes.size() > _Protocol.MAX_VALUES_BYTES:
		_owe(channel)
		return
	values.append(channel.id)
	values.append(bytes.size())
	values.append_array(bytes)
	channel.bytes = bytes
	if not _told.has(channel):
		_told.append(channel)

## What the game asked for by name is not charged to the ration.
func _spend(values: PackedByteArray) -> void:
	var spent: int = 0
	var offset: int = 0
	while offset < values.size():
		var size: int = _SyncedValues.ENTRY_HEADER_BYTES + values[offset + 1]
		if values[offset] >= _ChannelFinder.MAX_SYNCED_PROPERTIES:
			spent += size
		offset += size
	if spent > 0:
		spent += _SyncedValues.STATE_OVERHEAD_BYTES
	_ration_bytes = maxf(_ration_bytes - spent, -_SyncedValues.RATIONED_BURST_BYTES)

func _owe(channel: _Channel) -> void:
	if not _owed.has(channel):
		_owed.append(channel)

func _read(channel: _Channel) -> PackedByteArray:
	if not is_instance_valid(channel.node):
		return PackedByteArray()
	var bytes: PackedByteArray = channel.read()
	return PackedByteArray() if bytes.size() + _SyncedValues.ENTRY_HEADER_BYTES > _Protocol.MAX_VALUES_BYTES else bytes

func _find_channels(racer: Node, synced_properties: Array) -> void:
	if racer.get_instance_id() == _racer_id and synced_properties.hash() == _properties_hash:
		return
	# Ghosts still show what the racer before this one told them.
	var told_ids: Array[int] = []
	for told: _Channel in _told:
		told_ids.append(told.id)
	_racer_id = racer.get_instance_id()
	_properties_hash = synced_properties.hash()
	_channels = _ChannelFinder.new(racer, synced_properties, parts).channels
	_told = []
	_owed = []
	for channel: _Channel in _channels:
		channel.bytes = channel.usual_bytes
		if told_ids.has(channel.id):
			_owe(channel)
	_warn_of_unusable(synced_properties)

func _warn_of_unusable(synced_properties: Array) -> void:
	var limit: int = _ChannelFinder.MAX_SYNCED_PROPERTIES
	if synced_properties.size() > limit:
		push_warning("Ghostline: only the first " + str(limit) + " synced_properties are sent. Remove the others.")
	for channel: _Channel in _channels:
		var is_state_machine: bool = channel.node is AnimationTree and channel.property.ends_with("playback")
		if channel.id >= limit or is_state_machine or not _read(channel).is_empty():
			continue
		push_warning(("Ghostline: the synced property \"" + str(synced_properties[channel.id]) + "\" is not sent. Write it from the racer, as ") + "\"Child:property\", and use a bool, int, float, Vector2, Vector3, Color, Quaternion or a text of up to 93 bytes.")
