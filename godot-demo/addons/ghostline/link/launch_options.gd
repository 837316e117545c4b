# Generated from sdk/src/link/launch_options.ts. Edit that file, not this one.
## Lets whoever launches a game, such as a scenario, choose its server, room and name: `-- --ghostline-room=ROOM`.
extends RefCounted

static func apply_to(client: Node) -> void:
	var properties: Dictionary = {
		"--ghostline-server": "server_url",
		"--ghostline-room": "room",
		"--ghostline-name": "player_name",
	}
	for argument: String in OS.get_cmdline_user_args():
		var option: String = argument.get_slice("=", 0)
		if properties.has(option):
			client.set(properties.get(option), argument.substr(option.length() + 1))
