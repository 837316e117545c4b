# Generated from sdk/src/ghosts/look/own_resources.ts. Edit that file, not this one.
## A copied node shares its resources with the player's own scene. These give a ghost its own of those that it changes.
extends RefCounted

const _Level := preload("res://addons/ghostline/course/level.gd")
const _OwnResources := preload("res://addons/ghostline/ghosts/look/own_resources.gd")

## The metadata in which a copied Skeleton2D keeps the racer's modifications until it has its own.
const STACK_KEY: String = "_ghostline_modifications"

## Before `property`, such as `material_override:albedo_color`, is written on a node of a ghost.
static func claim(node: Node, property: String) -> void:
	var steps: PackedStringArray = property.split(":")
	var holder: Object = node
	for index in range(steps.size() - 1):
		var shared: Variant = holder.get(steps[index])
		if not (shared is Resource):
			return
		var own: Resource = shared
		if own.get_meta(_Level.GHOST_KEY, 0) != node.get_instance_id():
			own = own.duplicate()
			own.set_meta(_Level.GHOST_KEY, node.get_instance_id())
			holder.set(steps[index], own)
		holder = own

## For the resources that a ghost's animations reach into.
static func claim_animated(mixer: AnimationMixer) -> void:
	for clip: String in mixer.get_animation_list():
		var animation: Animation = mixer.get_animation(clip)
		if animation == null:
			continue
		for track in range(animation.get_track_count()):
			var path: NodePath = animation.track_get_path(track)
			if path.get_subname_count() < 2 or path.is_absolute():
				continue
			var target: Node = _OwnResources.target_of(mixer, path)
			if target != null:
				_OwnResources.claim(target, path.get_concatenated_subnames())

## A 2D skeleton's modifications remember the one skeleton that they work on.
static func claim_modifications(skeleton: Skeleton2D) -> void:
	if not skeleton.has_meta(_OwnResources.STACK_KEY):
		return
	var stack: SkeletonModificationStack2D = skeleton.get_meta(_OwnResources.STACK_KEY)
	skeleton.set_modification_stack(stack.duplicate_deep(Resource.DEEP_DUPLICATE_ALL))

static func target_of(mixer: AnimationMixer, path: NodePath) -> Node:
	var root: Node = null if mixer.root_node.is_absolute() else mixer.get_node_or_null(mixer.root_node)
	return null if root == null else root.get_node_or_null(path)
