extends "tester.gd"
## Swerves, presses the reset key after the first gate, and then drives flat out.

var has_reset := false
var lane := rng.randf_range(-3.0, 3.0)


func body_of(client: GhostlineClient) -> Node:
	return client.racer.get_node("Cab")


func play(_client: GhostlineClient, body: Node) -> void:
	var at: Vector3 = body.global_position
	if not has_reset and at.z > 45.0:
		has_reset = true
		tap("reset")
	var goal := Vector3(lane + (8.0 if at.z < 200.0 else 0.0), at.y, at.z + 60.0)
	var turn: float = 4.0 * body.to_local(goal).normalized().x if has_reset else 0.4
	hold("left", turn)
	hold("right", -turn)
	hold("forward", float(at.z < 450.0))
	hold("back", float(at.z >= 450.0))


func look_of(figure: Node) -> Dictionary:
	var trailer: Node3D = figure.get_node("../Trailer" if figure is VehicleBody3D else "Trailer1")
	return {
		facing = figure.global_basis.z.x * 3.0,
		trailer = trailer.global_basis.z.x * 3.0,
		trailerBehind = figure.global_position.z - trailer.global_position.z,
		speed = figure.linear_velocity.length() if figure is VehicleBody3D else 0.0,
	}
