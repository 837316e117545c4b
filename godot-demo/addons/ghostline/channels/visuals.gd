# Generated from sdk/src/channels/visuals.ts. Edit that file, not this one.
## Tells which nodes of a racer make up its looks.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Visuals := preload("res://addons/ghostline/channels/visuals.gd")

const REST_KEY: String = "_ghostline_rest_transform"

const DRAWN_CLASSES := ["MeshInstance3D", "MultiMeshInstance3D", "CSGShape3D", "SpriteBase3D", "Sprite2D", "AnimatedSprite2D", "Polygon2D", "Line2D", "MeshInstance2D", "ColorRect", "TextureRect", "NinePatchRect"]

const RIG_CLASSES := ["Skeleton3D", "SkeletonModifier3D", "SpringBoneCollision3D", "BoneAttachment3D", "Skeleton2D", "Bone2D", "AnimationMixer"]

## Modifiers that follow this player's physics or headset.
const LOCAL_RIG_CLASSES := ["PhysicalBoneSimulator3D", "XRBodyModifier3D", "XRHandModifier3D"]

## The racer and its descendants, nearest first, without what hangs on a camera or stays behind in the world.
static func nodes_of(racer: Node) -> Array[Node]:
	var nodes: Array[Node] = [racer]
	var index: int = 0
	while index < nodes.size():
		for child: Node in nodes[index].get_children():
			if _Visuals.belongs(child, racer):
				nodes.append(child)
		index += 1
	return nodes

static func belongs(node: Node, racer: Node) -> bool:
	if node is Camera3D or node is Camera2D:
		return false
	if node is CanvasLayer or node is Viewport or node.has_meta(_Level.GHOST_KEY):
		return false
	if node is Node3D:
		return racer is Node3D and not node.top_level
	if node is CanvasItem:
		return racer is CanvasItem and not node.top_level
	return true

static func is_drawn(node: Node) -> bool:
	return _Visuals._is_one_of(node, _Visuals.DRAWN_CLASSES)

static func is_rig(node: Node) -> bool:
	return _Visuals._is_one_of(node, _Visuals.RIG_CLASSES) and not _Visuals._is_one_of(node, _Visuals.LOCAL_RIG_CLASSES)

static func shows_something(node: Node) -> bool:
	for part: Node in _Visuals.nodes_of(node):
		if _Visuals.is_drawn(part):
			return true
	return false

## Notes a part's transform when it is first seen, before the player has turned or squashed it.
static func remember_rest(node: Node) -> void:
	if not node.has_meta(_Visuals.REST_KEY):
		node.set_meta(_Visuals.REST_KEY, node.get("transform"))

## The box around what is drawn, in the frame of `root`'s parent. In 2D it is flat, and in pixels.
static func bounds_of(root: Node) -> AABB:
	var bounds: AABB = _Visuals._own_bounds(root)
	for child: Node in root.get_children():
		var part: AABB = _Visuals.bounds_of(child)
		if part.has_surface():
			bounds = bounds.merge(part) if bounds.has_surface() else part
	if root is Node3D:
		return (root.transform * bounds)
	if not (root is CanvasItem):
		return bounds
	var flat: Rect2 = Rect2(bounds.position.x, bounds.position.y, bounds.size.x, bounds.size.y)
	return _Visuals._box((root.get_transform() * flat))

static func _own_bounds(node: Node) -> AABB:
	if node is GeometryInstance3D:
		return node.get_aabb()
	if node is Sprite2D and node.texture != null:
		return _Visuals._box(node.get_rect())
	if node is Control:
		return _Visuals._box(Rect2(Vector2.ZERO, node.size))
	if node is Polygon2D:
		var outline: Rect2 = Rect2()
		for point: Vector2 in node.polygon:
			outline = outline.expand(point)
		return _Visuals._box(outline)
	if not (node is AnimatedSprite2D):
		return AABB()
	var frames: SpriteFrames = node.sprite_frames
	if frames == null or not frames.has_animation(node.animation):
		return AABB()
	var texture: Texture2D = frames.get_frame_texture(node.animation, 0) if frames.get_frame_count(node.animation) > 0 else null
	if texture == null:
		return AABB()
	var size: Vector2 = texture.get_size()
	var corner: Vector2 = (node.offset - (size / 2.0)) if node.centered else node.offset
	return _Visuals._box(Rect2(corner, size))

static func _box(rect: Rect2) -> AABB:
	return AABB(Vector3(rect.position.x, rect.position.y, 0.0), Vector3(rect.size.x, rect.size.y, 0.0))

static func _is_one_of(node: Node, classes: Array) -> bool:
	for name: String in classes:
		if node.is_class(name):
			return true
	return false
