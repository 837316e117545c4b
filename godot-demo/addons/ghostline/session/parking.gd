# Generated from sdk/src/session/parking.ts. Edit that file, not this one.
## Serves the sessions that no client has: one whose scene is being reloaded, until the new scene's client adopts it,
## and one that is leaving, until the server has been told. It lives in the tree's metadata, which spares an autoload.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Application := preload("res://addons/ghostline/session/application.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Parking := preload("res://addons/ghostline/session/parking.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")

const PARKED_SECONDS: float = 3.0

const META: String = "_ghostline_parking"

var tree: SceneTree = null
var sessions: Array[_Session] = []
var client_paths: Array[NodePath] = []
## On each link's own clock, which does not count a slow scene load.
var deadlines: Array[float] = []

static func of(tree: SceneTree) -> _Parking:
	if tree.has_meta(_Parking.META):
		return tree.get_meta(_Parking.META)
	var parking: _Parking = _Parking.new()
	tree.set_meta(_Parking.META, parking)
	parking.tree = tree
	tree.root.tree_exiting.connect(parking.close_all)
	return parking

func park(session: _Session, client_path: NodePath) -> void:
	if sessions.is_empty() and tree != null:
		tree.process_frame.connect(serve)
	sessions.append(session)
	client_paths.append(client_path)
	deadlines.append(session.link.awake + _Parking.PARKED_SECONDS)

## The parked session that this application would only repeat, if any.
func adopt(wanted: _Application, client_path: NodePath) -> _Session:
	var best: int = -1
	var best_score: int = 0
	for index in range(sessions.size()):
		var session: _Session = sessions[index]
		var has_left: bool = session.link.state >= _Link.State.LEAVING and session.link.error_code == 0
		if has_left or not wanted.is_same_seat(session.application):
			continue
		# Either may differ: a game can draw a random name, and a node made from code gets a new path.
		var score: int = 2 * int(wanted.hello.name == session.application.hello.name) + int(client_path == client_paths[index])
		if score == 0:
			continue
		if not wanted.is_same_course(session.application):
			session.link.leave()
		elif score >= best_score:
			best = index
			best_score = score
	return null if best < 0 else remove(best)

func remove(index: int) -> _Session:
	var session: _Session = sessions[index]
	sessions.remove_at(index)
	client_paths.remove_at(index)
	deadlines.remove_at(index)
	if sessions.is_empty() and tree != null:
		tree.process_frame.disconnect(serve)
	return session

func serve() -> void:
	for index in range(sessions.size() - 1, -1, -1):
		var link: _Link = sessions[index].link
		link.poll()
		if link.awake < deadlines[index]:
			continue
		link.leave()
		if link.state == _Link.State.CLOSED:
			remove(index)

## The game is quitting.
func close_all() -> void:
	while not sessions.is_empty():
		var link: _Link = remove(0).link
		link.leave()
		link.poll()
