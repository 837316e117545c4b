# Generated from godot-demo/src/race/gate_guide.ts. Edit that file, not this one.
## Lights the next gate. It watches the racer itself, so that the light moves on even while the link is stalled.
extends Node
class_name GateGuide

## A longer step than this was a respawn or a teleporter, and crosses nothing.
const LONGEST_STEP: float = 2.0

## The racer was sent back, and must try the leg again.
signal rewound
## The racer has just crossed the finish.
signal completed
## Gates passed, over all laps.
var passed: int = 0
var gates: Array[GhostlineCheckpoint3D] = []
var laps: int
var _racer: Node3D
var _confirmed: int = 0
var _last_position: Vector3 = Vector3.INF

func _init(course: GhostlineCourse, racer: Node3D) -> void:
	_racer = racer
	laps = course.laps
	for node: Node in course.find_children("*", "Node3D"):
		if node is GhostlineCheckpoint3D:
			gates.append(node)
	restart()

func _physics_process(_delta: float) -> void:
	var gate: GhostlineCheckpoint3D = next_gate()
	var from: Vector3 = gate.to_local(_last_position)
	var to: Vector3 = gate.to_local(_racer.global_position)
	_last_position = _racer.global_position
	var crosses: bool = from.z > 0.0 and to.z <= 0.0 and from.distance_to(to) < GateGuide.LONGEST_STEP
	if not crosses or is_done():
		return
	var at: Vector3 = from.lerp(to, from.z / (from.z - to.z))
	if absf(at.x) <= 0.5 * gate.size.x and absf(at.y) <= 0.5 * gate.size.y:
		_show(passed + 1)

func next_gate() -> GhostlineCheckpoint3D:
	return gates[passed % gates.size()]

func lap() -> int:
	return mini(floori(float(passed) / gates.size()) + 1, laps)

func is_done() -> bool:
	return passed >= gates.size() * laps

## Whether the racer has just gone by the next gate, and not through it.
func has_overshot() -> bool:
	var at: Vector3 = next_gate().to_local(_racer.global_position)
	return not is_done() and at.z < -3.0 and at.z > -20.0 and absf(at.x) < 12.0 and at.y > -4.0

## The server has counted one more gate.
func confirm() -> void:
	_confirmed += 1
	_show(maxi(passed, _confirmed))

## Gives up the gates that the server has not counted.
func rewind() -> void:
	_show(_confirmed)
	rewound.emit()

func restart() -> void:
	_confirmed = 0
	rewind()

func _show(gates_passed: int) -> void:
	var was_done: bool = is_done()
	passed = gates_passed
	if is_done() and not was_done:
		completed.emit()
	var last_title: String = "FINISH" if lap() == laps else "LAP"
	for i in range(gates.size()):
		var arch: Node = gates[i].get_node_or_null("Arch")
		if not (arch is GateArch):
			continue
		arch.set_title(last_title if i == gates.size() - 1 else str(i + 1))
		arch.set_next(gates[i] == next_gate() and not is_done())
