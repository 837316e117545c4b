extends RefCounted


class FacingOnChild extends "res://rehearsal.gd":
	func _init() -> void:
		seconds = 6.0
		seen.largest_turn = 0.0

	func make_racer() -> Node:
		return part(CharacterBody3D.new(), "Racer", [part(Node3D.new(), "Model", [part(Node3D.new(), "Rig", [box("Mesh")])])])

	func drive(_delta: float) -> void:
		sender.position.x = 4.0 * minf(sim, 3.0)
		sender.get_node("Model/Rig").rotation.y = 2.0 * minf(sim, 4.5)
		viewer.get_node("Model").rotation.y = 1.0

	func observe() -> void:
		var facing: Quaternion = ghost.get_node("Model/Rig/Mesh").global_basis.get_rotation_quaternion()
		seen.largest_turn = maxf(seen.largest_turn, facing.angle_to(get_meta("facing", facing)))
		set_meta("facing", facing)
		seen.miss = facing.angle_to(Quaternion(Vector3.UP, 9.0))


class Clips extends "res://rehearsal.gd":
	func clip(height: float) -> Animation:
		var animation := Animation.new()
		animation.loop_mode = Animation.LOOP_LINEAR
		for track: Array in [[^"Mesh:position", Vector3(0, height, 0)], [^"Lamp:light_energy", 2.0]]:
			var index := animation.add_track(Animation.TYPE_VALUE)
			animation.track_set_path(index, track[0])
			animation.track_insert_key(index, 0.0, track[1])
		var calls := animation.add_track(Animation.TYPE_METHOD)
		animation.track_set_path(calls, ^".")
		animation.track_insert_key(calls, 0.1, {method = &"set_meta", args = [&"stepped", true]})
		return animation

	func make_racer() -> Node:
		var library := AnimationLibrary.new()
		for entry: Array in [["idle", 1.0], ["run", 2.0], ["jump", 4.0]]:
			library.add_animation(entry[0], clip(entry[1]))
		var player := AnimationPlayer.new()
		player.add_animation_library("", library)
		return part(Node3D.new(), "Racer", [box("Mesh"), part(OmniLight3D.new(), "Lamp"), part(player, "Player")])

	func drive(_delta: float) -> void:
		sender.get_node("Player").play("run" if sim > 1.0 else "idle")
		sender.get_node("Player").speed_scale = 1.5
		viewer.get_node("Player").play("jump")

	func observe() -> void:
		if at(1.0):
			seen.first_height = ghost.get_node("Mesh").position.y
		seen.height = ghost.get_node("Mesh").position.y
		seen.speed = ghost.get_node("Player").speed_scale
		seen.stepped = [sender.has_meta("stepped"), ghost.has_meta("stepped")]


class Trees extends Clips:
	func _init() -> void:
		seconds = 4.0

	func leaf(clip_name: String) -> AnimationNodeAnimation:
		var node := AnimationNodeAnimation.new()
		node.animation = clip_name
		return node

	func make_racer() -> Node:
		var ground := AnimationNodeBlendSpace1D.new()
		ground.add_blend_point(leaf("idle"), 0.0)
		ground.add_blend_point(leaf("run"), 1.0)
		var machine := AnimationNodeStateMachine.new()
		machine.add_node("ground", ground)
		machine.add_node("air", leaf("jump"))
		for entry: Array in [["Start", "ground", ""], ["ground", "air", "has_meta('up')"], ["air", "ground", "not has_meta('up')"]]:
			var transition := AnimationNodeStateMachineTransition.new()
			transition.advance_mode = AnimationNodeStateMachineTransition.ADVANCE_MODE_AUTO
			transition.advance_expression = entry[2]
			machine.add_transition(entry[0], entry[1], transition)
		var graph := AnimationNodeBlendTree.new()
		graph.add_node("body", machine)
		graph.add_node("wave", AnimationNodeOneShot.new())
		graph.add_node("hand", leaf("idle"))
		graph.connect_node("wave", 0, "body")
		graph.connect_node("wave", 1, "hand")
		graph.connect_node("output", 0, "wave")
		var tree := AnimationTree.new()
		tree.tree_root = graph
		tree.anim_player = ^"../Player"
		return part(super(), "Racer", [part(tree, "Tree")])

	func drive(_delta: float) -> void:
		var tree: AnimationTree = sender.get_node("Tree")
		sender.position.x = sim
		tree.set("parameters/body/ground/blend_position", 0.5)
		if sim > 1.0:
			tree.set_meta("up", true)
		if sim > 2.5 and not tree.get("parameters/wave/active"):
			tree.set("parameters/wave/request", AnimationNodeOneShot.ONE_SHOT_REQUEST_FIRE)

	func observe() -> void:
		for moment: Array in [[1.0, "blended"], [2.4, "in_air"], [3.5, "waving"]]:
			if at(moment[0]):
				seen[moment[1]] = ghost.get_node("Mesh").position.y
		seen.own_expression = viewer.get_node("Tree").tree_root.get_node("body").get_transition(1).advance_expression


