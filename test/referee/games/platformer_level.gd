extends Node2D
## A strip with a slope, a wall, a one-way ledge, a lift and a pit.

var course := GhostlineCourse.new()
var racer = preload("platformer.gd").new()


func _ready():
	solid("floor", Vector2(1600, 100), Vector2(-100, 50))
	solid("wall", Vector2(60, 600), Vector2(-930, -250))
	solid("ledge", Vector2(200, 10), Vector2(-150, -100)).get_child(0).one_way_collision = true
	var lift := solid("lift", Vector2(160, 20), Vector2(200, 0), AnimatableBody2D.new())
	var mover := GhostlineMover.new()
	mover.period_seconds = 4
	mover.pose_requested.connect(func(sim): lift.position = Vector2(200 + 80 * sin(TAU * sim / 4), -140 + 150 * cos(TAU * sim / 4)))
	lift.add_child(mover)

	var hill := StaticBody2D.new()
	var outline := CollisionPolygon2D.new()
	outline.polygon = PackedVector2Array([Vector2(-300, 0), Vector2(-550, -116), Vector2(-620, -116), Vector2(-700, 0)])
	hill.add_child(outline)
	hill.set_meta("title", "slope")
	add_child(hill)
	solid("block", Vector2(64, 64), Vector2(500, -32))

	var marker := Marker2D.new()
	marker.position = Vector2(0, -26)
	add_child(marker)
	course.start = marker
	course.pixels_per_meter = 40
	course.tuning = GhostlineTuning.character(40)
	course.tuning.max_horizontal_speed = racer.SPEED
	course.tuning.max_rise_speed = racer.JUMP
	course.tuning.max_fall_speed = racer.TERMINAL
	course.tuning.gravity = racer.GRAVITY
	var out_of_reach := GhostlineCheckpoint2D.new()
	out_of_reach.position = Vector2(0, -9000)
	course.add_child(out_of_reach)
	add_child(course)
	racer.position = marker.position
	racer.home = marker.position
	add_child(racer)


func solid(title: String, size: Vector2, at: Vector2, body: PhysicsBody2D = null) -> PhysicsBody2D:
	if body == null:
		body = StaticBody2D.new()
	var collider := CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = size
	body.add_child(collider)
	body.set_meta("title", title)
	body.position = at
	add_child(body)
	return body
