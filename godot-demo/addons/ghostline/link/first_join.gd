# Generated from sdk/src/link/first_join.ts. Edit that file, not this one.
## Dials for a link that has no seat yet: decides when to give up, and what to say then.
extends RefCounted

const _Advice := preload("res://addons/ghostline/transport/advice.gd")
const _Authority := preload("res://addons/ghostline/transport/authority.gd")
const _Dialer := preload("res://addons/ghostline/link/dialer.gd")
const _Endpoint := preload("res://addons/ghostline/transport/endpoint.gd")
const _FirstJoin := preload("res://addons/ghostline/link/first_join.gd")
const _TlsCheck := preload("res://addons/ghostline/transport/tls_check.gd")

const RETRY_SECONDS: float = 4.0

## Of silence. A local network gets as long when it refuses, as a phone does while it asks its owner for leave.
const PATIENCE_SECONDS: float = 10.0

## A resolver takes 5 s to pass over each name server that is dead.
const LOOKUP_SECONDS: float = 15.0

## The server's own word on why it hung up, or "".
var cause: String = ""
var endpoint: _Endpoint
var dialer: _Dialer
## When it began, and later when it first had an address.
var began_at: float
var place: _Authority.Place = _Authority.Place.INTERNET
var has_had_address: bool = false
var tls_check: _TlsCheck = null

func _init(target: _Endpoint, used: _Dialer, now: float) -> void:
	endpoint = target
	dialer = used
	began_at = now
	go_on(now)

## Returns false once it is time to give up.
func go_on(now: float) -> bool:
	var waited: float = now - began_at
	if waited >= (_FirstJoin.PATIENCE_SECONDS if has_had_address else _FirstJoin.LOOKUP_SECONDS):
		return false
	var is_early: bool = waited < _FirstJoin.RETRY_SECONDS
	var may_retry: bool = is_early or place == _Authority.Place.LOCAL_NETWORK
	dialer.dial(now, may_retry or dialer.is_ringing())
	if not has_had_address and not endpoint.book.addresses.is_empty():
		has_had_address = true
		began_at = now
		place = endpoint.place()
		return true
	if not is_early and tls_check == null:
		tls_check = endpoint.check_tls()
	var is_checking: bool = tls_check != null and not tls_check.poll()
	return may_retry or is_checking or not dialer.is_idle()

## Why it failed, and what to do.
func explanation() -> String:
	if cause != "":
		return cause
	if not has_had_address:
		return _Advice.for_unknown_name(endpoint.authority.host)
	if tls_check != null and tls_check.finding != "":
		return "" + str(endpoint.url) + " " + str(tls_check.finding)
	return _Advice.for_silence(endpoint.url, place)
