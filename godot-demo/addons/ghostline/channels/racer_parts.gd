# Generated from sdk/src/channels/racer_parts.ts. Edit that file, not this one.
## The nodes of a racer. In an arcade kart an unseen ball has the position, and another node the heading and the looks.
extends RefCounted

const _Level := preload("res://addons/ghostline/course/level.gd")
const _RacerParts := preload("res://addons/ghostline/channels/racer_parts.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")
const _Visuals := preload("res://addons/ghostline/channels/visuals.gd")

const BODY_CLASSES := ["VehicleBody3D", "CharacterBody3D", "CharacterBody2D", "RigidBody3D", "RigidBody2D"]

## The client's `racer`. The root of a car's scene may never move.
var root: Node
var body: Node
## Null where the body is its own model.
var model: Node = null
var has_had_model: bool = false

## With no `named_model`, one is looked for if the body shows nothing.
func _init(given: Node, named_model: Node) -> void:
	root = given
	body = _RacerParts.moving_body_in(given)
	var found: Node = find_model() if named_model == null else named_model
	var is_alike: bool = _Space.is_spatial(found) and found is Node2D == body is Node2D
	has_had_model = is_alike and found != body
	if has_had_model:
		model = found

func has_model() -> bool:
	return is_instance_valid(model) and (model).is_inside_tree()

## A game may add or swap its model at any time.
func is_outdated() -> bool:
	return not has_model() and is_instance_valid(body) and find_model() != null

## What others should see.
func look() -> Node:
	return (model) if has_model() else body

## How far the model's origin is above the body's. Any other offset is its lag behind a moving body.
func lift_meters(pixels_per_meter: float) -> float:
	if not has_model() or not is_instance_valid(body):
		return 0.0
	var model_height: float = _Space.transform_of(model, pixels_per_meter).origin.y
	return model_height - _Space.transform_of(body, pixels_per_meter).origin.y

## The node at a synced property's path, which may lead from the body, the root or the model.
func node_at(path: NodePath, property: String) -> Node:
	var first: Node = null
	for base: Variant in [body, root, model]:
		var node: Node = (base).get_node_or_null(path) if is_instance_valid(base) else null
		if node != null and node.get(property.get_slice(":", 0)) != null:
			return node
		if first == null:
			first = node
	return first

func find_model() -> Node:
	if not _Level.is_dynamic(body) or _RacerParts.shown_count(body) > 0:
		return null
	# A root that leaves its ball to roll free follows it itself.
	if body.get("top_level") == true and _RacerParts.shown_count(root) > 0:
		return root
	var best: Node = null
	var most: int = 0
	for node: Node in root.find_children("*", "", true, false):
		if not may_be_model(node):
			continue
		var count: int = _RacerParts.shown_count(node)
		if count <= most:
			continue
		best = node
		most = count
	return best

func may_be_model(node: Node) -> bool:
	if not _Space.is_spatial(node) or _Level.is_dynamic(node) or _Level.holds(node, body):
		return false
	var above: Node = node
	while above != null and above != root:
		if above is Camera3D or above is Camera2D or above.has_meta(_Level.GHOST_KEY):
			return false
		if above is CanvasLayer or above is Viewport:
			return false
		if above != body and _Level.is_dynamic(above):
			return false
		above = above.get_parent()
	return node.get("top_level") == true or not body.is_ancestor_of(node)

## The drawn nodes under `top` that are not hidden within it.
static func shown_count(top: Node) -> int:
	var count: int = 0
	for part: Node in _Visuals.nodes_of(top):
		if not _Visuals.is_drawn(part):
			continue
		var above: Node = part
		while above != top and above.get("visible") != false:
			above = above.get_parent()
		if above == top:
			count += 1
	return count

static func moving_body_in(top: Node) -> Node:
	if top is CollisionObject3D or top is CollisionObject2D:
		return top
	for kind: String in _RacerParts.BODY_CLASSES:
		for found: Node in top.find_children("*", kind, true, false):
			if found.get("freeze") != true:
				return found
	return top
