# Generated from sdk/src/scene/rejoin.ts. Edit that file, not this one.
## Decides whether `auto_rejoin` tries again. What it knows is in the tree's metadata, so it outlives a scene reload.
extends RefCounted

const _Link := preload("res://addons/ghostline/link/link.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Rejoin := preload("res://addons/ghostline/scene/rejoin.gd")

const PATIENCE_SECONDS: float = 300.0

const SHORTEST_WAIT_SECONDS: float = 1.0

## Spreads the games of one server, which all lost it at once.
const SPREAD_SECONDS: float = 2.0

const META: String = "_ghostline_lost_servers"

## `code` has just ended a link to `url`.
static func is_worth_trying(tree: SceneTree, url: String, code: int, had_seat: bool) -> bool:
	var lost_at: Dictionary = tree.get_meta(_Rejoin.META, {})
	var is_seat_gone: bool = code == _Protocol.ErrorCode.SEAT_LOST or code == _Protocol.ErrorCode.CONNECTION_LOST
	if code == _Protocol.ErrorCode.SERVER_STOPPING or (had_seat and is_seat_gone):
		lost_at.set(url, _Link.local_time())
		tree.set_meta(_Rejoin.META, lost_at)
		return true
	var may_pass: bool = code == _Protocol.ErrorCode.UNREACHABLE or code == _Protocol.ErrorCode.SERVER_FULL
	return may_pass and lost_at.has(url) and _Link.local_time() - lost_at.get(url) < _Rejoin.PATIENCE_SECONDS

## It leaves the game's random numbers alone.
static func wait_seconds() -> float:
	return _Rejoin.SHORTEST_WAIT_SECONDS + (_Rejoin.SPREAD_SECONDS * (Time.get_ticks_usec() % 256)) / 256.0
