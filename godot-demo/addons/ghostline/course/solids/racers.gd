# Generated from sdk/src/course/solids/racers.ts. Edit that file, not this one.
## The scene's racers, which are no part of its level.
@tool
extends RefCounted

const _Level := preload("res://addons/ghostline/course/level.gd")
const _Racers := preload("res://addons/ghostline/course/solids/racers.gd")

## The topmost node of each.
var wholes: Array[Node] = []
## Until a racer says otherwise, it has Godot's default mask.
var mask: int = 1
var _has_body: bool = false
var _excepted_ids: Dictionary = {}

## The mask and the exceptions are those of `racer`, or else of the first client's.
func _init(course: Node, racer: Node) -> void:
	if racer != null:
		add(racer, course)
	for each: Node in _Racers.of_clients(course.get_tree()):
		add(each, course)

static func of_clients(tree: SceneTree) -> Array[Node]:
	var racers: Array[Node] = []
	for client: Node in tree.get_nodes_in_group(_Level.CLIENTS):
		if is_instance_valid(client.get("racer")):
			racers.append(client.get("racer"))
	return racers

func passes_through(body_id: int) -> bool:
	return _excepted_ids.has(body_id)

## Whether the body with this id belongs to a racer.
func hold(body_id: int) -> bool:
	var body: Node = instance_from_id(body_id)
	if body == null:
		return false
	for index in range(wholes.size()):
		if is_instance_valid(wholes[index]) and _Level.holds(wholes[index], body):
			return true
	return false

## The racer may be a body, a part of one, or a node that holds some.
func add(racer: Node, course: Node) -> void:
	var whole: Node = racer
	while whole != null and not _Level.is_dynamic(whole):
		whole = whole.get_parent()
	if whole == null:
		whole = racer
	if _Level.holds(whole, course):
		return
	wholes.append(whole)
	for part: Node in _Level.subtree(whole):
		if not _has_body and (part is PhysicsBody3D or part is PhysicsBody2D):
			take_body(part)

func take_body(body: Node) -> void:
	_has_body = true
	mask = body.get("collision_mask")
	for other: Variant in body.call("get_collision_exceptions"):
		if is_instance_valid(other):
			_excepted_ids.set((other).get_instance_id(), true)
