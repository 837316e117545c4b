extends CharacterBody3D
## Runs to and fro along X, and has the abilities that its level switches on. It knows nothing of Ghostline.

const SPEED := 7.0
const JUMP_SPEED := 8.0
const GRAVITY := 22.0
const TRACK_METERS := 80.0

var hands = preload("hands.gd").new()
var yard
var abilities: Array
var cheat := ""
var home: Vector3
var met := {}

var heading := 1.0
var wish := Vector3.ZERO
var pace := 1.0
## The seconds left of each thing that is running or cooling down.
var timers := {}
var stamina := 2.5
var air_seconds := 0.0
var air_uses := 0
var hover_seconds := 0.0
var hook := Vector3.INF
var rope_meters := 0.0
var flag := Vector3.INF


func _init():
	var collider := CollisionShape3D.new()
	collider.shape = CapsuleShape3D.new()
	collider.shape.radius = 0.35
	collider.shape.height = 1.6
	collider.position.y = 0.8
	add_child(collider)


func _physics_process(delta):
	for key in timers:
		timers[key] -= delta
	hands.think(delta)
	if is_on_floor():
		air_seconds = 0.0
		air_uses = 0
		hover_seconds = 2.0
	if runs("dying"):
		return
	if timers.erase("dying"):
		position = home
		return
	if runs("no_control"):
		velocity.y -= 0.0 if runs("weightless") else GRAVITY * delta
	else:
		steer(delta)
		for ability in abilities:
			if has_method(ability):
				call(ability, delta)
		if cheat == "hover" and velocity.y < 0.0 and position.y > 1.2 and hover_seconds > 0.0 and not is_on_floor():
			hover_seconds -= delta
			velocity.y = 0.0
	move_and_slide()


func steer(delta: float):
	if position.x * heading > (TRACK_METERS if heading > 0.0 else 0.0):
		heading = -heading
	var sideways := clampf(yard.lane_for(self) - position.z, -0.6, 0.6)
	wish = Vector3.ZERO if hands.rests else Vector3(heading, 0, sideways).normalized()
	var top := SPEED * maxf(pace, 1.3 if cheat == "speed" else 1.0)
	var level := Vector3(velocity.x, 0, velocity.z).move_toward(wish * top, (45.0 if is_on_floor() else 18.0) * delta)
	velocity = level + Vector3.UP * (velocity.y - GRAVITY * delta)
	if is_on_floor() and (hands.jumps() or (is_on_wall() and absf(get_wall_normal().x) > 0.5)):
		velocity.y = JUMP_SPEED


func runs(timer: String) -> bool:
	return timers.get(timer, 0.0) > 0.0


func use(ability: String, new_velocity: Vector3, new_timers := {}):
	met[ability] = true
	velocity = new_velocity
	timers.merge(new_timers, true)


func with_rise(rise: float) -> Vector3:
	return Vector3(velocity.x, rise, velocity.z)


func first_hit(from: Vector3, to: Vector3) -> Dictionary:
	return get_world_3d().direct_space_state.intersect_ray(PhysicsRayQueryParameters3D.create(from, to, 1, [get_rid()]))


func dash(_delta):
	if hands.holds_button and is_on_floor() and wish and not runs("dash"):
		use("dash", wish * 18.0, {no_control = 0.18, dash = 1.2})


func air_dash(_delta):
	if hands.holds_button and not is_on_floor() and wish and air_uses == 0 and not runs("air_dash"):
		air_uses += 1
		use("air_dash", wish * 17.0, {no_control = 0.3, weightless = 0.3, air_dash = 0.9})


func sprint(delta):
	var sprints: bool = hands.holds_button and not runs("winded")
	stamina = minf(2.5, stamina + (-delta if sprints else 0.8 * delta))
	pace = 1.55 if sprints else 1.0
	if stamina <= 0.0:
		use("sprint", velocity, {winded = 2.5})


func power_up(_delta):
	if yard.holds("pickup", position) and not runs("pickup"):
		use("power_up", velocity, {powered = 5.0, pickup = 18.0})
	pace = 1.45 if runs("powered") else 1.0


