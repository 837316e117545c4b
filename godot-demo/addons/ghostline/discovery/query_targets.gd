# Generated from sdk/src/discovery/query_targets.ts. Edit that file, not this one.
## Where a search is sent.
extends RefCounted

const _QueryTargets := preload("res://addons/ghostline/discovery/query_targets.gd")

const VARIABLE: String = "GHOSTLINE_DISCOVERY_ADDRESS"

const EVERYONE: String = "255.255.255.255"

## `address` if it is set, else the environment's, else every local network.
static func of(address: String) -> PackedStringArray:
	var chosen: String = address.strip_edges()
	if chosen == "":
		chosen = OS.get_environment(_QueryTargets.VARIABLE).strip_edges()
	if chosen == "":
		return _QueryTargets.broadcasts(IP.get_local_addresses())
	var targets: PackedStringArray = PackedStringArray()
	targets.append(chosen)
	return targets

## A broadcast to everyone leaves by the default route alone, which on a phone that shares its connection is the
## mobile network. Godot tells no netmask, so each private network is also tried as the usual /24.
static func broadcasts(own_addresses: PackedStringArray) -> PackedStringArray:
	var targets: PackedStringArray = PackedStringArray()
	targets.append(_QueryTargets.EVERYONE)
	for own: String in own_addresses:
		var second: int = own.get_slice(".", 1).to_int()
		var is_172: bool = own.begins_with("172.") and second >= 16 and second < 32
		if not is_172 and not own.begins_with("10.") and not own.begins_with("192.168."):
			continue
		var target: String = "" + str(own.left(own.rfind("."))) + ".255"
		if not targets.has(target):
			targets.append(target)
	return targets
