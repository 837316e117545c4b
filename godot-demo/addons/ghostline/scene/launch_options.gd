# Generated from sdk/src/scene/launch_options.ts. Edit that file, not this one.
## Lets whoever launches a game, such as a scenario, choose its server, room and name: `-- --ghostline-room=ROOM`.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _LaunchOptions := preload("res://addons/ghostline/scene/launch_options.gd")

static func apply_to(client: Node) -> void:
	var values: Dictionary = _LaunchOptions.given()
	for property: String in values.keys():
		client.set(property, values.get(property))

## By the client's property.
static func given() -> Dictionary:
	var values: Dictionary = {}
	var properties: Dictionary = {
		"--ghostline-server": "server_url",
		"--ghostline-room": "room",
		"--ghostline-name": "player_name",
	}
	for argument: String in OS.get_cmdline_user_args():
		var option: String = argument.get_slice("=", 0)
		if properties.has(option):
			values.set(properties.get(option), argument.substr(option.length() + 1))
	return values
