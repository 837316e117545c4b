# Generated from godot-demo/src/pogo/pogo.ts. Edit that file, not this one.
## The racer: an ordinary character controller that knows nothing of the network. Its origin is its foot.
extends CharacterBody3D
class_name Pogo

const GRAVITY: float = 22.0

const TOP_SPEED: float = 9.0

const HOP_SPEED: float = 8.0

const BIG_HOP_SPEED: float = 11.5

const FALL_SPEED: float = 24.0

const AIR_CONTROL: float = 12.0

## How much horizontal velocity one push off the floor can change, in m/s.
const GRIP: float = 6.0

const TURN_RADIANS_PER_SECOND: float = 2.6

const REVERSE_SHARE: float = 0.5

const KNOCK_SPEED: float = 7.5

const STUN_SECONDS: float = 0.3

## Wind carries the pogo sideways at the speed that it gives in this time.
const DRIFT_SECONDS: float = 0.45

var _stun_seconds: float = 0.0
# Until it moves again, `is_on_floor` is of where it was.
var _is_just_placed: bool = false
var _boost_seconds: float = 0.0
var _top_speed: float = Pogo.TOP_SPEED
@onready
var _zones: Zones = Zones.new(get_tree())

func _physics_process(delta: float) -> void:
	rotate_y(Input.get_axis("steer_right", "steer_left") * Pogo.TURN_RADIANS_PER_SECOND * delta)
	var throttle: float = Input.get_axis("brake", "accelerate")
	_stun_seconds -= delta
	_boost_seconds -= delta
	if _boost_seconds <= 0.0:
		_top_speed = move_toward(_top_speed, Pogo.TOP_SPEED, Pogo.AIR_CONTROL * delta)
	if is_on_floor() and velocity.y <= 0.0 and not _is_just_placed:
		_push_off(throttle)
	else:
		velocity = fly(global_position, velocity, throttle, delta)
	move_and_slide()
	_is_just_placed = false
	_bounce_off_hazards()
	_obey_pads()

## The velocity after some time in the air, at a throttle from -1 to 1.
func fly(point: Vector3, from_velocity: Vector3, throttle: float, seconds: float) -> Vector3:
	var wind: Vector3 = _zones.wind_at(point)
	var blown: Vector3 = (from_velocity + (wind * seconds))
	var control: float = 0.0 if _stun_seconds > 0.0 else Pogo.AIR_CONTROL
	var across: Vector3 = Vector3(blown.x, 0.0, blown.z).move_toward(_wanted_velocity(throttle, point), control * seconds)
	var rise: float = blown.y - Pogo.GRAVITY * _zones.gravity_scale_at(point) * seconds
	return Vector3(across.x, maxf(rise, -Pogo.FALL_SPEED), across.z)

## The velocity at which wind carries the pogo at a point.
func drift_at(point: Vector3) -> Vector3:
	return (_zones.wind_at(point).slide(Vector3.UP) * Pogo.DRIFT_SECONDS)

func _wanted_velocity(throttle: float, point: Vector3) -> Vector3:
	var share: float = throttle * Pogo.REVERSE_SHARE if throttle < 0.0 else throttle
	var speed: float = -share * _top_speed
	return ((global_basis.z * speed) + drift_at(point)).limit_length(_top_speed)

func _push_off(throttle: float) -> void:
	var wanted: Vector3 = _wanted_velocity(throttle, global_position)
	var across: Vector3 = Vector3(velocity.x, 0.0, velocity.z).move_toward(wanted, Pogo.GRIP)
	var rise: float = Pogo.BIG_HOP_SPEED if Input.is_action_pressed("big_hop") else Pogo.HOP_SPEED
	velocity = Vector3(across.x, rise, across.z)

func _obey_pads() -> void:
	var pad: GhostlineZone3D = _zones.find(GhostlineZone3D.Kind.BOOST, global_position)
	if pad != null:
		velocity = pad.get_boost()
		_top_speed = Vector2(velocity.x, velocity.z).length()
		# It then slows by AIR_CONTROL, which the pad's boost_fade repeats with a little to spare.
		_boost_seconds = pad.boost_seconds
	var portal: GhostlineZone3D = _zones.find(GhostlineZone3D.Kind.TELEPORTER, global_position)
	if portal != null and portal.exit != null:
		place(portal.exit.global_transform)

## Stands still at a pose, free of any boost or knock.
func place(pose: Transform3D) -> void:
	global_position = pose.origin
	global_rotation = Vector3(0.0, pose.basis.get_euler().y, 0.0)
	velocity = Vector3.ZERO
	_top_speed = Pogo.TOP_SPEED
	_stun_seconds = 0.0
	_is_just_placed = true
	reset_physics_interpolation()

func _bounce_off_hazards() -> void:
	if _stun_seconds > 0.0:
		return
	for i in range(get_slide_collision_count()):
		var hit: KinematicCollision3D = get_slide_collision(i)
		if hit == null:
			continue
		var body: Node = hit.get_collider() as Node
		var normal: Vector3 = hit.get_normal()
		if body != null and body.is_in_group("hazards") and absf(normal.y) < 0.7:
			var away: Vector3 = (Vector3(normal.x, 0.0, normal.z).normalized() * Pogo.KNOCK_SPEED)
			velocity = Vector3(away.x, Pogo.HOP_SPEED, away.z)
			_stun_seconds = Pogo.STUN_SECONDS
			return
