# Generated from sdk/src/motion/arc.ts. Edit that file, not this one.
## The curve between two states: the parabola through both positions, with the acceleration that their velocities
## show. At share `s` of the way it is `from.position.lerp(to.position, s) + bend * s * (1 - s)`. Taking only the
## difference of the velocities cancels the half step by which each of them trails its position.
extends RefCounted

const _State := preload("res://addons/ghostline/motion/state.gd")

static func bend(from: _State, to: _State) -> Vector3:
	var seconds: float = to.sim - from.sim
	var change: Vector3 = (from.velocity - to.velocity)
	var change_speed: float = change.length()
	if change_speed < 0.001:
		return Vector3.ZERO
	# Velocities that do not add up to the way covered hold a jolt at one end, which must not swing the whole arc.
	var mean_velocity: Vector3 = ((to.position - from.position) / seconds)
	var mismatch: float = mean_velocity.distance_to(from.velocity.lerp(to.velocity, 0.5))
	var trust: float = clampf(2.0 - (4.0 * mismatch) / change_speed, 0.0, 1.0)
	var scale: float = (trust * seconds) / 2.0
	return (change * scale)

## Whether a respawn, correction or teleport lies between two states.
static func is_cut(from: _State, to: _State) -> bool:
	return ((from.cuts ^ to.cuts) & 3) != 0
