extends RefCounted
## A character as games import them: a skeleton with skinned meshes, a clip for each move, and a tree that plays them.

const BONES := 60
const MESHES := 4
const CLIPS := 12
const KEYS := 30


static func build() -> Node3D:
	var rig := Node3D.new()
	var skeleton := Skeleton3D.new()
	skeleton.name = "Skeleton"
	for bone in BONES:
		skeleton.add_bone("bone%d" % bone)
		skeleton.set_bone_parent(bone, (bone - 1) >> 1)
		skeleton.set_bone_rest(bone, Transform3D(Basis.IDENTITY, Vector3(0, 0.2, 0)))
	rig.add_child(skeleton)
	for index in MESHES:
		var part := MeshInstance3D.new()
		part.mesh = CapsuleMesh.new()
		part.mesh.material = StandardMaterial3D.new()
		part.skeleton = ^".."
		skeleton.add_child(part)
	var library := AnimationLibrary.new()
	var machine := AnimationNodeStateMachine.new()
	var before := "Start"
	for index in CLIPS:
		var state := AnimationNodeAnimation.new()
		state.animation = "clip%d" % index
		library.add_animation(state.animation, clip(index))
		machine.add_node(state.animation, state)
		var transition := AnimationNodeStateMachineTransition.new()
		if index == 0:
			transition.advance_mode = AnimationNodeStateMachineTransition.ADVANCE_MODE_AUTO
		machine.add_transition(before, state.animation, transition)
		before = state.animation
	var player := AnimationPlayer.new()
	player.name = "Player"
	player.add_animation_library("", library)
	rig.add_child(player)
	var tree := AnimationTree.new()
	tree.anim_player = ^"../Player"
	tree.tree_root = machine
	rig.add_child(tree)
	return rig


## It ends in a footstep's call, which a ghost's copy must lose.
static func clip(index: int) -> Animation:
	var animation := Animation.new()
	animation.loop_mode = Animation.LOOP_LINEAR
	for bone in BONES:
		var track := animation.add_track(Animation.TYPE_ROTATION_3D)
		animation.track_set_path(track, "Skeleton:bone%d" % bone)
		for key in KEYS:
			animation.rotation_track_insert_key(track, float(key) / KEYS, Quaternion(Vector3.RIGHT, sin(key + index)))
	var calls := animation.add_track(Animation.TYPE_METHOD)
	animation.track_set_path(calls, ".")
	animation.track_insert_key(calls, 0.5, {method = "get_index", args = []})
	return animation
