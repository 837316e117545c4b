extends Node3D
## Drops one kind of racer on a floor, lifts it again, and reports what `_Contact` says at each stage.

const Contact = preload("res://addons/ghostline/racer/sampling/contact.gd")

var kind: String = Probe.args().kind
var contact := Contact.new()
var course := GhostlineCourse.new()
var racer: Node
var is_falling := false


func _ready():
	add_child(course)
	var ground: Node = with_shape(StaticBody2D.new() if kind.ends_with("2D") else StaticBody3D.new())
	ground.name = "Ground"
	if Probe.args().get("has_ground", true):
		add_child(ground)
	racer = ClassDB.instantiate(kind)
	if racer is PhysicsBody2D or racer is PhysicsBody3D:
		with_shape(racer)
	put_at(1.02)
	add_child(racer)
	var seen := {}
	if Probe.args().has("floats_first"):
		put_at(2.0)
		await settle()
		seen.floated = contact.measure(racer, course).y > 1.5
		put_at(1.02)
		is_falling = true
		for _moment in 4:
			await settle()
	is_falling = true
	seen.landed = await settle()
	seen.floor = str(contact.floor_node(racer).name) if contact.floor_node(racer) else null
	is_falling = false
	put_at(2.0 if seen.has("floated") else 6.0)
	if Probe.args().has("rolled"):
		racer.freeze = true
		ground.get_child(0).shape.size = Vector3(20, 1, 20)
		put_at(1.0)
		for _stride in 4:
			racer.position.x += Probe.args().rolled / 4
			await settle()
		put_at(2.0)
	seen.lifted = await settle()
	ground.free()
	Probe.finish(seen)


func _physics_process(_delta):
	if is_falling and racer.has_method("move_and_slide"):
		racer.velocity.y = 100.0 if racer is Node2D else -1.0
		racer.move_and_slide()


func settle() -> bool:
	var touches := false
	for _tick in 10:
		await get_tree().physics_frame
		touches = contact.touches(racer, course, course._model.pose_of(racer).origin)
	return touches


func put_at(meters: float):
	racer.position.y = -100.0 * meters if racer is Node2D else meters


func with_shape(body: Node) -> Node:
	var collider: Node = CollisionShape2D.new() if body is Node2D else CollisionShape3D.new()
	collider.shape = RectangleShape2D.new() if body is Node2D else BoxShape3D.new()
	collider.shape.size = Vector2(100, 100) if body is Node2D else Vector3.ONE
	body.add_child(collider)
	return body
