# Generated from sdk/src/editor/client_warnings.ts. Edit that file, not this one.
## What would make a client fail on joining, or race with nothing. An empty text is no warning.
@tool
extends RefCounted

const _Endpoint := preload("res://addons/ghostline/transport/endpoint.gd")
const _Finder := preload("res://addons/ghostline/scene/finder.gd")
const _Hello := preload("res://addons/ghostline/wire/hello.gd")
const _JoinRequest := preload("res://addons/ghostline/scene/join_request.gd")

static func of(client: GhostlineClient) -> Array[String]:
	var hello: _Hello = _Hello.new()
	hello.room = client.room
	hello.name = client.player_name
	var wanted: _JoinRequest = _JoinRequest.new(_Endpoint.new(client.server_url, client.room, null), hello)
	var found: Array[String] = [wanted.endpoint.problem(), wanted.size_problem()]
	if is_instance_valid(client.racer):
		found.append(_JoinRequest.racer_problem(client.racer))
	else:
		found.append("There is no racer. Set racer to the Node3D or Node2D that moves, here or from a script.")
	if not is_instance_valid(client.course) and _Finder.course_for(client) == null:
		found.append(_JoinRequest.NO_COURSE)
	return found
