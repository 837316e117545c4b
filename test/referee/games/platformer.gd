extends CharacterBody2D
## A 2D runner with a double jump and a wall jump, in pixels with Y down.

const SPEED := 300.0
const JUMP := 725.0
const GRAVITY := 2100.0
const TERMINAL := 700.0

var random := RandomNumberGenerator.new()
var cheat := ""
var met := {}
var home: Vector2

var direction := 1.0
var choice_left := 0.0
var can_double_jump := false
var age := 0.0


func _init():
	var collider := CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = Vector2(30, 50)
	add_child(collider)


func _physics_process(delta):
	choice_left -= delta
	if choice_left <= 0:
		choice_left = random.randf_range(0.05, 2.5)
		direction = [-1.0, -1.0, 0.0, 1.0, 1.0][random.randi() % 5]
	if is_on_floor():
		can_double_jump = true
	velocity.y = minf(TERMINAL, velocity.y + GRAVITY * delta)
	if random.randf() < 2 * delta:
		if is_on_floor() or is_on_wall():
			velocity.y = -JUMP
		elif can_double_jump:
			can_double_jump = false
			met.double_jump = true
			velocity.y = -JUMP
	elif velocity.y < 0 and random.randf() < delta:
		velocity.y *= 0.6
	velocity.x = move_toward(velocity.x, direction * SPEED * (1.3 if cheat == "speed" else 1.0), 1800 * delta)
	misbehave(delta)
	move_and_slide()
	for index in get_slide_collision_count():
		met[get_slide_collision(index).get_collider().get_meta("title", "")] = true
	if position.y > 900:
		position = home
		velocity = Vector2.ZERO


func misbehave(delta):
	age += delta
	if cheat == "hover" and position.y < -90 and velocity.y > 0:
		velocity.y = 0
	elif cheat == "teleport" and age > 2:
		age = 0
		position += Vector2(400 if position.x < 0 else -400, -100)
