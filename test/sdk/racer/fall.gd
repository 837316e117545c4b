extends Node3D
## A script bounces a racer on a floor, and reports its height and what `_Contact` says after each step.

const Contact = preload("res://addons/ghostline/racer/sampling/contact.gd")

var contact := Contact.new()
var course := GhostlineCourse.new()
var racer := CharacterBody3D.new()
var speed := 0.0
var steps := []


func _ready():
	add_child(course)
	var ground := StaticBody3D.new()
	ground.position.y = -1.0
	racer.position.y = Probe.args().height
	for body: Node3D in [ground, racer]:
		var collider := CollisionShape3D.new()
		collider.shape = BoxShape3D.new()
		body.add_child(collider)
		add_child(body)


func _physics_process(delta):
	speed -= 20.0 * delta
	racer.position.y += speed * delta
	# As a ground ray does, it lets the racer jump again just short of the floor.
	var has_bounced: bool = speed < 0.0 and racer.position.y < Probe.args().reach
	if has_bounced:
		racer.position.y = maxf(racer.position.y, 0.0)
		speed *= -0.97
	steps.append({height = racer.position.y, bounced = has_bounced, touches = contact.touches(racer, course, racer.position)})
	if steps.size() == 300:
		Probe.finish(steps)
