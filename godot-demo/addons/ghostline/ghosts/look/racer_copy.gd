# Generated from sdk/src/ghosts/look/racer_copy.ts. Edit that file, not this one.
## Makes the default ghost: what a racer draws and animates, and nothing that it does.
extends RefCounted

const _AnimationCopy := preload("res://addons/ghostline/ghosts/look/animation_copy.gd")
const _Job := preload("res://addons/ghostline/work/job.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _NameLabel := preload("res://addons/ghostline/ghosts/look/name_label.gd")
const _OwnResources := preload("res://addons/ghostline/ghosts/look/own_resources.gd")
const _RacerCopy := preload("res://addons/ghostline/ghosts/look/racer_copy.gd")
const _Trailers := preload("res://addons/ghostline/channels/trailers.gd")
const _Visuals := preload("res://addons/ghostline/channels/visuals.gd")

const LEFT_OUT_PROPERTIES := ["script", "unique_name_in_owner", "process_mode", "process_thread_group", "physics_interpolation_mode", "top_level", "use_collision", "visibility_parent", "tree_root", "modification_stack"]

const STAND_IN_RADIUS_PIXELS: float = 16.0

## Null until `go_on` has finished it.
var scene: PackedScene = null
var _flat: bool
## 0 for no racer, and once it is no longer needed.
var _racer_id: int
var _root: Node = null
var _job: _Job = _Job.new()

func _init(racer: Node, flat: bool) -> void:
	_racer_id = 0 if racer == null else racer.get_instance_id()
	_flat = flat
	if racer != null:
		_NameLabel.new().load_font(flat, _job)

## The racer went before it had been copied.
func has_failed() -> bool:
	return _racer_id != 0 and not is_instance_id_valid(_racer_id)

## Works on it until `Time.get_ticks_usec` passes `usec`. A rigged character takes several frames.
func go_on(usec: int) -> void:
	while scene == null and Time.get_ticks_usec() < usec:
		var racer: Node = instance_from_id(_racer_id)
		if _root == null:
			_root = _RacerCopy._copy_nodes(racer, _flat)
		elif racer != null:
			_RacerCopy._copy_animations(racer, _root, _job)
			_racer_id = 0
		elif _job.is_done():
			_pack(_root)
		else:
			_job.run_until(usec)

static func _copy_nodes(racer: Node, flat: bool) -> Node:
	var root: Node = _RacerCopy._copy_root(racer, flat)
	if not _Visuals.shows_something(root):
		root.add_child(_RacerCopy._stand_in(flat), true)
	for node: Node in root.find_children("*", "", true, false):
		node.owner = root
	root.name = "Ghost"
	return root

func _notification(what: int) -> void:
	if what == Object.NOTIFICATION_PREDELETE and _root != null:
		_root.free()

func _pack(root: Node) -> void:
	scene = PackedScene.new()
	scene.pack(root)
	_root = null
	root.free()

static func _copy_root(racer: Node, flat: bool) -> Node:
	if racer == null:
		return ClassDB.instantiate("Node2D" if flat else "Node3D")
	var root: Node = _RacerCopy._copy(racer, racer)
	if root is Node3D and racer is Node3D:
		var scale: Vector3 = racer.global_basis.get_scale() if racer.is_inside_tree() else racer.scale
		root.transform = Transform3D(Basis.from_scale(scale.abs()), Vector3.ZERO)
		_RacerCopy._copy_trailers(racer, root)
	elif root is Node2D and racer is Node2D:
		root.transform = Transform2D(0.0, racer.global_scale.abs(), 0.0, Vector2.ZERO)
		root.z_index = _RacerCopy._depth_of(racer)
	root.set("visible", true)
	return root

static func _copy_trailers(racer: Node3D, root: Node3D) -> void:
	var trailers: Array[RigidBody3D] = _Trailers.of(racer)
	for index in range(trailers.size()):
		var copy: Node = _RacerCopy._copy(trailers[index], trailers[index])
		copy.name = _Trailers.name_of(index)
		copy.set("transform", (racer.global_transform.affine_inverse() * trailers[index].global_transform))
		root.add_child(copy, true)

static func _depth_of(item: CanvasItem) -> int:
	var parent: Node = item.get_parent()
	if not item.z_as_relative or not (parent is CanvasItem):
		return item.z_index
	return clampi(item.z_index + _RacerCopy._depth_of(parent), -4000, 4000)

static func _copy(node: Node, racer: Node) -> Node:
	var copy: Node = _RacerCopy._copy_alone(node, racer)
	if node != racer:
		copy.name = str(node.name).replace("@", "_")
	if node.has_meta(_Visuals.REST_KEY):
		copy.set("transform", node.get_meta(_Visuals.REST_KEY))
	for child: Node in node.get_children():
		if not _Visuals.belongs(child, racer):
			continue
		var part: Node = _RacerCopy._copy(child, racer)
		var is_needed: bool = part.get_child_count() > 0 or _Visuals.is_drawn(part) or _Visuals.is_rig(part)
		if is_needed or _RacerCopy._may_be_target(child, racer):
			copy.add_child(part, true)
		else:
			part.free()
	return copy

## Skeleton modifiers aim at plain nodes and markers, which animations move.
static func _may_be_target(node: Node, racer: Node) -> bool:
	if not ["Node3D", "Marker3D", "Node2D", "Marker2D"].has(node.get_class()):
		return false
	return not racer.find_children("*", "SkeletonModifier3D" if node is Node3D else "Skeleton2D", true, false).is_empty()

static func _copy_alone(node: Node, racer: Node) -> Node:
	if _Visuals.is_drawn(node) or _Visuals.is_rig(node):
		var same: Node = ClassDB.instantiate(node.get_class())
		_RacerCopy._copy_properties(node, same, racer)
		if node is Skeleton2D:
			same.set_meta(_OwnResources.STACK_KEY, node.get_modification_stack())
		if same is Control:
			same.mouse_filter = Control.MOUSE_FILTER_IGNORE
		# A first-person racer hides its body from its own camera, on another layer or as a shadow.
		if same is GeometryInstance3D:
			same.layers = same.layers | 1
			same.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
		return same
	if node is Node3D:
		var spatial: Node3D = Node3D.new()
		spatial.rotation_order = node.rotation_order
		spatial.transform = node.transform
		spatial.visible = node.visible
		return spatial
	if not (node is CanvasItem):
		return Node.new()
	var item: Node2D = Node2D.new()
	item.transform = node.get_transform()
	for property: String in ["visible", "modulate", "z_index", "texture_filter"]:
		item.set(property, node.get(property))
	return item

static func _copy_properties(node: Node, copy: Node, racer: Node) -> void:
	for entry: Dictionary in node.get_property_list():
		var usage: int = entry.get("usage")
		var property: String = str(entry.get("name"))
		if (usage & PropertyUsageFlags.PROPERTY_USAGE_STORAGE) == 0:
			continue
		if (usage & PropertyUsageFlags.PROPERTY_USAGE_SCRIPT_VARIABLE) != 0:
			continue
		var group: String = property.get_slice("/", 0)
		if _RacerCopy.LEFT_OUT_PROPERTIES.has(property) or ["metadata", "libraries", "parameters"].has(group):
			continue
		var value: Variant = node.get(property)
		var is_path: bool = typeof(value) == Variant.Type.TYPE_NODE_PATH and not (node is AnimationMixer)
		copy.set(property, _RacerCopy._path_within(node, value, racer) if is_path else value)

## A path that leaves the racer would lead a ghost's part into the player's own scene.
static func _path_within(node: Node, path: NodePath, racer: Node) -> NodePath:
	var target: Node = null if path.is_empty() or not node.is_inside_tree() else node.get_node_or_null(path)
	if target == null:
		return path
	return NodePath(str(node.get_path_to(target)).replace("@", "_") if _Level.holds(racer, target) else "")

static func _copy_animations(racer: Node, root: Node, job: _Job) -> void:
	var mixers: Array[AnimationMixer] = []
	for node: Node in _Visuals.nodes_of(racer):
		if node is AnimationMixer:
			mixers.append(node)
		var copy: Node = _RacerCopy._counterpart(node, racer, root)
		if copy == null or copy == root or not node.unique_name_in_owner:
			continue
		if not root.has_node(NodePath("%" + str(copy.name))):
			copy.unique_name_in_owner = true
	for mixer: AnimationMixer in mixers:
		var twin: Node = _RacerCopy._counterpart(mixer, racer, root)
		if twin is AnimationMixer:
			_AnimationCopy.new().fill(twin, mixer, root, job)

static func _counterpart(node: Node, racer: Node, root: Node) -> Node:
	return root.get_node_or_null(NodePath(str(racer.get_path_to(node)).replace("@", "_")))

## For a racer that has not spawned yet, or that its script draws.
static func _stand_in(flat: bool) -> Node:
	if not flat:
		var capsule: MeshInstance3D = MeshInstance3D.new()
		capsule.mesh = CapsuleMesh.new()
		return capsule
	var corners: PackedVector2Array = PackedVector2Array()
	for corner in range(16):
		corners.append(Vector2(_RacerCopy.STAND_IN_RADIUS_PIXELS, 0.0).rotated((corner * TAU) / 16.0))
	var disc: Polygon2D = Polygon2D.new()
	disc.polygon = corners
	return disc
