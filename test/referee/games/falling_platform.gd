extends AnimatableBody3D
## Sinks once the racer has stood on it, and comes back later.

var fallen_seconds := -1.0
@onready var rest := position


func _physics_process(delta):
	var offset: Vector3 = get_parent().racer.position - position
	if fallen_seconds < 0 and absf(offset.x) < 2 and absf(offset.z) < 2 and offset.y < 0.4:
		fallen_seconds = 0
	if fallen_seconds < 0:
		return
	fallen_seconds += delta
	position.y -= 4 * fallen_seconds * delta
	if fallen_seconds > 6:
		fallen_seconds = -1
		position = rest
