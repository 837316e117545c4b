extends CharacterBody3D

const SPEED := 6.0
const JUMP_SPEED := 5.0


func _ready():
	var shape := CollisionShape3D.new()
	shape.shape = CapsuleShape3D.new()
	add_child(shape)


func _input(event):
	if event is InputEventMouseMotion:
		$Head.rotation.y -= event.screen_relative.x * 0.002


func _physics_process(delta):
	var stick := Input.get_vector("west", "east", "north", "south")
	var wanted: Vector3 = $Head.basis * Vector3(stick.x, 0, stick.y) * SPEED
	var flat := Vector3(velocity.x, 0, velocity.z).move_toward(wanted, (4.0 + 6.0 * Input.get_action_strength("north")) * delta)
	velocity = Vector3(flat.x, velocity.y - 14.0 * delta, flat.z)
	if is_on_floor() and Input.is_action_just_pressed("leap"):
		velocity.y = JUMP_SPEED
	if Input.is_action_just_released("leap") and velocity.y > 0:
		velocity.y *= 0.6
	if Input.is_action_pressed("fly"):
		velocity.z -= 30.0 * delta
	move_and_slide()
