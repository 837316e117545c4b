# Generated from sdk/src/racer/placement/placement_facing.ts. Edit that file, not this one.
## Which way a placed 3D racer faces. Many controllers never turn their body and would break if it were turned, and
## those that do turn disagree on which axis is the nose, so both are learnt from how the racer moves.
extends RefCounted

const _PlacementFacing := preload("res://addons/ghostline/racer/placement/placement_facing.gd")

## The cosine of the least turn that shows a body to be one that turns: about 5 degrees.
const TURNED: float = 0.996

var home: Basis = Basis.IDENTITY
var turns: bool = false
## The racer's velocities in its own frame, summed.
var travel: Vector3 = Vector3.ZERO

## Takes a new racer's orientation as the one that its game intends.
func meet(racer: Node3D) -> void:
	home = racer.global_basis.orthonormalized()

func learn_from(other: _PlacementFacing) -> void:
	turns = other.turns
	travel = other.travel

func observe(racer: Node3D, velocity: Vector3) -> void:
	var basis: Basis = racer.global_basis.orthonormalized()
	if basis.z.dot(home.z) < _PlacementFacing.TURNED:
		turns = true
	travel = (travel + (velocity * basis))

## A start that has been turned turns the racer.
func at_start(start: Basis) -> Basis:
	return home if start.is_equal_approx(Basis.IDENTITY) else start

## A racer that turns gets its nose along the point's -Z. Any other faces as it did at the start.
func at_checkpoint(point: Basis, start: Basis) -> Basis:
	if not turns:
		return at_start(start)
	var nose_yaw: float = 0.0 if travel.is_zero_approx() else atan2(-travel.x, -travel.z)
	return (point * Basis(Vector3.UP, -snappedf(nose_yaw, PI / 2.0)))
