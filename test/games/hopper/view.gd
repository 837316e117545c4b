extends Node3D

@export var target: Node3D


func _physics_process(delta):
	position = position.lerp(target.position, 4.0 * delta)
