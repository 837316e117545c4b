extends StaticBody3D

var speed = 0.0
var falling = false


func _physics_process(delta):
	if falling:
		speed += 6.0 * delta
		position.y -= speed * delta
	if position.y < -10.0:
		queue_free()


func _on_body_entered(body):
	if body is CharacterBody3D:
		falling = true
