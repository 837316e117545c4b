extends "islands.gd"


## Runs over the crumbling slab, and jumps twice from it.
func wants_jump(at: Vector3) -> bool:
	if at.z < -28.5:
		return super(at)
	return (at.z < -10.0 and at.z > -10.4) or (at.z < -11.2 and at.z > -11.6)


func look_of(figure: Node) -> Dictionary:
	return {
		facing = figure.global_basis.z.x,
		leaping = float(figure.get_node("Figure/Body").rotation.x < -0.25),
		walking = float(figure.get_node("Figure/AnimationPlayer").current_animation == "walk"),
	}
