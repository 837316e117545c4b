# Generated from sdk/src/racer/placement/placement_facing.ts. Edit that file, not this one.
## Which way a placed 3D node faces. Many controllers never turn their body and would break if it were turned, and
## those that do turn disagree on which axis is the nose, so both are learnt from how the racer moves.
extends RefCounted

const _PlacementFacing := preload("res://addons/ghostline/racer/placement/placement_facing.gd")
const _Spot := preload("res://addons/ghostline/course/spot.gd")

## The cosine of the least turn that shows a body to be one that turns: about 5 degrees.
const TURNED: float = 0.996

## The cosine within which a nose points along the course.
const ALONG: float = 0.5

var turns: bool = false
var home: Basis = Basis.IDENTITY
## The racer's velocities in its own frame, summed.
var travel: Vector3 = Vector3.ZERO

## Takes a new racer's orientation as the one that its game intends.
func meet(racer: Node3D) -> void:
	home = racer.global_basis.orthonormalized()
	if not (racer is VehicleBody3D) or not travel.is_zero_approx():
		return
	# Until a car has been driven, its steering wheels tell its nose.
	for wheel: Node in racer.get_children():
		if wheel is VehicleWheel3D:
			travel.z += wheel.position.z * (1.0 if wheel.use_as_steering else 0.0)
	turns = turns or not travel.is_zero_approx()

func learn_from(other: _PlacementFacing) -> void:
	turns = other.turns
	travel = other.travel

func observe(racer: Node3D, velocity: Vector3) -> void:
	var basis: Basis = racer.global_basis.orthonormalized()
	if basis.z.dot(home.z) < _PlacementFacing.TURNED:
		turns = true
	travel = (travel + (velocity * basis))

## A marker may be turned as the racer is, or point its -Z forward. For a racer with another nose than -Z these
## differ, and the reading that looks along the course wins.
func at(spot: _Spot, start: Basis) -> Basis:
	var marker: Basis = spot.pose.basis
	var is_turned: bool = not marker.is_equal_approx(Basis.IDENTITY)
	if not turns or (spot.is_start and not is_turned):
		return home if start.is_equal_approx(Basis.IDENTITY) else start
	var nose_first: Basis = (marker * nose_to_front())
	if not spot.is_marked:
		return nose_first
	var usual: Basis = marker if spot.is_start else nose_first
	if looks_along(usual, spot.onward) or spot.onward == Vector3.ZERO:
		return usual
	if not is_turned:
		return (Basis.looking_at(spot.onward) * nose_to_front())
	var other: Basis = nose_first if spot.is_start else marker
	return other if looks_along(other, spot.onward) else usual

## Where the nose of a racer with this orientation points.
func heading_of(basis: Basis) -> Vector3:
	return (basis * (Vector3.FORWARD * nose_to_front()))

func nose_to_front() -> Basis:
	var is_known: bool = Vector2(travel.x, travel.z).length() > 0.1
	var nose_yaw: float = atan2(-travel.x, -travel.z) if is_known else 0.0
	return Basis(Vector3.UP, -snappedf(nose_yaw, PI / 2.0))

func looks_along(basis: Basis, onward: Vector3) -> bool:
	return heading_of(basis).dot(onward) > _PlacementFacing.ALONG
