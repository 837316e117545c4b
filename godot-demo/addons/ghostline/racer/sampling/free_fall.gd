# Generated from sdk/src/racer/sampling/free_fall.ts. Edit that file, not this one.
## Spares a racer in the air most of its probes, which cost more than the rest of a step. One wide probe that finds
## nothing holds for the next few steps: only something that moves can come near meanwhile, and a hit changes the fall.
extends RefCounted

const _FreeFall := preload("res://addons/ghostline/racer/sampling/free_fall.gd")
const _WorldProbe := preload("res://addons/ghostline/racer/sampling/world_probe.gd")

## With nothing this much farther off than a touch, a falling racer needs no probe until it has moved as far.
const CLEAR_METERS: float = 0.6

## A fall is still free while its acceleration stays within this share of what it was.
const STEADY_SHARE: float = 0.1

const MOST_UNPROBED_STEPS: int = 3

var _meters: Vector3 = Vector3.ZERO
var _stride: Vector3 = Vector3.ZERO
## How this step's movement differs from that of the one before.
var _change: Vector3 = Vector3.ZERO
var _steps_since_probe: int = 0
## Where and how the racer was falling at the last probe, if that found nothing.
var _clear_at: Vector3 = Vector3.INF
var _clear_change: Vector3 = Vector3.ZERO
var _was_clear: bool = false

## Takes the racer's position in each step. True while the last probe still shows that it touches nothing.
func goes_on(meters: Vector3) -> bool:
	var stride: Vector3 = (meters - _meters)
	_change = (stride - _stride)
	_meters = meters
	_stride = stride
	_steps_since_probe += 1
	if _steps_since_probe <= _FreeFall.MOST_UNPROBED_STEPS and meters.distance_to(_clear_at) < _FreeFall.CLEAR_METERS and _change.distance_to(_clear_change) < -_change.y * _FreeFall.STEADY_SHARE:
		return true
	_was_clear = _clear_at != Vector3.INF
	_clear_at = Vector3.INF
	return false

## Whether a racer in the air is falling with nothing near. A probe that finds something is not soon repeated.
func begins(racer: Node, probe: _WorldProbe, touch_meters: float) -> bool:
	var is_due: bool = _was_clear or _steps_since_probe > _FreeFall.MOST_UNPROBED_STEPS
	if not is_due or _change.y >= 0.0:
		return false
	_steps_since_probe = 0
	if probe.is_near_body(racer, touch_meters + _FreeFall.CLEAR_METERS):
		return false
	_clear_at = _meters
	_clear_change = _change
	return true
