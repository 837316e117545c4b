# Generated from sdk/src/scene/reload_handover.ts. Edit that file, not this one.
## Serves the stays that no client has: one whose scene is being reloaded, until the new scene's client adopts it,
## and one that is leaving, until the server has been told. It lives in the tree's metadata, which spares an autoload.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _JoinRequest := preload("res://addons/ghostline/scene/join_request.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _ReloadHandover := preload("res://addons/ghostline/scene/reload_handover.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")
const _Stay := preload("res://addons/ghostline/scene/stay.gd")

const META: String = "_ghostline_handover"

var tree: SceneTree
var stays: Array[_Stay] = []
var client_paths: Array[NodePath] = []
## On each link's own clock, which does not count a slow scene load.
var deadlines: Array[float] = []

func _init(scene_tree: SceneTree) -> void:
	tree = scene_tree
	scene_tree.root.tree_exiting.connect(close_all)

static func of(tree: SceneTree) -> _ReloadHandover:
	if not tree.has_meta(_ReloadHandover.META):
		tree.set_meta(_ReloadHandover.META, _ReloadHandover.new(tree))
	return tree.get_meta(_ReloadHandover.META)

func keep(stay: _Stay, client_path: NodePath) -> void:
	if stays.is_empty():
		tree.process_frame.connect(serve)
	stays.append(stay)
	client_paths.append(client_path)
	deadlines.append(stay.session.link.awake + _Stay.LEVELLESS_SECONDS)

## Leaves that stay's room, unless a client has adopted it.
func give_up(stay: _Stay) -> void:
	if stays.has(stay):
		stay.session.leave()

## Gives a stay back to the client that left it, unless it has been adopted or given up.
func take_back(stay: _Stay) -> bool:
	var index: int = stays.find(stay)
	if index < 0 or stay.session.has_left:
		return false
	remove(index)
	return true

## The kept stay that has the seat which this request asks for, if any.
func adopt(wanted: _JoinRequest, client_path: NodePath) -> _Stay:
	var best: int = -1
	var best_score: int = 0
	for index in range(stays.size()):
		var stay: _Stay = stays[index]
		if stay.session.has_left or not wanted.is_same_seat(stay.request):
			continue
		# Either may differ: a game can draw a random name, and a node made from code gets a new path.
		var score: int = 2 * int(wanted.hello.name == stay.request.hello.name) + int(client_path == client_paths[index])
		if score == 0:
			continue
		if not stay.can_race(wanted):
			stay.session.leave()
		elif score >= best_score:
			best = index
			best_score = score
	return null if best < 0 else remove(best)

func remove(index: int) -> _Stay:
	var stay: _Stay = stays[index]
	stays.remove_at(index)
	client_paths.remove_at(index)
	deadlines.remove_at(index)
	if stays.is_empty():
		tree.process_frame.disconnect(serve)
	return stay

func serve() -> void:
	for index in range(stays.size() - 1, -1, -1):
		var stay: _Stay = stays[index]
		var session: _Session = stay.session
		session.link.poll()
		if stay.reporter.is_unloaded:
			session.idle()
		elif session.link.awake >= deadlines[index] and not session.has_left:
			deadlines[index] += stay.wait_for_level()
		if session.link.awake < deadlines[index]:
			continue
		session.leave()
		if session.link.state == _Link.State.CLOSED:
			remove(index)

## The game is quitting.
func close_all() -> void:
	while not stays.is_empty():
		var session: _Session = remove(0).session
		session.leave()
		session.link.poll()
