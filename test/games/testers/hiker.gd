extends "islands.gd"

var has_paused := false


func play(client: GhostlineClient, body: Node) -> void:
	super(client, body)
	# In the middle of the jump over the gap.
	if not has_paused and body.position.z < -10.0:
		has_paused = true
		tap("ui_cancel")
		await get_tree().create_timer(0.6).timeout
		Probe.report("paused", get_tree().paused)
		tap("ui_cancel")


func look_of(figure: Node) -> Dictionary:
	var skeleton: Skeleton3D = figure.get_node("Model/Skeleton")
	var tree: AnimationTree = figure.get_node("AnimationTree")
	return {
		facing = skeleton.global_basis.z.x * 2.0,
		pace = tree["parameters/pace/blend_amount"],
		leaping = float(skeleton.get_bone_pose_rotation(0).get_euler().x > 1.0),
	}
