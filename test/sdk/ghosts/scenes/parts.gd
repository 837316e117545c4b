extends RefCounted


class Kart extends "res://rehearsal.gd":
	const Parts = preload("res://addons/ghostline/channels/racer_parts.gd")

	var models := []

	func _init() -> void:
		synced_properties = [^"Model/Flag:material_override:albedo_color"]

	func make_racer() -> Node:
		var flag := box("Flag")
		flag.material_override = StandardMaterial3D.new()
		var model := part(box("Model"), "Model", [flag])
		var ball := part(RigidBody3D.new(), "Ball")
		ball.gravity_scale = 0.0
		var kart := part(Node3D.new(), "Kart", [ball, model])
		add_child(kart)
		models.append(model)
		if models.size() == 1:
			flag.material_override.albedo_color = Color.RED
			sampler.take_parts(Parts.new(kart, null))
			return ball
		stage.parts = Parts.new(kart, null)
		stage.lift_meters = -0.5
		return model

	func drive(_delta: float) -> void:
		sender.position = Vector3(4.0 * sim, 0.5, 0)
		sender.rotation.z = -8.0 * sim
		models[0].rotation.y = 1.0
		if sim > 1.5:
			stage.set_opacity(0.25)

	func observe() -> void:
		if at(2.0):
			seen.height = ghost.position.y
			seen.rotation = ghost.rotation
			seen.alpha = alpha_of(ghost)
			seen.flag = ghost.get_node("Flag").material_override.albedo_color.to_html(false)
			seen.own_flag = models[1].get_node("Flag").material_override.albedo_color.to_html(false)


class Modifiers extends "res://rehearsal.gd":
	func make_racer() -> Node:
		var skeleton := Skeleton3D.new()
		skeleton.add_bone("Head")
		var look := LookAtModifier3D.new()
		look.target_node = ^"../../Target"
		var parts := [part(look, "Look"), part(PhysicalBoneSimulator3D.new(), "Ragdoll"), box("Mesh")]
		return part(Node3D.new(), "Racer", [part(skeleton, "Skeleton", parts), part(Marker3D.new(), "Target")])

	func observe() -> void:
		if at(2.0):
			var look: LookAtModifier3D = ghost.get_node("Skeleton/Look")
			seen.aims_within = ghost.is_ancestor_of(look.get_node(look.target_node))
			seen.has_ragdoll = ghost.has_node("Skeleton/Ragdoll")


class Modifiers2D extends "res://rehearsal.gd":
	func make_racer() -> Node:
		var skeleton := Skeleton2D.new()
		skeleton.set_modification_stack(SkeletonModificationStack2D.new())
		return part(Node2D.new(), "Racer", [part(skeleton, "Skeleton"), part(Polygon2D.new(), "Shape")])

	func observe() -> void:
		if at(2.0):
			seen.own_stacks = [ghost, viewer].map(func(node: Node) -> bool:
				var skeleton: Skeleton2D = node.get_node("Skeleton")
				return skeleton.get_modification_stack().get_skeleton() == skeleton)
