# Generated from sdk/src/channels/property_channel.ts. Edit that file, not this one.
## Any property. Floats, vectors and colours blend to a new value; the rest switch.
extends "res://addons/ghostline/channels/channel.gd"

const _PropertyChannel := preload("res://addons/ghostline/channels/property_channel.gd")
const _ValueCodec := preload("res://addons/ghostline/channels/value_codec.gd")

var _target: Variant = null

func twin() -> _Channel:
	return _PropertyChannel.new()

func read() -> PackedByteArray:
	return _ValueCodec.encode(_current(), rationed)

func write(written: PackedByteArray) -> bool:
	var first: bool = _target == null
	var value: Variant = _ValueCodec.decode(written)
	var current: Variant = _current()
	var type: int = typeof(value)
	var is_name: bool = type == Variant.Type.TYPE_STRING and typeof(current) == Variant.Type.TYPE_STRING_NAME
	if node == null or type == Variant.Type.TYPE_NIL:
		return false
	if typeof(current) == Variant.Type.TYPE_NIL:
		_keep_as_metadata(node, value)
		return false
	if type != typeof(current) and not is_name:
		return false
	_target = value
	if not first and type != Variant.Type.TYPE_STRING and type >= Variant.Type.TYPE_FLOAT:
		return true
	node.set_indexed(NodePath(property), value)
	return false

func blend(share: float) -> void:
	if node == null:
		return
	var is_angle: bool = property.begins_with("rotation") and not property.begins_with("rotation_degrees")
	var value: Variant = _target
	if share < 1.0:
		value = _turned(share) if is_angle else lerp(_current(), _target, share)
	node.set_indexed(NodePath(property), value)

## Angles go the short way round.
func _turned(share: float) -> Variant:
	if _target is float:
		return lerp_angle(_current(), _target, share)
	if typeof(_target) != Variant.Type.TYPE_VECTOR3:
		return _target
	var from: Vector3 = _current()
	var to: Vector3 = _target
	return Vector3(lerp_angle(from.x, to.x, share), lerp_angle(from.y, to.y, share), lerp_angle(from.z, to.z, share))

## A default ghost has no scripts, and so none of their variables.
func _keep_as_metadata(holder: Node, value: Variant) -> void:
	if property.is_valid_ascii_identifier():
		holder.set_meta(property, value)

func _current() -> Variant:
	if node == null:
		return null
	return node.get_indexed(NodePath(property))
