# Generated from sdk/src/racer/placement/placement_facing_2d.ts. Edit that file, not this one.
## Which way a placed 2D model faces: along the course if it is seen from above, and otherwise upright.
extends RefCounted

const _PlacementFacing2D := preload("res://addons/ghostline/racer/placement/placement_facing_2d.gd")
const _Spot := preload("res://addons/ghostline/course/spot.gd")

## A model seen from the side leans on slopes by less than this.
const SPUN_RADIANS: float = 1.2

var home: float = 0.0
var spins: bool = false
## The racer's velocities in the model's frame, summed.
var travel: Vector2 = Vector2.ZERO

func meet(model: Node2D) -> void:
	home = model.global_rotation

func learn_from(other: _PlacementFacing2D) -> void:
	spins = other.spins
	travel = other.travel

func observe(model: Node2D, velocity: Vector3) -> void:
	note_turn(model)
	travel = (travel + Vector2(velocity.x, -velocity.y).rotated(-model.global_rotation))

func turn(model: Node2D, spot: _Spot) -> void:
	note_turn(model)
	# A mirrored model has the game's own idea of its heading.
	if model.global_transform.determinant() < 0.0:
		return
	var marker: float = atan2(-spot.pose.basis.x.y, spot.pose.basis.x.x)
	var is_turned: bool = spot.is_marked and not is_zero_approx(marker)
	var is_aimed: bool = spins and not spot.is_start and spot.onward != Vector3.ZERO
	var nose: float = snappedf(travel.angle(), PI / 2.0)
	if is_turned:
		model.global_rotation = marker - nose
	else:
		model.global_rotation = atan2(-spot.onward.y, spot.onward.x) - nose if is_aimed else home

func note_turn(model: Node2D) -> void:
	var is_spun: bool = absf(angle_difference(model.global_rotation, home)) > _PlacementFacing2D.SPUN_RADIANS
	if is_spun and model.global_transform.determinant() > 0.0:
		spins = true
