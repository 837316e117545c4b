# Generated from sdk/src/ghosts/look/animation_copy.ts. Edit that file, not this one.
## Gives a default ghost the racer's animations, without the tracks that call scripts or reach for missing nodes.
extends RefCounted

const _AnimationCopy := preload("res://addons/ghostline/ghosts/look/animation_copy.gd")
const _Job := preload("res://addons/ghostline/work/job.gd")

const ROOT_PROPERTIES := ["position", "rotation", "rotation_degrees", "quaternion", "transform", "modulate"]

## The clips come in steps of `job`, since each takes a millisecond.
func fill(copy: AnimationMixer, original: AnimationMixer, ghost: Node, job: _Job) -> void:
	copy.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_IDLE
	var root: Node = null if copy.root_node.is_absolute() else copy.get_node_or_null(copy.root_node)
	if root == null:
		copy.root_node = copy.get_path_to(ghost)
	if copy is AnimationTree and original is AnimationTree:
		_AnimationCopy._fill_tree(copy, original)
		if not copy.anim_player.is_absolute() and copy.has_node(copy.anim_player):
			return
		copy.anim_player = NodePath("")
	for library_name: String in original.get_animation_library_list():
		var source: AnimationLibrary = original.get_animation_library(library_name)
		if source == null:
			continue
		var library: AnimationLibrary = AnimationLibrary.new()
		for clip: String in source.get_animation_list():
			var animation: Animation = source.get_animation(clip)
			if animation != null:
				job.add(_add_clip.bind(library, clip, animation, root, ghost))
		copy.add_animation_library(library_name, library)

func _add_clip(library: AnimationLibrary, clip: String, animation: Animation, root: Node, ghost: Node) -> void:
	var result: Animation = animation
	for track in range(animation.get_track_count() - 1, -1, -1):
		if root != null and _AnimationCopy._only_shows(animation, track, root, ghost):
			continue
		if result == animation:
			result = animation.duplicate()
		result.remove_track(track)
	library.add_animation(clip, result)

static func _only_shows(animation: Animation, track: int, root: Node, ghost: Node) -> bool:
	var type: int = animation.track_get_type(track)
	var path: NodePath = animation.track_get_path(track)
	if type == Animation.TYPE_METHOD or type == Animation.TYPE_AUDIO:
		return false
	var target: Node = null if path.is_absolute() else root.get_node_or_null(path)
	if target == null:
		return false
	if type != Animation.TYPE_VALUE and type != Animation.TYPE_BEZIER:
		return target != ghost or type == Animation.TYPE_SCALE_3D
	if path.get_subname_count() == 0:
		return false
	var property: String = str(path.get_subname(0))
	if property == "use_collision" or (target == ghost and _AnimationCopy.ROOT_PROPERTIES.has(property)):
		return false
	# A resource is shared with the racer, which would change too.
	var type_now: int = typeof(target.get(property))
	if type_now == Variant.Type.TYPE_OBJECT:
		return path.get_subname_count() == 1
	return type_now != Variant.Type.TYPE_NIL

static func _fill_tree(copy: AnimationTree, original: AnimationTree) -> void:
	var source: AnimationNode = original.get("tree_root") as AnimationNode
	if source == null:
		return
	var tree_root: Resource = source.duplicate_deep(Resource.DEEP_DUPLICATE_ALL)
	_AnimationCopy._make_obedient(tree_root)
	copy.set("tree_root", tree_root)
	for entry: Dictionary in original.get_property_list():
		var parameter: String = str(entry.get("name"))
		var stored: bool = ((entry.get("usage")) & PropertyUsageFlags.PROPERTY_USAGE_STORAGE) != 0
		if not stored or not parameter.begins_with("parameters/") or parameter.ends_with("request"):
			continue
		var value: Variant = original.get(parameter)
		if typeof(value) != Variant.Type.TYPE_OBJECT:
			copy.set(parameter, value)

## A ghost's state machines go where the racer's went, and ask no script's opinion.
static func _make_obedient(node: AnimationNode) -> void:
	for entry: Dictionary in node.get_property_list():
		var child: Variant = node.get(str(entry.get("name")))
		if child is AnimationNode:
			_AnimationCopy._make_obedient(child)
	if not (node is AnimationNodeStateMachine):
		return
	if node.state_machine_type == AnimationNodeStateMachine.STATE_MACHINE_TYPE_GROUPED:
		node.state_machine_type = AnimationNodeStateMachine.STATE_MACHINE_TYPE_NESTED
	for index in range(node.get_transition_count()):
		var transition: AnimationNodeStateMachineTransition = node.get_transition(index)
		if transition == null:
			continue
		var automatic: bool = transition.advance_mode == AnimationNodeStateMachineTransition.ADVANCE_MODE_AUTO
		var conditional: bool = transition.advance_expression != "" or transition.advance_condition != ""
		transition.advance_expression = ""
		transition.advance_condition = ""
		if automatic and (not conditional or node.get_transition_from(index) == "Start"):
			continue
		transition.advance_mode = AnimationNodeStateMachineTransition.ADVANCE_MODE_ENABLED
		if transition.switch_mode == AnimationNodeStateMachineTransition.SWITCH_MODE_AT_END:
			transition.switch_mode = AnimationNodeStateMachineTransition.SWITCH_MODE_IMMEDIATE
