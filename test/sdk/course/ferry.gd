extends "res://kit.gd"
## A character that does nothing stands on a spinning ferry from the lobby on, and is carried through the finish.

var rider: CharacterBody3D
var fastest := 0.0


func _ready() -> void:
	var course := course_3d()
	course.start.position = Vector3(0, 0.76, 0)
	course.get_child(1).position = Vector3(0, 2, -8)
	var ferry: Node3D = box(AnimatableBody3D.new(), Vector3.ZERO, Vector3(6, 0.5, 6))
	animate(ferry, {".:position": [Vector3.ZERO, Vector3(0, 2, -12)], ".:rotation": [Vector3.ZERO, Vector3.UP]}, 3.0)
	add(GhostlineMover.new(), ferry)
	rider = box(CharacterBody3D.new(), course.start.position)
	await ticks(60)
	var client := GhostlineClient.new()
	client.server_url = Probe.args().url
	client.racer = rider
	client.failed.connect(func(_code: int, message: String) -> void: Probe.finish({failed = message}))
	client.race_ended.connect(func(_results: Array) -> void: Probe.finish({fastest = fastest}))
	add(client)


func _physics_process(delta: float) -> void:
	rider.velocity.y -= 9.8 * delta
	rider.move_and_slide()
	fastest = maxf(fastest, rider.get_platform_velocity().length())
