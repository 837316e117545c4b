# Generated from sdk/src/ghosts/look/ghost_figure.ts. Edit that file, not this one.
## The node that stands for a ghost: made harmless, then posed, faded and told about its racer.
extends RefCounted

const _GhostFigure := preload("res://addons/ghostline/ghosts/look/ghost_figure.gd")
const _GhostSkin := preload("res://addons/ghostline/ghosts/look/ghost_skin.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _NameLabel := preload("res://addons/ghostline/ghosts/look/name_label.gd")
const _OwnResources := preload("res://addons/ghostline/ghosts/look/own_resources.gd")
const _Visuals := preload("res://addons/ghostline/channels/visuals.gd")

const DEFAULT_OPACITY: float = 0.55

const LAYERS_KEY: String = "_ghostline_layers"

var node: Node
## The node again, in 3D.
var spatial: Node3D = null
var _flat: Node2D = null
var _flat_scale: Vector2 = Vector2.ONE
var _skin: _GhostSkin
var _is_default: bool
var _near_meters: float
var _full_opacity: float = 1.0
var _presence: float = 0.0
var _label: Node = null
var _flat_label: Label = null
var _label_offset: Vector2 = Vector2.ZERO
var _is_veiled: bool = false

## `ghost` is not in the tree yet.
func _init(ghost: Node, is_default: bool) -> void:
	node = ghost
	spatial = ghost as Node3D
	_flat = ghost as Node2D
	if spatial != null:
		spatial.transform = Transform3D(Basis.from_scale(spatial.scale), Vector3.ZERO)
	if _flat != null:
		_flat_scale = _flat.scale.abs()
		_flat.transform = Transform2D(0.0, _flat_scale, 0.0, Vector2.ZERO)
	ghost.set_meta(_Level.GHOST_KEY, true)
	# It is placed every frame, and interpolating that again would smear each cut.
	ghost.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	var bounds: AABB = _Visuals.bounds_of(ghost)
	var near_meters: float = clampf(bounds.get_longest_axis_size(), 0.2, 2.4) / 2.0
	_is_default = is_default
	_near_meters = near_meters
	_disarm(ghost)
	_skin = _GhostSkin.new(ghost, near_meters)
	if not is_default:
		return
	if spatial != null:
		_label = _NameLabel.above_3d(bounds, spatial, near_meters * 2.0)
	else:
		_flat_label = _NameLabel.above_2d()
		_label_offset = _NameLabel.offset_2d(_flat_label, bounds)
		_label = _flat_label
	ghost.add_child(_label)

## False if the game has freed the node.
func place(position: Vector3, rotation: Quaternion, pixels_per_meter: float) -> bool:
	if not is_instance_valid(node):
		return false
	if spatial != null:
		# GDScript binds a method when it compiles, but looks a property up by name each time.
		spatial.set_position(position)
		spatial.set_quaternion(rotation)
	elif _flat != null:
		var origin: Vector2 = (Vector2(position.x, -position.y) * pixels_per_meter)
		var basis: Basis = Basis(rotation)
		# A racer that is mirrored in 2D has turned round about Y in 3D.
		var width: float = -_flat_scale.x if basis.z.z < 0.0 else _flat_scale.x
		var down: Vector2 = Vector2(-basis.y.x, basis.y.y).normalized()
		_flat.transform = Transform2D((down.orthogonal() * width), (down * _flat_scale.y), origin)
		if is_instance_valid(_flat_label) and _flat_label != null:
			_flat_label.position = (origin + _label_offset)
	return true

## How opaque it is when all there. Below 0, a default ghost is translucent and a game's own scene is as it is.
func set_opacity(opacity: float) -> void:
	if not is_instance_valid(node):
		return
	var usual: float = _GhostFigure.DEFAULT_OPACITY if _is_default else 1.0
	_full_opacity = usual if opacity < 0.0 else minf(opacity, 1.0)
	# What no translucent material can fade near the camera is hidden there.
	for part: Node in _Level.subtree(node):
		var fades: bool = _full_opacity < 1.0 and not (part is SpriteBase3D)
		if part is GeometryInstance3D and not fades and part.visibility_range_begin == 0.0:
			part.visibility_range_begin = _near_meters * 1.5
	if _presence > 0.0:
		set_presence(_presence)

## From 0 for gone to 1 for all there.
func set_presence(presence: float) -> void:
	_presence = presence
	_skin.set_opacity(presence * _full_opacity)
	if not is_instance_valid(_label) or _label == null:
		return
	var alpha: float = minf(presence * 2.0, 1.0) if _full_opacity > 0.0 else 0.0
	_label.set_indexed(NodePath("modulate:a"), alpha)
	if _flat_label == null:
		_label.set_indexed(NodePath("outline_modulate:a"), alpha)

## Takes it off every render layer, or puts it back. `visible` is left to the game.
func set_veiled(is_veiled: bool) -> void:
	if is_veiled == _is_veiled or not is_instance_valid(node):
		return
	_is_veiled = is_veiled
	var parts: Array[Node] = node.find_children("*", "", true, false)
	parts.append(node)
	for part: Node in parts:
		if not (part is VisualInstance3D or part is CanvasItem):
			continue
		var property: String = "visibility_layer" if part is CanvasItem else "layers"
		if is_veiled:
			part.set_meta(_GhostFigure.LAYERS_KEY, part.get(property))
		part.set(property, 0 if is_veiled else part.get_meta(_GhostFigure.LAYERS_KEY, part.get(property)))

func describe(racer_name: String, away: bool) -> void:
	tell("racer_name", racer_name)
	tell("racer_away", away)
	if is_instance_valid(_label) and _label != null:
		_label.set("text", _NameLabel.text_for(racer_name, away))

## Sets metadata on the root, and its script's variable of that name if it has one.
func tell(key: String, value: Variant) -> void:
	node.set_meta(key, value)
	node.set(key, value)

func _disarm(part: Node) -> void:
	if part is CollisionObject3D or part is CollisionObject2D or part is CSGShape3D:
		part.set("collision_layer", 0)
		part.set("collision_mask", 0)
		for property: String in ["monitoring", "monitorable", "use_collision", "sync_to_physics"]:
			part.set(property, false)
		part.set("freeze", true)
	elif part is CollisionShape3D or part is CollisionPolygon3D:
		part.disabled = true
	elif part is CollisionShape2D or part is CollisionPolygon2D:
		part.disabled = true
	elif part is Camera3D:
		part.current = false
	elif part is Camera2D:
		part.enabled = false
	elif part is AnimationMixer and not _is_default:
		_OwnResources.claim_animated(part)
	elif part is Skeleton2D:
		_OwnResources.claim_modifications(part)
	for child: Node in part.get_children():
		_disarm(child)
