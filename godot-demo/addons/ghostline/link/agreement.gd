# Generated from sdk/src/link/agreement.ts. Edit that file, not this one.
## The protocol version and the capabilities that this client and its server share.
extends RefCounted

const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")

## Until the first welcome, the version that the client offers.
var version: int = _Protocol.PROTOCOL_VERSION
var url: String
var capabilities: Array[String] = []
var warned: Array[String] = []

func _init(server_url: String) -> void:
	url = server_url

## Takes the server's answer. Returns false for a version that was not on offer.
func settle(agreed_version: int, agreed_capabilities: Array[String]) -> bool:
	if agreed_version < _Protocol.OLDEST_PROTOCOL_VERSION or agreed_version > version:
		return false
	version = agreed_version
	capabilities = agreed_capabilities
	return true

## A protocol 2 server refuses any other `hello`. Returns whether that version is still worth a try.
func step_down() -> bool:
	if version == _Protocol.OLDEST_PROTOCOL_VERSION:
		return false
	version = _Protocol.OLDEST_PROTOCOL_VERSION
	return true

func has(capability: String) -> bool:
	return capabilities.has(capability)

## For a feature that the game uses. If the server lacks it, the developer is told once.
func allows(capability: String) -> bool:
	if has(capability):
		return true
	if not warned.has(capability):
		warned.append(capability)
		push_warning("Ghostline: " + str(lack_of(capability)) + ". The game goes on. To use it all, update the server.")
	return false

## Why a game that cannot do without these must not join, or "".
func problem_with(required: Array[String]) -> String:
	for capability: String in required:
		if not has(capability):
			return "" + str(lack_of(capability)) + ", which this game needs. Update the server."
	return ""

func lack_of(capability: String) -> String:
	return "The server at " + str(url) + " does not support " + str(_Protocol.CAPABILITIES.get(capability))
