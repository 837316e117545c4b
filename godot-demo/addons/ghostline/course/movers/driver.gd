# Generated from sdk/src/course/movers/driver.ts. Edit that file, not this one.
## Turns a time into the pose of a moving part.
@tool
extends RefCounted

## The length of the movement, or 0 if that is not known.
var seconds: float = 0.0
var loops: bool = true

## Takes over whatever moved the part until now.
func take() -> void:
	pass

## Undoes `take`.
func release() -> void:
	pass

## Poses the part and does nothing else.
func pose(_at: float) -> void:
	pass

## Poses the part as time passes, so that sounds and calls on the way happen.
func play(_from: float, to: float) -> void:
	pose(to)

## The nodes that it moves. Their descendants move with them.
func targets() -> Array[Node]:
	return []
