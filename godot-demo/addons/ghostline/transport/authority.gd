# Generated from sdk/src/transport/authority.ts. Edit that file, not this one.
## The host and port of a URL.
extends RefCounted

const _Authority := preload("res://addons/ghostline/transport/authority.gd")

enum Place { THIS_DEVICE, LOCAL_NETWORK, INTERNET }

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

## Where a name or an address is, by its looks.
static func place_of(name_or_address: String) -> _Authority.Place:
	var pattern: RegEx = RegEx.new()
	pattern.compile("(?i)^(127(\\.\\d+){3}|0\\.0\\.0\\.0|[0:]*:0*1|(.+\\.)?localhost\\.?)$")
	if pattern.search(name_or_address) != null:
		return _Authority.Place.THIS_DEVICE
	var ipv4: String = "(10\\.\\d+|192\\.168|169\\.254|172\\.(1[6-9]|2\\d|3[01]))\\.\\d+\\.\\d+"
	pattern.compile("(?i)^(" + str(ipv4) + "|f([cd]\\w\\w|e80):.*|.+\\.local\\.?)$")
	return _Authority.Place.INTERNET if pattern.search(name_or_address) == null else _Authority.Place.LOCAL_NETWORK
