# Generated from sdk/src/verify/listed.ts. Edit that file, not this one.
## What a game lists as its input. Nothing else is recorded, and a recording can set nothing else.
extends RefCounted

const _Listed := preload("res://addons/ghostline/verify/listed.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")

## The engine's own actions that Godot's templates move with. The others work menus and text fields.
const STEERING_UI_ACTIONS: Array[String] = ["ui_left", "ui_right", "ui_up", "ui_down", "ui_accept", "ui_select"]

static func actions(client: Variant) -> Array[String]:
	var names: Array[String] = []
	for action: String in InputMap.get_actions():
		var title: String = str(action)
		var is_usual: bool = not title.begins_with("ui_") or _Listed.STEERING_UI_ACTIONS.has(title)
		if is_usual if client.recorded_actions.is_empty() else client.recorded_actions.has(title):
			names.append(title)
	return names

## What is wrong with the client's lists, or "".
static func problem(client: Variant) -> String:
	for title: String in client.recorded_actions:
		if not InputMap.has_action(title):
			return "recorded_actions names \"" + str(title) + "\", which is not in the input map"
	if _Listed.actions(client).size() > _Protocol.MAX_RECORDED_ACTIONS:
		return "at most " + str(_Protocol.MAX_RECORDED_ACTIONS) + " actions can be recorded. List those that move the racer in recorded_actions"
	if client.recorded_properties.size() > _Protocol.MAX_RECORDED_PROPERTIES:
		return "recorded_properties may hold " + str(_Protocol.MAX_RECORDED_PROPERTIES) + " at most"
	return ""

## The node that has a listed property, or null.
static func owner_of(scene: _SceneBinding, path: NodePath) -> Node:
	if scene.racer == null or scene.parts == null or path.get_subname_count() == 0:
		return null
	var names: String = "." if path.get_name_count() == 0 else str(path.get_concatenated_names())
	return scene.parts.node_at(NodePath("/" + str(names) if path.is_absolute() else names), path.get_concatenated_subnames())

static func property_of(path: NodePath) -> NodePath:
	return NodePath(str(path.get_concatenated_subnames()))

## Empty for a type that cannot be recorded.
static func numbers_of(value: Variant) -> PackedFloat32Array:
	var type: int = typeof(value)
	if type == Variant.Type.TYPE_BOOL or type == Variant.Type.TYPE_INT or type == Variant.Type.TYPE_FLOAT:
		return PackedFloat32Array([float(value)])
	var numbers: PackedFloat32Array = PackedFloat32Array()
	for index in range(_Listed.width_of(type)):
		numbers.append((value)[index])
	return numbers

## A value of the same type as `present`, so that a recording cannot choose the type.
static func value_like(present: Variant, numbers: PackedFloat32Array) -> Variant:
	var type: int = typeof(present)
	if numbers.is_empty() or numbers.size() != _Listed.numbers_of(present).size():
		return present
	if type == Variant.Type.TYPE_VECTOR2:
		return Vector2(numbers[0], numbers[1])
	if type == Variant.Type.TYPE_VECTOR3:
		return Vector3(numbers[0], numbers[1], numbers[2])
	if type == Variant.Type.TYPE_QUATERNION:
		return Quaternion(numbers[0], numbers[1], numbers[2], numbers[3]).normalized()
	return type_convert(numbers[0], type)

static func width_of(type: int) -> int:
	if type == Variant.Type.TYPE_VECTOR2:
		return 2
	if type == Variant.Type.TYPE_VECTOR3:
		return 3
	return 4 if type == Variant.Type.TYPE_QUATERNION else 0
