extends "res://rehearsal.gd"
## Draws a white ghost on black with the Compatibility renderer, and reports how bright it is at a few moments.

var camera := Camera3D.new()


func make_racer() -> Node:
	var body := box("Mesh", Color.WHITE)
	body.mesh.material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	var racer := part(Node3D.new(), "Racer", [body])
	racer.visible = false
	return racer


func _ready() -> void:
	RenderingServer.set_default_clear_color(Color.BLACK)
	add_child(camera)
	super()
	over.connect(func() -> void: Probe.finish(seen))


func drive(_delta: float) -> void:
	sender.position.x = 0.05 * sim
	camera.position.z = 0.9 if sim > 1.0 and sim < 1.3 else 4.0
	connected = sim < 1.3


func observe() -> void:
	for moment: Array in [[0.9, "solid"], [1.2, "at_camera"], [2.8, "starved"]]:
		if at(moment[0]):
			var picture := get_viewport().get_texture().get_image()
			seen[moment[1]] = picture.get_pixelv(picture.get_size() / 2).r
