# Generated from sdk/src/course/movers/mover_setup.ts. Edit that file, not this one.
## Works out from the scene what drives a mover and which bodies it moves.
@tool
extends RefCounted

const _AnimationDriver := preload("res://addons/ghostline/course/movers/animation_driver.gd")
const _Driver := preload("res://addons/ghostline/course/movers/driver.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _MoverSetup := preload("res://addons/ghostline/course/movers/mover_setup.gd")
const _PathDriver := preload("res://addons/ghostline/course/movers/path_driver.gd")
const _ScriptDriver := preload("res://addons/ghostline/course/movers/script_driver.gd")

## The AnimationPlayer or PathFollow that the mover uses, or null for a script.
static func driving_node(mover: Variant) -> Node:
	if is_instance_valid(mover.get("driver")):
		return mover.get("driver")
	var parent: Node = mover.get_parent()
	if parent == null or mover.has_connections("pose_requested"):
		return null
	if parent is AnimationPlayer or _MoverSetup.is_follower(parent):
		return parent
	for around: Node in [mover, parent]:
		for child: Node in around.get_children():
			if child is AnimationPlayer or _MoverSetup.is_follower(child):
				return child
	var outer: Node = parent.get_parent()
	if outer == null or _MoverSetup.is_follower(outer):
		return outer
	for child: Node in outer.get_children():
		if child is AnimationPlayer and _MoverSetup.animates(child, mover.get("animation"), parent):
			return child
	return null

static func is_follower(node: Node) -> bool:
	return node is PathFollow3D or node is PathFollow2D

static func make_driver(mover: Variant) -> _Driver:
	var node: Node = _MoverSetup.driving_node(mover)
	if node is AnimationPlayer:
		var chosen: String = _AnimationDriver.choose(node, mover.get("animation"))
		return _Driver.new() if chosen.is_empty() else _AnimationDriver.new(node, chosen)
	if node != null and _MoverSetup.is_follower(node):
		return _PathDriver.new(node, mover.get("period_seconds"))
	return _ScriptDriver.new(mover, mover.get("period_seconds"))

## The nodes that a driver moves, those behind a RemoteTransform included.
static func moved_nodes(driver: _Driver) -> Array[Node]:
	var found: Array[Node] = []
	var roots: Array = driver.targets()
	var next: int = 0
	while next < roots.size():
		var root: Node = roots[next]
		next += 1
		var is_level: bool = _MoverSetup.holds_course(root)
		for node: Node in _Level.subtree(root):
			# A mover that hangs directly in the level could mean any body, so it gets only those made to move.
			if is_level and not _Level.is_animatable(node):
				continue
			var remote: Node = _Level.remote_target(node)
			if remote != null and not roots.has(remote):
				roots.append(remote)
			# A character is a platform if it is the part itself, and a passenger if it stands deeper within one.
			var is_part: bool = node == root or (node.get_parent() == root and not _Level.is_body(root))
			var matters: bool = remote != null or (is_part and _Level.is_character(node)) or (_Level.is_body(node) and not _Level.is_dynamic(node))
			if matters and not found.has(node):
				found.append(node)
	return found

static func holds_course(node: Node) -> bool:
	if not node.is_inside_tree():
		return false
	for course: Node in node.get_tree().get_nodes_in_group(_Level.COURSES):
		if _Level.holds(node, course):
			return true
	return false

static func animates(player: AnimationPlayer, wanted: String, node: Node) -> bool:
	var chosen: String = _AnimationDriver.choose(player, wanted)
	return not chosen.is_empty() and _AnimationDriver.new(player, chosen).targets().has(node)
