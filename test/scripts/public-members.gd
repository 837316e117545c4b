extends Node
## Reports the names of the public members of each of the addon's global classes.


func _ready() -> void:
	var classes := {}
	for entry: Dictionary in ProjectSettings.get_global_class_list():
		if entry["class"].begins_with("Ghostline"):
			classes[entry["class"]] = members_of(load(entry.path))
	Probe.finish(classes)


func members_of(script: Script) -> Array:
	var names := []
	for member: Dictionary in script.get_script_property_list() + script.get_script_method_list() + script.get_script_signal_list():
		names.append(member.name)
	var constants := script.get_script_constant_map()
	for constant: String in constants:
		if not constant.begins_with("_"):
			names.append_array(constants[constant].keys() if constants[constant] is Dictionary else [constant])
	names = names.filter(func(each: String) -> bool: return each.is_valid_ascii_identifier() and not each.begins_with("_"))
	names.sort()
	return names
