# Generated from sdk/src/course/solids/script_variables.ts. Edit that file, not this one.
## Reads those variables of the game's scripts that may hold a node.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _ScriptVariables := preload("res://addons/ghostline/course/solids/script_variables.gd")

var _names_by_script: Dictionary = {}
var _noted: Dictionary = {}

static func is_games(script: Script) -> bool:
	return script != null and not script.resource_path.contains("addons/ghostline/")

## Keeps the values that a node with a script has now, for `of`.
func note(node: Node) -> void:
	_noted.set(node, of(node))

## With the items of each array in its place.
func of(node: Node) -> Array:
	if _noted.has(node):
		return _noted.get(node)
	var values: Array = []
	for variable: String in names_in(node.get_script()):
		var value: Variant = node.get(variable)
		if typeof(value) == Variant.Type.TYPE_OBJECT:
			values.append(value)
		elif typeof(value) == Variant.Type.TYPE_ARRAY:
			values.append_array(value)
	return values

func names_in(script: Script) -> PackedStringArray:
	if _names_by_script.has(script):
		return _names_by_script.get(script)
	var names: PackedStringArray = PackedStringArray()
	if _ScriptVariables.is_games(script):
		for property: Dictionary in script.get_script_property_list():
			if _ScriptVariables.may_hold_node(property):
				names.append(property.get("name"))
	_names_by_script.set(script, names)
	return names

static func may_hold_node(property: Dictionary) -> bool:
	if ((property.get("usage")) & PropertyUsageFlags.PROPERTY_USAGE_SCRIPT_VARIABLE) == 0:
		return false
	var type: int = property.get("type")
	return type == Variant.Type.TYPE_NIL or type == Variant.Type.TYPE_OBJECT or type == Variant.Type.TYPE_ARRAY
