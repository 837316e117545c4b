extends Node
## What a real player and a real phone add to a scripted driver: unsteady thumbs, a respawn, pauses and other rounding.

## Of each coordinate, in each step: about the last bit of a float.
const NOISE := 2e-7

var random := RandomNumberGenerator.new()
var args: Dictionary
var respawn_sim := INF
var pause_sim := INF
var wobble := 0.0


## Has its turn between the driver and the racer.
class Thumbs:
	extends Node

	func _physics_process(delta):
		get_parent().shake(delta)


func _init(given: Dictionary) -> void:
	args = given
	random.seed = int(args.seed) + 1000
	process_physics_priority = 1000
	pause_sim = args.get("pausesEvery", INF)
	if int(args.seed) % 2 == 0:
		respawn_sim = random.randf_range(1.0, 4.0)


func _ready() -> void:
	var thumbs := Thumbs.new()
	add_child(thumbs)
	get_parent().move_child.call_deferred(self, maxi(0, get_tree().current_scene.get_index()))


func start_anew() -> void:
	random.seed = int(args.seed) + 2000
	wobble = 0.0


func client() -> GhostlineClient:
	return get_tree().get_first_node_in_group("_ghostline_clients")


func shake(delta: float) -> void:
	wobble = clampf(wobble + random.randfn(0.0, 0.3 * sqrt(delta)), 0.0, 0.06)
	for action in args.get("analogue", []):
		var strength := Input.get_action_strength(action)
		if strength > 0.0:
			Input.action_press(action, maxf(0.001, minf(strength, 1.0 - wobble - 0.002 * random.randf())))


func _process(_delta: float) -> void:
	if client() and client().get_sim_time() > respawn_sim:
		respawn_sim = INF
		client().respawn()
	if client() and client().get_sim_time() > pause_sim:
		pause_sim += args.pausesEvery
		get_tree().paused = true
		if args.has("respawnsInPause"):
			args.erase("respawnsInPause")
			client().respawn()
		get_tree().create_timer(random.randf_range(0.05, 0.5)).timeout.connect(get_tree().set_pause.bind(false))


func _physics_process(delta: float) -> void:
	if not client() or client().get_sim_time() <= 0.0:
		return
	var body: Node = client()._scene.racer
	if body is RigidBody3D:
		for state in [PhysicsServer3D.BODY_STATE_LINEAR_VELOCITY, PhysicsServer3D.BODY_STATE_ANGULAR_VELOCITY]:
			PhysicsServer3D.body_set_state(body.get_rid(), state, rounded(PhysicsServer3D.body_get_state(body.get_rid(), state)))
	elif body:
		body.velocity = rounded(body.velocity)
	if body:
		cheat(body, delta)
		body.position = rounded(body.position)
		body.force_update_transform()


## `nudge` adds to the way in each second, and `push` to a rigid body's speed.
func cheat(body: Node, delta: float) -> void:
	var ahead: Variant = (body.linear_velocity if body is RigidBody3D else body.velocity).normalized()
	if args.has("nudge"):
		body.global_position += ahead * args.nudge * delta
	if args.has("push"):
		body.apply_central_impulse(ahead * args.push * delta * body.mass)


func rounded(vector: Variant) -> Variant:
	for axis in 2 if vector is Vector2 else 3:
		vector[axis] *= 1.0 + random.randf_range(-NOISE, NOISE)
	return vector
