extends Node2D
## A 2D platformer in pixels, whose runner hangs at the top of a jump, falls slowly and dashes in eight directions.

const PIXELS := 16.0
const WIDTH := 1200.0

var play: Dictionary
var course := GhostlineCourse.new()
var racer := Climber.new()


class Climber:
	extends CharacterBody2D

	var hands = preload("hands.gd").new()
	var cheat := ""
	var met := {}
	var heading := 1.0
	var dash_seconds := -1.0
	var has_dash := true
	var hover_seconds := 0.0

	func _physics_process(delta):
		hands.think(delta)
		dash_seconds -= delta
		if position.x * heading > (WIDTH if heading > 0.0 else 0.0):
			heading = -heading
		if dash_seconds <= 0.0:
			run(delta)
		move_and_slide()

	func run(delta: float):
		var top := 0.0 if hands.rests else heading * (130.0 if cheat == "speed" else 100.0)
		velocity.x = move_toward(velocity.x, top, 900.0 * delta)
		velocity.y = minf(170.0, velocity.y + (400.0 if absf(velocity.y) < 35.0 else 800.0) * delta)
		if is_on_floor():
			has_dash = true
			hover_seconds = 2.0
			if hands.jumps() or is_on_wall():
				velocity.y = -230.0
		elif cheat == "hover" and velocity.y > 0.0 and hover_seconds > 0.0:
			hover_seconds -= delta
			velocity.y = 0.0
		if hands.holds_button and has_dash and dash_seconds < -0.5 and hands.random.randf() < 0.05:
			has_dash = false
			dash_seconds = 0.15
			velocity = (Vector2.from_angle(roundf(2.4 * hands.aim) * PI / 4) * Vector2(heading, 1)) * 260.0
			met.dash = true


func _ready():
	add_box(add_body(StaticBody2D.new(), Vector2(WIDTH / 2, 40)), Vector2(2 * WIDTH, 80))
	for x in range(150, 1100, 190):
		add_box(add_body(StaticBody2D.new(), Vector2(x, 0)), Vector2(70, 48))
	racer.cheat = play.cheat
	add_box(add_body(racer, Vector2(0, -11)), Vector2(10, 20))
	course.pixels_per_meter = PIXELS
	course.start = add_body(Marker2D.new(), racer.position)
	var out_of_reach := GhostlineCheckpoint2D.new()
	out_of_reach.position = Vector2(0, -5000)
	course.add_child(out_of_reach)
	add_child(course)


func add_body(body: Node2D, at: Vector2) -> Node2D:
	body.position = at
	add_child(body)
	return body


func add_box(body: Node2D, size: Vector2):
	var collider := CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = size
	body.add_child(collider)