func double_jump(delta):
	air_seconds += delta
	if air_seconds > 0.15 and air_uses == 0 and hands.holds_button and hands.jumps():
		air_uses += 1
		use("double_jump", with_rise(maxf(0.0, velocity.y) + 6.5))


func wall_jump(_delta):
	if not is_on_wall_only():
		return
	velocity.y = maxf(velocity.y, -1.5)
	if hands.holds_button:
		use("wall_jump", get_wall_normal() * 6.0 + Vector3(0.4 * velocity.x, JUMP_SPEED, 0), {no_control = 0.15})


func wall_run(delta):
	if is_on_wall_only():
		run_along_wall("wall_run", -get_wall_normal(), delta)


## Keeps clear of the wall, so that nothing reports a touch.
func wall_run_by_ray(delta):
	var chest := position + Vector3.UP
	if not is_on_floor() and first_hit(chest, chest + Vector3.BACK * signf(position.z) * 0.75):
		run_along_wall("wall_run_by_ray", Vector3.ZERO, delta)


func run_along_wall(ability: String, lean: Vector3, delta: float):
	if velocity.y < 0.0 and air_seconds < 1.5:
		air_seconds += delta
		use(ability, Vector3(heading * SPEED, -0.4, 0) + lean)


func ladder(_delta):
	if yard.holds("ladder", position) and wish.x * (40.0 - position.x) > 0.0:
		use("ladder", Vector3.UP * 2.5)


func glide(_delta):
	if hands.holds_button and velocity.y < -1.5:
		use("glide", with_rise(-1.5))


func swim(delta):
	if yard.holds("water", position):
		var rise := move_toward(velocity.y + GRAVITY * delta, 2.5 if hands.holds_button else -1.2, 8.0 * delta)
		use("swim", wish * 4.0 + Vector3.UP * rise)


func is_hooked() -> bool:
	if hook.is_finite() and (not hands.holds_button or position.distance_to(hook) < 2.5):
		hook = Vector3.INF
		timers.hook = 1.5
	elif not hook.is_finite() and hands.holds_button and not runs("hook"):
		hook = yard.hook_ahead(position, heading)
		rope_meters = minf(position.distance_to(hook), hook.y - 1.5)
	return hook.is_finite()


func grapple(_delta):
	if is_hooked():
		use("grapple", position.direction_to(hook) * 16.0)


func swing(_delta):
	if not is_hooked() or position.distance_to(hook) <= rope_meters:
		return
	var inward := position.direction_to(hook)
	var reel := minf(3.0, 5.0 * (position.distance_to(hook) - rope_meters))
	use("swing", velocity + inward * maxf(0.0, reel - velocity.dot(inward)))


func spring(_delta):
	if yard.holds("spring", position) and velocity.y <= JUMP_SPEED:
		use("spring", with_rise(18.0))


func stomp(_delta):
	if velocity.y < -2.0 and yard.holds("head", position):
		use("stomp", with_rise(10.0))


func knock_back(_delta):
	if yard.holds("hazard", position) and not runs("hurt"):
		use("knock_back", Vector3(-heading * 13.0, 5.0, 0), {no_control = 0.35, hurt = 3.0})


func mantle(_delta):
	var reach := position + Vector3(heading * 0.75, 1.7, 0)
	if is_on_floor() or not first_hit(position + Vector3.UP * 0.8, reach + Vector3.DOWN * 0.9):
		return
	var ledge := first_hit(reach, reach + Vector3.DOWN * 0.9)
	if ledge:
		position = ledge.position + Vector3.UP * 0.01
		use("mantle", Vector3.ZERO)


func flags(_delta):
	if yard.holds("flag", position):
		flag = Vector3(snappedf(position.x, 20.0), 0, position.z)
	if yard.holds("hazard", position) and not runs("hurt"):
		position = flag
		use("flags", Vector3.ZERO, {hurt = 10.0})


func slow_death(_delta):
	if yard.holds("hazard", position) and position.y > 0.5 and not runs("hurt"):
		use("slow_death", Vector3.ZERO, {dying = 1.2, hurt = 10.0})
