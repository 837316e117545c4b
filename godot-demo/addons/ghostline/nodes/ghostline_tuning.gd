# Generated from sdk/src/nodes/ghostline_tuning.ts. Edit that file, not this one.
## What a racer can do. The referee strikes movement beyond it.
##
## Lengths are in the scene's own units: metres in 3D and pixels in 2D. Start from [method pogo], [method character]
## or [method vehicle], or let [code]ghostline calibrate[/code] derive a tuning from recorded races.
@tool
@icon("../icons/tuning.svg")
extends Resource
class_name GhostlineTuning

# Generated from mock-server/src/course/tuning-fields.ts.
## The top speed across the ground, in units per second.
@export_range(0.0, 100.0, 0.01, "or_greater")
var max_horizontal_speed: float = 10.0
## The top speed upwards, in units per second.
@export_range(0.0, 100.0, 0.01, "or_greater")
var max_rise_speed: float = 12.0
## The top speed downwards, in units per second.
@export_range(0.0, 100.0, 0.01, "or_greater")
var max_fall_speed: float = 60.0
## The racer's gravity, in units per second squared. If it varies during a jump, give the weakest.
@export_range(0.0, 100.0, 0.01, "or_greater")
var gravity: float = 9.8
## The most horizontal acceleration that the racer has in the air, in units per second squared.
@export_range(0.0, 1000.0, 0.01, "or_greater")
var air_control: float = 1000.0
## How many times the racer can jump again before it lands: 1 for a double jump.
@export_range(0, 100)
var air_jumps: int = 0
## How many tokens the racer's bucket holds. A jump, or a swerve beyond [member air_control], costs one.
@export_range(0, 1000)
var impulse_tokens: int = 4
## The seconds that an empty bucket takes to fill.
@export_range(0.01, 10.0, 0.01, "or_greater", "suffix:s")
var impulse_refill_seconds: float = 1.0
## The speed that crates, belts and scripted platforms may add, in units per second. 0 if nothing but movers carries the racer; -1 stands for 10 m/s.
@export_range(-1.0, 100.0, 0.01, "or_greater")
var max_carry_speed: float = -1.0
## The least that a racer's body must reach from its origin, in units. A smaller one is refused; -1 stands for 0.
@export_range(-1.0, 20.0, 0.01, "or_greater")
var min_body_size: float = -1.0
## The most that a racer's body may reach from its origin, in units, with its springs. A larger one is refused; -1 stands for 12 m.
@export_range(-1.0, 20.0, 0.01, "or_greater")
var max_body_size: float = -1.0

func _scaled(factor: float) -> GhostlineTuning:
	max_horizontal_speed *= factor
	max_rise_speed *= factor
	max_fall_speed *= factor
	gravity *= factor
	air_control *= factor
	return self

func _fields_to_json(units_per_meter: float) -> Dictionary:
	var json: Dictionary = {
		"maxHorizontalSpeed": max_horizontal_speed / units_per_meter,
		"maxRiseSpeed": max_rise_speed / units_per_meter,
		"maxFallSpeed": max_fall_speed / units_per_meter,
		"gravity": gravity / units_per_meter,
		"airControl": air_control / units_per_meter,
		"airJumps": air_jumps,
		"impulseTokens": impulse_tokens,
		"impulseRefillSeconds": impulse_refill_seconds,
	}
	if max_carry_speed >= 0.0:
		json.set("maxCarrySpeed", max_carry_speed / units_per_meter)
	if min_body_size >= 0.0:
		json.set("minBodySize", min_body_size / units_per_meter)
	if max_body_size >= 0.0:
		json.set("maxBodySize", max_body_size / units_per_meter)
	return json

# End of the generated part.
## The abilities that go beyond these limits, such as a dash or a glide, each with a budget. At most 16.
@export
var moves: Array[GhostlineMove] = []

# As the course file has it, in metres.
func _to_json(units_per_meter: float) -> Dictionary:
	var json: Dictionary = _fields_to_json(units_per_meter)
	var listed: Array[Dictionary] = []
	for move: GhostlineMove in moves:
		if move != null:
			listed.append(move._fields_to_json(units_per_meter))
	if not listed.is_empty():
		json.set("moves", listed)
	return json

## A racer that bounces all the time and steers a little in the air. For 2D, give the course's scale.
static func pogo(pixels_per_meter: float = 1.0) -> GhostlineTuning:
	var tuning: GhostlineTuning = GhostlineTuning.new()
	tuning.max_horizontal_speed = 10.0
	tuning.max_rise_speed = 14.0
	tuning.gravity = 20.0
	tuning.air_control = 14.0
	return tuning._scaled(pixels_per_meter)

## A runner with a double jump that turns at once, also in the air. For 2D, give the course's scale.
static func character(pixels_per_meter: float = 1.0) -> GhostlineTuning:
	var tuning: GhostlineTuning = GhostlineTuning.new()
	tuning.air_jumps = 1
	tuning.impulse_tokens = 8
	return tuning._scaled(pixels_per_meter)

## A fast car that cannot steer in the air. For 2D, give the course's scale.
static func vehicle(pixels_per_meter: float = 1.0) -> GhostlineTuning:
	var tuning: GhostlineTuning = GhostlineTuning.new()
	tuning.max_horizontal_speed = 70.0
	tuning.max_rise_speed = 35.0
	tuning.air_control = 8.0
	tuning.impulse_tokens = 12
	return tuning._scaled(pixels_per_meter)