class Sprites extends "res://rehearsal.gd":
	func make_racer() -> Node:
		var sprite := AnimatedSprite2D.new()
		sprite.sprite_frames = SpriteFrames.new()
		sprite.sprite_frames.add_animation("run")
		for clip: String in ["default", "run"]:
			sprite.sprite_frames.add_frame(clip, GradientTexture2D.new())
		var hat := Sprite2D.new()
		hat.texture = GradientTexture2D.new()
		return part(CharacterBody2D.new(), "Racer", [part(sprite, "Sprite"), part(hat, "Hat"), Camera2D.new()])

	func drive(_delta: float) -> void:
		sender.position = Vector2(300.0, -200.0) * minf(sim, 1.0)
		if sim > 1.0:
			sender.get_node("Sprite").play("run")
			sender.get_node("Sprite").flip_h = true
			sender.get_node("Hat").scale.x = -1.0
		if sim > 2.0:
			sender.transform.x = Vector2.LEFT

	func observe() -> void:
		if at(1.9):
			var sprite: AnimatedSprite2D = ghost.get_node("Sprite")
			seen.sprite = [sprite.animation, sprite.is_playing(), sprite.flip_h, ghost.get_node("Hat").scale.x]
		seen.position = ghost.global_position
		seen.axes = [ghost.global_transform.x, ghost.global_transform.y]
		seen.label_axis = ghost.get_node("GhostName").get_global_transform().x.normalized()
		seen.alpha = ghost.modulate.a


class ManyProperties extends "res://rehearsal.gd":
	const WANTED := [true, 300000, -0.37, "héllo", Vector2(1, 2), Vector3(1, 2, 3), Color.RED, Quaternion(0, 1, 0, 0)]

	func _init() -> void:
		synced_properties = range(WANTED.size() * 2).map(func(index): return NodePath(":v%d" % index))
		synced_properties.append_array(["Mesh:position:y", "Missing:visible"])

	func make_racer() -> Node:
		var script := GDScript.new()
		script.source_code = "extends Node3D\n"
		for index in WANTED.size() * 2:
			script.source_code += "var v%d := %s\n" % [index, var_to_str(WANTED[index % WANTED.size()])]
		script.reload()
		return part(script.new(), "Racer", [box("Mesh")])

	func drive(_delta: float) -> void:
		sender.get_node("Mesh").position.y = minf(sim, 1.25)

	func observe() -> void:
		if not at(2.9):
			return
		seen.height = ghost.get_node("Mesh").position.y
		seen.wrong = range(WANTED.size() * 2).filter(func(index):
			return str(ghost.get_meta("v%d" % index, "none")).left(5) != str(WANTED[index % WANTED.size()]).left(5))


class Garbage extends Trees:
	var random := RandomNumberGenerator.new()

	func _init() -> void:
		random.seed = 1
		synced_properties = ["Mesh:position", "Mesh:visible", "Mesh:editor_description"]

	func send(states: Array) -> void:
		var ids: Array = stage._channels.map(func(channel): return channel.id)
		for state: RefCounted in states:
			state.game_values = PackedByteArray()
			while state.game_values.size() < 80:
				var size := random.randi_range(0, 13)
				state.game_values.append_array([ids[random.randi() % ids.size()], size])
				for index in size:
					state.game_values.append(random.randi() % (24 if index == 0 else 256))
		super(states)

	func observe() -> void:
		seen.x = ghost.position.x
