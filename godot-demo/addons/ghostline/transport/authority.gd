# Generated from sdk/src/transport/authority.ts. Edit that file, not this one.
## The host and port of a URL.
extends RefCounted

## A name, or an address without its brackets.
var host: String
var port: int

func _init(url: String, default_port: int) -> void:
	var authority: String = url.get_slice("/", 2).get_slice("?", 0).get_slice("#", 0)
	var colon_at: int = authority.rfind(":")
	port = default_port
	if colon_at > authority.rfind("]"):
		port = authority.substr(colon_at + 1).to_int()
		authority = authority.left(colon_at)
	host = authority.trim_prefix("[").trim_suffix("]")
