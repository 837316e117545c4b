# Generated from sdk/src/transport/advice.ts. Edit that file, not this one.
## What a playtester can do about a server that did not answer. It depends on where the server is, and on the device.
extends RefCounted

const _Advice := preload("res://addons/ghostline/transport/advice.gd")
const _Authority := preload("res://addons/ghostline/transport/authority.gd")
const _Browser := preload("res://addons/ghostline/transport/browser.gd")

static func for_unknown_name(host: String) -> String:
	var cure: String = "Check that this device is online, and the spelling of the address (server_url)."
	return "The name \"" + str(host) + "\" could not be looked up. " + str(cure)

static func for_silence(url: String, place: _Authority.Place) -> String:
	var is_enet: bool = url.begins_with("enet:")
	var command: String = "ghostline serve --enet" if is_enet else "ghostline serve"
	var cure: String = _Advice.for_the_internet(is_enet)
	if place == _Authority.Place.THIS_DEVICE:
		cure = _Advice.for_this_device(command)
	elif place == _Authority.Place.LOCAL_NETWORK:
		cure = _Advice.for_the_local_network(command)
	return "No server answered at " + str(url) + ". " + str(cure) + str(_Advice.for_a_browser(url))

static func for_this_device(command: String) -> String:
	if OS.has_feature("android") or OS.has_feature("ios"):
		return "That address is this device itself. Give the address (server_url) of the computer that runs the server."
	return "Start one with \"" + str(command) + "\", or check the address (server_url)."

static func for_the_local_network(command: String) -> String:
	var server: String = "The server needs \"" + str(command) + " --host 0.0.0.0\", and a firewall that lets it in."
	return "Check that this device is on the same Wi-Fi or network as the server. " + str(_Advice.on_permission()) + str(server)

static func on_permission() -> String:
	if _Browser.is_here():
		return "Allow the local network in the browser's settings for this site. "
	if OS.has_feature("android"):
		return "Allow Nearby devices in the game's permissions, if it is listed. "
	if OS.has_feature("ios") or OS.has_feature("macos"):
		return "Allow the game under Settings > Privacy & Security > Local Network. "
	return ""

static func for_the_internet(is_enet: bool) -> String:
	var other: String = "try another network, as some block UDP" if is_enet else "try another network"
	var server: String = "If others cannot join either, the server is down or the address (server_url) is wrong."
	return "Check that this device is online and signed in to its Wi-Fi, or " + str(other) + ". " + str(server)

static func for_a_browser(url: String) -> String:
	if url.begins_with("wss:"):
		return " The browser may also distrust its certificate." if _Browser.is_here() else ""
	return " On an https page the browser may also insist on wss://." if _Browser.is_secure_page() else ""
