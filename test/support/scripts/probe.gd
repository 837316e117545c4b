class_name Probe
## A test script's line to the test that started it.


## The `args` that the test passed. Every number in them is a float.
static func args() -> Dictionary:
	return JSON.parse_string(OS.get_environment("PROBE_ARGS"))


## Sends an event to the test. Vectors become arrays, and bytes a hex string.
static func report(event: String, data: Variant = {}) -> void:
	print("PROBE ", JSON.stringify({"event": event, "data": _plain(data)}, "", false, true))


## Reports `done` and quits.
static func finish(data: Variant = {}) -> void:
	report("done", data)
	(Engine.get_main_loop() as SceneTree).quit()


static func _plain(value: Variant) -> Variant:
	match typeof(value):
		TYPE_VECTOR2, TYPE_VECTOR2I:
			return [value.x, value.y]
		TYPE_VECTOR3, TYPE_VECTOR3I:
			return [value.x, value.y, value.z]
		TYPE_QUATERNION:
			return [value.x, value.y, value.z, value.w]
		TYPE_PACKED_BYTE_ARRAY:
			return value.hex_encode()
		TYPE_ARRAY, TYPE_PACKED_VECTOR2_ARRAY, TYPE_PACKED_VECTOR3_ARRAY:
			var items := []
			for item: Variant in value:
				items.append(_plain(item))
			return items
		TYPE_DICTIONARY:
			var entries := {}
			for key: Variant in value:
				entries[key] = _plain(value[key])
			return entries
	return value
