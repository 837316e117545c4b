# Generated from godot-demo/src/input/autopilot.ts. Edit that file, not this one.
## Plays the game by pressing the same actions as a person.
extends Node
class_name Autopilot

const TICKS_PER_PLAN: int = 4

const THROTTLES: Array[float] = [1.0, 0.85, 0.7, 0.55, 0.4, 0.2, 0.0, -0.5, -1.0]

## How much floor it wants before and behind its foot, in metres.
const FOOTING: float = 0.6

## With no gate for this long it is stuck, and asks for a respawn.
const PATIENCE_SECONDS: float = 14.0

var _pogo: Pogo
var _guide: GateGuide
var _flight: Flight
var _random: RandomNumberGenerator = RandomNumberGenerator.new()
var _aimed_gate: int = -1
var _lane: float = 0.0
var _pace: float = 1.0
var _seconds_on_leg: float = 0.0
var _ticks: int = 0

func _init(pogo: Pogo, guide: GateGuide, random_seed: int) -> void:
	_pogo = pogo
	_guide = guide
	_flight = Flight.new(pogo)
	_random.seed = random_seed
	process_physics_priority = -1
	guide.rewound.connect(_begin_leg)

func _physics_process(delta: float) -> void:
	Input.action_release("respawn")
	if not _pogo.is_physics_processing() or _guide.is_done():
		_let_go()
		return
	if _aimed_gate != _guide.passed:
		_begin_leg()
	_seconds_on_leg += delta
	if _seconds_on_leg > Autopilot.PATIENCE_SECONDS or _guide.has_overshot():
		Input.action_press("respawn")
		_begin_leg()
	var here: Vector3 = _pogo.global_position
	var course: Vector3 = ((_aim() - here).slide(Vector3.UP).normalized() * Pogo.TOP_SPEED)
	var to_aim: Vector3 = (_pogo.global_basis.transposed() * (course - _pogo.drift_at(here)))
	var bearing: float = atan2(-to_aim.x, -to_aim.z)
	Actions.push("steer_right", "steer_left", clampf(bearing * 4.0, -1.0, 1.0))
	_ticks += 1
	if _ticks % Autopilot.TICKS_PER_PLAN == 0:
		_plan_hop(_pace * clampf(1.6 - absf(bearing), 0.2, 1.0))

func _exit_tree() -> void:
	_let_go()

# A new line and pace for each try, so that a fall does not repeat itself.
func _begin_leg() -> void:
	_aimed_gate = _guide.passed
	_seconds_on_leg = 0.0
	_lane = _random.randf_range(-1.5, 1.5)
	_pace = _random.randf_range(0.92, 1.0)

# The next gate, or a marker named "Via" under it that leads round a wall or on to a pad.
func _aim() -> Vector3:
	var gate: GhostlineCheckpoint3D = _guide.next_gate()
	var via: Node = gate.get_node_or_null("Via")
	if via is Node3D and via.to_local(_pogo.global_position).z > 1.0:
		return via.global_position
	return gate.to_global(Vector3(_lane, 0.0, -0.5))

# Takes the most throttle that lands on firm ground, or all of it when none does.
func _plan_hop(most_throttle: float) -> void:
	var ahead: Vector3 = -_pogo.global_basis.z
	for share in Autopilot.THROTTLES:
		var landing: Vector3 = _flight.landing(share * most_throttle)
		if not landing.is_finite():
			continue
		if _is_level(landing, ahead, Autopilot.FOOTING) and _is_level(landing, ahead, -Autopilot.FOOTING):
			Actions.push("brake", "accelerate", share * most_throttle)
			Actions.hold("big_hop", 1.0 if _needs_big_hop(landing, ahead) else 0.0)
			return
	Actions.push("brake", "accelerate", 1.0)
	Actions.hold("big_hop", 1.0)

func _needs_big_hop(landing: Vector3, ahead: Vector3) -> bool:
	for meters in range(2, 9):
		if not _is_level(landing, ahead, meters):
			return true
	return false

func _is_level(point: Vector3, ahead: Vector3, meters: float) -> bool:
	var ground: Vector3 = _flight.floor_at((point + (ahead * meters)), 3.0)
	return ground.is_finite() and absf(ground.y - point.y) < 0.3

func _let_go() -> void:
	Actions.push("steer_right", "steer_left", 0.0)
	Actions.push("brake", "accelerate", 0.0)
	Actions.hold("big_hop", 0.0)
