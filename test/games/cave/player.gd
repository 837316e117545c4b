extends CharacterBody2D

const GRAVITY = 2000.0
const JUMP_SPEED = 680.0
const TERMINAL_SPEED = 700.0

@export var top_speed := 300.0
## Picks this player's keys.
@export var keys := ""

var has_second_jump := false

@onready var home := position


func _physics_process(delta):
	if is_on_floor():
		has_second_jump = true
	if Input.is_action_just_pressed("jump" + keys) and (is_on_floor() or has_second_jump):
		has_second_jump = is_on_floor()
		velocity.y = -JUMP_SPEED
	velocity.y = minf(velocity.y + GRAVITY * delta, TERMINAL_SPEED)
	var direction := Input.get_axis("left" + keys, "right" + keys)
	velocity.x = move_toward(velocity.x, direction * top_speed, 1800.0 * delta)
	move_and_slide()

	if direction:
		$Sprite.scale.x = signf(direction)
	$AnimationPlayer.play("jump" if not is_on_floor() else "run" if direction else "idle")
	if position.y > 800.0:
		position = home
		velocity = Vector2.ZERO
